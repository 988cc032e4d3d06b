package gallery_test

import (
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func hold(g *cocostest.Game, key input.Key, seconds float64) {
	g.PressKey(key)
	g.Advance(seconds)
	g.ReleaseKey(key)
}

func TestTheHeroWalksBehindATreeOpensAChestAndLeavesTheLevel(t *testing.T) {
	g := open(t, "ldtk")
	hero, status := find[*sprite.Animated](t, g, "hero"), find[*label.Label](t, g, "status")
	hold(g, input.KeyArrowRight, 1.05)
	want(t, "what plays", hero.Playing(), "idle")
	hold(g, input.KeyArrowDown, 1)
	if y := hero.Position().Y; y < 63 || y > 65 {
		t.Errorf("the hero is at %v, not against the trunk", hero.Position())
	}
	g.MatchGolden("testdata/ldtk.png")

	hero.SetPosition(geom.V(264, 112))
	g.TapKey(input.KeySpace)
	g.Advance(0.1)
	want(t, "the status", status.Text(), "The chest holds 5 apples.")
	hero.SetPosition(geom.V(300, 84))
	hold(g, input.KeyArrowRight, 1)
	if status.Text() != "Grove" || hero.Position().X > 60 || hero.Position().X < 40 {
		t.Errorf("the hero is at %v in %q", hero.Position(), status.Text())
	}
}

func TestOverwritingTheLDtkFileChangesTheRunningScene(t *testing.T) {
	const name = "ldtk/meadow.ldtk"
	app, err := gallery.App(gallery.Options{Scene: "ldtk"})
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for _, each := range []string{name, "ldtk/tiles.png", "aseprite/hero.aseprite"} {
		data, _ := fs.ReadFile(app.Assets, each)
		files[each] = &fstest.MapFile{Data: data}
	}
	app.Assets = files
	launch := app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		d.Assets().ExpectReloads()
		return launch(d)
	}
	g := cocostest.New(t, app)
	// The water becomes a path, and a chest moves.
	edited := bytes.ReplaceAll(files[name].Data, []byte(`"src":[64,0]`), []byte(`"src":[48,0]`))
	files[name] = &fstest.MapFile{Data: bytes.Replace(edited, []byte(`"px":[264,64]`), []byte(`"px":[200,64]`), 1)}
	before := g.Screenshot().RGBAAt(140, 200)
	g.Director().Assets().Reload(name)
	g.WaitForLoads()
	g.Tick()
	after, chest := g.Screenshot().RGBAAt(140, 200), find[*sprite.Sprite](t, g, "Chest")
	if before.B < before.R || after.B > after.R || chest.Position() != geom.V(200, 128) {
		t.Errorf("the pond was %v and is %v, and the chest is at %v", before, after, chest.Position())
	}
	if _, ok := node.Find[*sprite.Animated](g.Director().RunningScene(), "hero"); !ok {
		t.Error("the hero is gone")
	}
}
