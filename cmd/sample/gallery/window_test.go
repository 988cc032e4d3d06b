package gallery_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/window"
)

func TestTheWindowPageWorksTheWindow(t *testing.T) {
	g := open(t, "window")
	w := window.Of(g.Director())
	player := w.Simulator()
	for _, name := range []string{"Small", "Corner", "Title and icon", "Shake", "Open a link", "cap", "veto", "Coco"} {
		click(t, g, name)
		g.Advance(0.5)
	}
	player.Drop(geom.V(400, 50), fstest.MapFS{"level.tmx": {Data: []byte("<map/>")}})
	g.Tick()
	text := func(name string) string { return find[*label.Label](t, g, name).Text() }
	got := fmt.Sprintln(text("place"), text("news"), w.Title(), w.FrameCap(), player.Links(), len(player.Rumbles()), len(player.Vibrations()))
	if want := "600 × 360 at 40, 60 on monitor 1 of 1 level.tmx has 6 bytes (file 1 of 1) Coco was here 20 [https://ebitengine.org/] 1 1\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	g.Resize(800, 480)
	g.MoveMouse(geom.V(730, 230))
	g.Advance(0.5)
	g.MatchGolden("testdata/window.png")

	for range 2 {
		player.RequestClose()
		g.Advance(0.5)
	}
	if g.Director().Ended() {
		t.Fatal("the game closed without asking")
	}
	if !g.PressBack() { // which closes the question
		t.Fatal("there was nothing to go back from")
	}
	g.Advance(0.5)
	click(t, g, "menu")
	g.Advance(0.5)
	player.RequestClose()
	g.Tick()
	if !g.Director().Ended() || w.FrameCap() != 0 || w.Cursor().Picture != nil {
		t.Errorf("after the scene: ended %v, cap %v, cursor %v", g.Director().Ended(), w.FrameCap(), w.Cursor())
	}
}
