package gallery_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// open launches the gallery at a scene.
func open(t *testing.T, scene string) *cocostest.Game {
	t.Helper()
	app, err := gallery.App(gallery.Options{Scene: scene})
	if err != nil {
		t.Fatal(err)
	}
	return cocostest.New(t, app)
}

// find returns the running scene's node of a name and type.
func find[T any](t *testing.T, g *cocostest.Game, name string) T {
	t.Helper()
	found, ok := node.Find[T](g.Director().RunningScene(), name)
	if !ok {
		t.Fatalf("the scene has no %T named %q", found, name)
	}
	return found
}

// click clicks on the middle of the node of a name.
func click(t *testing.T, g *cocostest.Game, name string) {
	t.Helper()
	g.Click(find[node.Noder](t, g, name).AsNode().WorldBoundingBox().Center())
}

func TestEverySceneLeadsBackToTheMenu(t *testing.T) {
	for _, name := range gallery.Names()[2:] { // the games have tests of their own
		t.Run(name, func(t *testing.T) {
			g := open(t, name)
			g.Advance(0.2)
			ctx := g.Director().RunningScene().Context()
			click(t, g, "menu")
			g.Advance(0.3)
			if ctx.Err() == nil {
				t.Error("the scene was not cleaned up")
			}
			if scale := g.Director().Scheduler().TimeScale(); scale != 1 {
				t.Errorf("the scene left the time scale at %v", scale)
			}
			find[node.Noder](t, g, name)
		})
	}
}

func TestAnUnknownSceneListsTheKnownOnes(t *testing.T) {
	if _, err := gallery.App(gallery.Options{Scene: "helo"}); err == nil || !strings.Contains(err.Error(), "hello, sprites") {
		t.Errorf("error = %v, want one that lists the scenes", err)
	}
}

func TestEscapeGoesBackAndTheStatsStayBehind(t *testing.T) {
	for _, name := range gallery.Names()[1:] {
		var shown []string
		app, err := gallery.App(gallery.Options{Scene: name, OnShow: func(name string) { shown = append(shown, name) }})
		if err != nil {
			t.Fatal(err)
		}
		g := cocostest.New(t, app)
		g.Director().SetShowStats(true)
		g.TapKey(input.KeyEscape)
		g.Advance(0.3)
		if !slices.Equal(shown, []string{name, "menu"}) || g.Director().ShowsStats() {
			t.Errorf("from %s: shown %q, stats %v", name, shown, g.Director().ShowsStats())
		}
	}
}
