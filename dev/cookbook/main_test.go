package cookbook

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// stage is an empty game to try a recipe in, with the sample's assets.
type stage struct {
	*cocostest.Game
	t     *testing.T
	d     *cocos.Director
	scene *node.Scene
}

func newStage(t *testing.T) *stage { return newStageWithSaves(t, new(storage.Memory)) }

func newStageWithSaves(t *testing.T, disk storage.Backend) *stage {
	scene := node.NewScene()
	g := cocostest.New(t, cocos.App{
		DesignSize: geom.Size{W: 640, H: 240},
		ClearColor: render.Hex(0x2b3260),
		Assets:     assets.FS(),
		Storage:    storage.Options{Backend: disk},
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(scene)
			return nil
		},
	})
	return &stage{g, t, g.Director(), scene}
}

func (s *stage) texture(name string) *texture.Texture {
	s.t.Helper()
	tex, err := s.d.Textures().Load(name)
	if err != nil {
		s.t.Fatal(err)
	}
	return tex
}

// coco adds a sprite of 64 by 64 points.
func (s *stage) coco(x, y float64) *sprite.Sprite {
	return node.AddAt(s.scene, sprite.New(s.texture("coco.png")), geom.V(x, y))
}

func (s *stage) picture(name string) { s.MatchGolden("../../docs/pictures/" + name + ".png") }

func all[T any](root node.Noder) []T { return slices.Collect(node.All[T](root)) }

func box(s *sprite.Sprite) collide.Shape { return collide.Box(s.ContentSize().Rect()) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func near(t *testing.T, what string, got, wanted geom.Vec) {
	t.Helper()
	if got.Dist(wanted) > 0.5 {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
