//go:build js

// Command probe is a game that tells the page what it sees, in the global "probe". It shows
// columns of single pixels, black and white. A press starts a tone, and counts in its save.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"log"
	"os"
	"syscall/js"
	"testing/fstest"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/synth"
)

var probe = js.ValueOf(map[string]any{"seconds": 0, "down": 0, "background": false})

func main() {
	err := cocos.Run(cocos.App{
		Title:        "Probe",
		Assets:       withTone{os.DirFS("assets")},
		Variants:     []asset.Variant{},
		OnLaunch:     launch,
		OnBackground: func(*cocos.Director) { probe.Set("background", true) },
		OnForeground: func(*cocos.Director) { probe.Set("background", false) },
	})
	if err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	switch js.Global().Get("location").Get("search").String() {
	case "?panic":
		panic("the <b>probe</b> panicked")
	case "?missing":
		_, err := d.Textures().Load("nothing.png")
		return err
	}
	tone, err := d.Audio().LoadSound("tone.wav")
	if err != nil {
		return err
	}
	scene, columns := node.NewScene(), newColumns()
	scene.AddChild(columns)
	d.Input().Control("save").Bind(input.FromKey(input.KeyF6))
	d.Input().Control("rewind").Bind(input.FromKey(input.KeyR))
	var voice audio.Voice
	count := func(name string, by float64) { probe.Set(name, probe.Get(name).Float()+by) }
	scene.OnPointer(func(e *node.PointerEvent) {
		switch e.Phase {
		case input.Down:
			count("down", 1)
			probe.Set("at", []any{e.World.X, e.World.Y})
		case input.Up:
			count("down", -1)
			if !voice.Playing() {
				voice = d.Audio().PlayWith(tone, audio.PlayOptions{Loop: true})
			}
			_ = storage.Set(d.Storage(), "presses", storage.Get(d.Storage(), "presses", 0)+1)
		}
	})
	scene.ScheduleUpdate(0, func(dt float64) {
		count("seconds", dt)
		probe.Set("loading", d.Input().KeyPressed(input.KeyF7))
		probe.Set("presses", storage.Get(d.Storage(), "presses", 0))
		probe.Set("frame", fmt.Sprint(d.FrameSize()))
		probe.Set("width", d.VisibleSize().W)
		columns.SetScale(1 / d.Scale().X)
	})
	d.RunWithScene(scene)

	offer("flush", func(js.Value) any { return fmt.Sprint(d.Storage().Flush()) })
	offer("read", func(name js.Value) any {
		data, err := os.ReadFile(name.String())
		return fmt.Sprintf("%q %v", data, errors.Is(err, fs.ErrNotExist))
	})
	offer("list", func(js.Value) any {
		names, err := fs.Glob(os.DirFS("assets"), "*/*")
		return fmt.Sprint(names, err)
	})
	offer("devices", func(js.Value) any {
		m := device.NewManager(d.Bus(), device.Options{})
		_, err := vrpn.Open(m, vrpn.Options{}, "Wand@127.0.0.1")
		return fmt.Sprint(err, "\n", m.Poll(func(time.Time) error { return nil }, m.Add("Pad")))
	})
	offer("decode", decode)
	offer("decodePlainly", decodePlainly)
	js.Global().Set("probe", probe)
	return nil
}

func newColumns() *sprite.Sprite {
	pixels := image.NewRGBA(image.Rect(0, 0, 256, 16))
	for i := range 256 * 16 {
		pixels.Set(i%256, i/256, color.Gray{Y: uint8(i % 2 * 255)})
	}
	columns := sprite.New(texture.Wrap(render.NewImage(pixels), 1))
	columns.SetAnchor(geom.Vec{})
	return columns
}

// offer gives the page an asynchronous function.
func offer(name string, f func(argument js.Value) any) {
	probe.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		result := js.Global().Get("Promise").Call("withResolvers")
		go func() { result.Call("resolve", f(append(args, js.Undefined())[0])) }()
		return result.Get("promise")
	}))
}

type withTone struct{ fs.FS }

func (w withTone) Open(name string) (fs.File, error) {
	if name == "tone.wav" {
		return fstest.MapFS{name: {Data: synth.Tone(44100, 1, 441, 0.5)}}.Open(name)
	}
	return w.FS.Open(name)
}
