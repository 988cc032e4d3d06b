// Package replaytest tries recording and replaying from end to end, on a game that makes a
// node of everything that happens to it.
package replaytest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/synth"
)

const pictures = 6

// Diary returns the game, which tells say of each thing too. After a loading screen, the key
// S plays a sound, E sends the game a key of its own, Z stops it for a moment, B goes back,
// P panics, R saves the recording and Q quits.
func Diary(say func(string)) cocos.App {
	var g diary
	note := func(what string) func(*cocos.Director) { return func(*cocos.Director) { g.note("%s", what) } }
	return cocos.App{
		ID:         "gocos-diary",
		DesignSize: geom.Size{W: 400, H: 300},
		Policy:     cocos.FixedHeight,
		Assets:     files(),
		OnLaunch: func(d *cocos.Director) error {
			g = diary{Director: d, scene: node.NewScene(), say: say}
			return g.load()
		},
		OnBackground: note("background"),
		OnForeground: note("foreground"),
		OnLowMemory:  note("low memory"),
		OnBack:       func(*cocos.Director) bool { g.note("back"); return true },
	}
}

func files() fstest.MapFS {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))) // a buffer cannot fail
	beep := make([]float64, 2000)
	for i := range beep {
		beep[i] = math.Sin(float64(i)) / 10
	}
	files := fstest.MapFS{"beep.wav": {Data: synth.WAV(8000, 1, beep)}}
	for i := range pictures {
		files[fmt.Sprint(i, ".png")] = &fstest.MapFile{Data: picture.Bytes()}
	}
	return files
}

type diary struct {
	*cocos.Director
	scene *node.Scene
	say   func(string)
}

func (g *diary) note(format string, args ...any) {
	n := node.New()
	n.SetName(fmt.Sprintf(format, args...))
	n.SetPosition(geom.V(float64(g.Scheduler().Ticks()), g.Input().Time()))
	g.scene.AddChild(n)
	g.say(n.Name())
}

func (g *diary) load() error {
	visits := storage.Get(g.Storage(), "visits", 0) + 1
	g.note("visit %d", visits)
	screen, group := node.NewScene(), g.Assets().NewGroup()
	for i := range pictures {
		asset.Preload(group, texture.Kind, fmt.Sprint(i, ".png"))
	}
	beep := asset.Preload(group, audio.SoundKind, "beep.wav")
	group.OnProgress(func(p asset.Progress) { g.note("loaded %s", p.Name) })
	g.RunWithScene(screen)
	group.Start(screen.Context(), func(error) { g.play(beep.Value()) })
	// This one may overtake the group's request for the same file.
	g.Textures().LoadAsync(g.scene.Context(), "5.png", func(*texture.Texture, error) { g.note("loaded alone") })
	return storage.Set(g.Storage(), "visits", visits)
}

func (g *diary) play(beep *audio.Sound) {
	s := g.scene
	s.OnAreaChange(func() { g.note("area %v safe %v", s.VisibleRect(), s.SafeRect()) })
	s.OnEnter(func() { g.note("playing") })
	s.OnPointer(func(e *node.PointerEvent) { g.note("pointer %v", e.Pointer) })
	s.OnWheel(func(e *node.WheelEvent) { g.note("wheel %v", e.Wheel) })
	s.OnText(func(e *node.TextEvent) { g.note("text %c", e.Rune) })
	s.OnPad(func(e *node.PadEvent) { g.note("pad %v", e.PadEvent) })
	s.OnKey(func(e *node.KeyEvent) {
		g.note("key %v", e.KeyEvent)
		if e.Pressed && !e.Repeat {
			g.obey(e.Key, beep)
		}
	})
	wand := g.Input().Control("wand").Bind(input.FromDevice("Wand", 0))
	hand := node.AddAt(s, node.New(), geom.Vec{}) // so that one tick too many or too few shows
	s.ScheduleUpdate(0, func(float64) {
		hand.SetRotation(hand.Rotation() + 1)
		if wand.JustPressed() {
			g.note("wand")
		}
	})
	g.ReplaceScene(s)
}

func (g *diary) obey(key input.Key, beep *audio.Sound) {
	switch key {
	case input.KeyS:
		g.Audio().Play(beep).OnFinish(func() { g.note("beeped") })
	case input.KeyE:
		g.Input().Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: '€'}})
	case input.KeyZ:
		g.StopAnimation()
		g.Scheduler().Post(func() { g.Scheduler().Post(g.StartAnimation) })
	case input.KeyB:
		g.Back()
	case input.KeyR:
		g.note("saved %v", g.SaveRecording())
	case input.KeyP:
		panic("the diary was told to panic")
	case input.KeyQ:
		g.End()
	}
}
