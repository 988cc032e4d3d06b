package gallery_test

import (
	"image"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/internal/testkit/asetest"
)

func TestTheAsepriteSceneChoosesTagsAndLayers(t *testing.T) {
	g := open(t, "aseprite")
	hero, hitBox := find[*sprite.Sprite](t, g, "hero"), find[*shape.Rect](t, g, "hitbox")
	g.Advance(0.05)
	if note := find[*label.Label](t, g, "note").Text(); note != "step" || hitBox.Visible() {
		t.Errorf("walking has the note %q, and the hit box shows: %v", note, hitBox.Visible())
	}
	withHat := hero.Frame().Quad().Dst.Y1
	click(t, g, "hat")
	g.Advance(0.05)
	if top := hero.Frame().Quad().Dst.Y1; top >= withHat {
		t.Errorf("the hero reaches %v without the hat, and %v with it", top, withHat)
	}
	click(t, g, "attack_right")
	g.Advance(0.15)
	if got := hitBox.BoundingBox(); !hitBox.Visible() || got != geom.R(22, 6, 9, 15) {
		t.Errorf("the hit box is %v, and shows: %v", got, hitBox.Visible())
	}
	g.MatchGolden("testdata/aseprite.png")
}

func TestOverwritingTheAsepriteFileChangesTheRunningScene(t *testing.T) {
	const name = "aseprite/hero.aseprite"
	app, err := gallery.App(gallery.Options{Scene: "aseprite"})
	if err != nil {
		t.Fatal(err)
	}
	data, err := fs.ReadFile(app.Assets, name)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{name: {Data: data}}
	app.Assets = files
	g := cocostest.New(t, app)
	g.Advance(0.1)

	chunks := []asetest.Chunk{asetest.Text("Blob"), asetest.Tags(asetest.Tag{Name: "walk_down"}, asetest.Tag{Name: "wobble"})}
	for _, layer := range []string{"shadow", "body", "hat", "sword"} {
		chunks = append(chunks, asetest.Layer{Name: layer}.Chunk())
	}
	blob := asetest.Cel{Layer: 1}.Pixels(1, 1, 255, 0, 255, 255)
	files[name] = &fstest.MapFile{Data: asetest.Still(1, 1, append(chunks, blob)...).Bytes()}
	g.Director().Assets().Reload(name)
	g.WaitForLoads()
	g.Advance(0.1)

	find[node.Noder](t, g, "wobble")
	hero := find[*sprite.Sprite](t, g, "hero")
	if title := find[*label.Label](t, g, "name").Text(); title != "Blob: walk_down" || hero.ContentSize() != (geom.Size{W: 1, H: 1}) {
		t.Errorf("the hero is %q, of %v", title, hero.ContentSize())
	}
	screen := g.Screenshot()
	at := image.Pt(int(hero.Position().X), screen.Rect.Dy()-int(hero.Position().Y))
	if got := screen.RGBAAt(at.X, at.Y); got.R != 255 || got.G != 0 || got.B != 255 {
		t.Errorf("the hero is drawn in %v, want magenta", got)
	}
}
