package cocostest_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTextsAreReadAndClickedWhereTheyAreShown(t *testing.T) {
	g := scenetest.Show(fatal{t}, cocos.App{DesignSize: geom.Size{W: 800, H: 480}})
	scene := g.Director().RunningScene()
	scene.Camera().SetPosition(geom.V(2000, 2000))
	var clicked []string
	note := func(what string) func() { return func() { clicked = append(clicked, what) } }
	node.AddAt(scene, ui.NewButton("Open", note("world")), geom.V(2100, 2100))
	node.AddAt(scene, ui.NewButton("Hidden", nil), geom.Vec{}).SetVisible(false)
	node.AddAt(scene, ui.NewButton("Parked", nil), geom.Vec{}).SetParked(true)
	node.AddAt(scene.HUD(), ui.NewButton("OK", note("hud")), geom.V(100, 100))
	g.Tick()
	if got := g.Texts(); !slices.Equal(got, []string{"Open", "OK"}) {
		t.Errorf("the texts are %q, want Open and OK", got)
	}
	g.ClickText("Open")
	g.ClickText("OK")
	ui.NewMessage("Sure?", "", ui.Choice{Text: "OK", Do: note("dialog")}).Show(scene)
	g.Tick()
	g.ClickText("OK")
	if want := []string{"world", "hud", "dialog"}; !slices.Equal(clicked, want) {
		t.Errorf("clicked %q, want %q", clicked, want)
	}
	testenv.Panics(t, func() { g.ClickText("Hidden") }, `nothing says "Hidden"`, `"Open"`)
}
