// Command probe prints what happens to it, for the tests that use a real window.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

func main() {
	unfocus := flag.Bool("unfocus", false, "go to the background on losing the focus")
	flag.Parse()
	say := func(what string) func(*cocos.Director) {
		return func(d *cocos.Director) { fmt.Println(what, d.Scheduler().Ticks()) }
	}
	err := cocos.Run(cocos.App{
		DesignSize:          geom.Size{W: 640, H: 360},
		Policy:              cocos.FixedWidth,
		Window:              cocos.Window{Size: geom.Size{W: 1280, H: 720}},
		BackgroundOnUnfocus: *unfocus,
		OnLaunch:            launch,
		OnBackground:        say("background"),
		OnForeground:        say("foreground"),
		OnQuit:              say("quit"),
	})
	if err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	scene, stripes := node.NewScene(), node.New()
	scene.AddChild(stripes)
	scene.OnAreaChange(func() {
		fmt.Println("frame", d.FrameSize(), "visible", d.VisibleSize())
		// Stripes of one real pixel show any stretching of the frame.
		stripes.RemoveAllChildren()
		pixel := 1 / d.Scale().X
		for x := 0; x < d.FrameSize().X; x += 2 {
			stripe := shape.NewRect(geom.Size{W: pixel, H: d.WinSize().H}, nil)
			stripe.SetPosition(geom.V(float64(x)*pixel, 0))
			stripes.AddChild(stripe)
		}
	})
	scene.OnPointer(func(e *node.PointerEvent) {
		switch {
		case e.Phase != input.Down:
		case e.Button == input.MouseRight:
			d.SetFullscreen(!d.Fullscreen())
		default:
			fmt.Printf("click %.1f %.1f visible %v\n", e.Position.X, e.Position.Y, d.VisibleSize())
		}
	})
	// Ebitengine raises the window after its first frames, which would undo a minimising.
	frames := 0
	scene.HUD().AddChild(node.NewCustom(func(node.Surface) {
		if frames++; frames == 20 {
			fmt.Println("running")
		}
	}))
	d.RunWithScene(scene)
	return nil
}
