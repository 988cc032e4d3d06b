// Command puppet makes the window calls that a test tells it to, and prints what it learns.
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/window"
)

type puppet struct {
	*cocos.Director
	w      *window.Window
	scene  *node.Scene
	veto   event.Handle
	frames int
}

func main() {
	app := cocos.App{
		Title: "Puppet", DesignSize: geom.Size{W: 400, H: 240}, Record: recording(),
		Window: cocos.Window{Fullscreen: startsInFullScreen()},
		OnLaunch: func(d *cocos.Director) error {
			p := &puppet{Director: d, w: window.Of(d), scene: node.NewScene()}
			p.launch()
			return nil
		},
	}
	var err error
	if path := os.Getenv("REPLAY"); path != "" {
		_, err = cocos.Replay(app, path)
	} else {
		err = cocos.Run(app)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("ended")
}

func (p *puppet) launch() {
	w := p.w
	if os.Getenv("REMEMBER") != "" {
		w.Remember()
	}
	fmt.Println("monitors", w.Monitors())
	w.OnChange(func() {
		fmt.Println("window", w.Size(), "on", w.Monitor(), "at", w.Position())
		fmt.Println("captured", w.MouseCaptured())
	})
	w.OnFullscreenChange(func() { fmt.Println("fullscreen", p.Fullscreen()) })
	w.OnDrop(func(drop window.Drop) {
		fmt.Printf("drop %.0f %d\n", drop.Position, len(drop.Files))
		for _, f := range drop.Files {
			fmt.Printf("file %s %q %q %v\n", f.Name, f.Path, f.Data, f.Err != nil)
		}
	})
	p.scene.OnDraw(func(*render.Canvas) { p.frames++ })
	p.scene.OnKey(func(e *node.KeyEvent) {
		switch {
		case e.Pressed && e.Key == input.KeyV:
			p.do("veto")
			fmt.Println("vetoing")
		case e.Pressed && e.Key == input.KeyF:
			fmt.Println("toggle from", p.Fullscreen())
			p.SetFullscreen(!p.Fullscreen())
		}
	})
	p.scene.ScheduleUpdate(0, func(float64) {
		if in := p.Input(); in.MouseJustPressed(input.MouseLeft) {
			fmt.Println("click, in sight:", p.VisibleRect().Contains(in.MousePosition()))
		}
	})
	p.RunWithScene(p.scene)
	takeCommands(func(line string) {
		p.Scheduler().Post(func() {
			p.do(line)
			fmt.Println("done", line)
		})
	})
	fmt.Println("running")
}

func square(side int, c color.Color) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

func (p *puppet) do(line string) {
	w := p.w
	verb, rest, _ := strings.Cut(line, " ")
	var n [2]int
	for i, word := range strings.SplitN(rest, " ", len(n)) {
		n[i], _ = strconv.Atoi(word)
	}
	on := rest == "on"
	switch verb {
	case "size":
		w.SetSize(geom.Size{W: float64(n[0]), H: float64(n[1])})
	case "move":
		w.SetPosition(image.Pt(n[0], n[1]))
	case "monitor":
		w.SetMonitor(n[0])
	case "fullscreen":
		p.SetFullscreen(on)
	case "vsync":
		w.SetVsync(on)
	case "cap":
		w.SetFrameCap(float64(n[0]))
	case "frames":
		fmt.Println("frames", p.frames, time.Since(began).Seconds())
	case "ask":
		fmt.Println("is fullscreen", p.Fullscreen(), "vsync", ebiten.IsVsyncEnabled())
	case "title":
		w.SetTitle(rest)
	case "icon":
		w.SetIcon(square(n[0], color.RGBA{R: 0x12, G: 0x34, B: 0x56, A: 0xff}))
	case "shape":
		w.SetCursor(window.Cursor{Shape: window.Shape(n[0])})
	case "hide":
		w.SetCursor(window.Cursor{Hidden: true})
	case "picture":
		w.SetCursor(window.Cursor{Picture: texture.FromImage(square(10, color.White)).Frame(), HotSpot: geom.V(2, 3)})
	case "capture":
		w.CaptureMouse(on)
	case "veto":
		p.veto = w.VetoClose(func() { fmt.Println("save first?") })
	case "allow":
		p.veto.Cancel()
	case "stop":
		p.StopAnimation()
	case "link":
		fmt.Println("link refused:", w.OpenLink(rest) != nil)
	case "shake":
		w.Rumble(window.Rumble{Pad: input.AnyPad, Seconds: 0.25, Strong: 1})
		w.Vibrate(window.Vibration{Seconds: 0.25, Strength: 1})
	case "wait":
	case "end":
		p.End()
	default:
		log.Fatalf("there is no command %q", line)
	}
}

var began = time.Now()
