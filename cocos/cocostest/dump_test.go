package cocostest_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

type hero struct{ *sprite.Sprite }

type pauseMenu struct{ *node.Scene }

func TestDumpShowsWhatDiffersFromANewNode(t *testing.T) {
	g := cocostest.New(t, emptyApp)
	scene, odd := g.Director().RunningScene(), node.New()
	sheet := texture.FromImage(image.NewRGBA(image.Rect(0, 0, 16, 8)))
	h := &hero{sprite.New(sheet)}
	h.SetFrame(sheet.SubFrame(image.Rect(8, 0, 16, 8)))
	h.SetName("two\nlines")
	h.SetFlippedX(true)
	h.SetPosition(geom.V(1.0/3, 2))
	h.RunAction(action.Delay(2))
	odd.SetTag(7)
	odd.SetLocalZ(-1)
	odd.SetRotation(90)
	odd.SetScaleXY(geom.V(2, -1))
	odd.SetOpacity(0.5)
	odd.SetColor(color.RGBA{R: 255, A: 255})
	odd.SetVisible(false)
	odd.Pause()
	coins := label.New("Coins: 3", label.Style{Width: 30, Height: 10})
	scene.HUD().AddChild(coins)
	scene.AddChild(h)
	scene.AddChild(odd)
	scene.Camera().SetZoom(2)
	g.Advance(0.5)
	g.Director().PushOverlay(pauseMenu{node.NewScene()})

	want := `*node.Scene size=40x30 zoom=2
  *node.Node tag=7 rotation=90 scale=(2,-1) z=-1 hidden opacity=0.5 color=(1,0,0) paused
  *cocostest_test.hero "two\nlines" position=(0.3333333333333333,2) size=8x8 anchor=(0.5,0.5) flipped-x frame=(8,0) action=[Delay 2s at 0.5s]
  *node.Node hud
    *label.Label size=30x10 anchor=(0.5,0.5) text="Coins: 3"
cocostest_test.pauseMenu size=40x30
`
	if got := g.Dump(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestDumpCallsOnlyTheHUDThat(t *testing.T) {
	g := cocostest.New(t, emptyApp)
	ui.NewMessage("Quit?", "").Show(g.Director().RunningScene())
	if got := g.Dump(); strings.Count(got, " hud") != 1 {
		t.Errorf("got\n%s", got)
	}
}

func TestDumpTellsTranslucentFromOpaque(t *testing.T) {
	n := node.New()
	n.SetColor(render.Color{R: 1, G: 1, B: 1, A: 0.5})
	if got, want := cocostest.Dump(n), "*node.Node color=(1,1,1,0.5)\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDumpOfAnEmbeddedNodeOrOfNone(t *testing.T) {
	g := cocostest.New(t, emptyApp)
	g.Director().ReplaceScene(pauseMenu{node.NewScene()})
	g.Tick()
	if got := cocostest.Dump(g.Director().RunningScene()); got != g.Dump() {
		t.Errorf("got %q, want %q", got, g.Dump())
	}
	g.Director().Close()
	for _, none := range []node.Noder{nil, g.Director().RunningScene(), (*hero)(nil)} {
		if got := cocostest.Dump(none); got != "" {
			t.Errorf("got %q for %T", got, none)
		}
	}
}
