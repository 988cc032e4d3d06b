package game_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/tool/scaffold/platformer/game"
)

// These tests need no window, and seconds of game time pass at once.

func find[T any](t *testing.T, g *cocostest.Game, name string) T {
	t.Helper()
	found, ok := node.Find[T](g.Director().RunningScene(), name)
	if !ok {
		t.Fatalf("the scene has no %q", name)
	}
	return found
}

func has(g *cocostest.Game, name string) bool {
	_, ok := node.Find[node.Noder](g.Director().RunningScene(), name)
	return ok
}

func start(t *testing.T) (*cocostest.Game, *node.Node, *tilemap.Map) {
	t.Helper()
	g := cocostest.New(t, game.App())
	g.ConnectPad(0, "pad")
	g.Advance(0.1)
	return g, find[node.Noder](t, g, "hero").AsNode(), slices.Collect(node.All[*tilemap.Map](g.Director().RunningScene()))[0]
}

// touch puts a finger on a control, a share of the way across it.
func touch(t *testing.T, g *cocostest.Game, finger int, name string, across float64) {
	t.Helper()
	control := find[node.Noder](t, g, name).AsNode()
	g.Touch(finger, control.ConvertToWorldSpace(control.ContentSize().Rect().At(across, 0.5)))
}

// players each hold right, and press the game's button.
var players = map[string]func(*testing.T, *cocostest.Game){
	"keyboard": func(_ *testing.T, g *cocostest.Game) {
		g.PressKey(input.KeyArrowRight)
		g.PressKey(input.KeySpace)
	},
	"pad": func(_ *testing.T, g *cocostest.Game) {
		g.MoveAnalog(0, input.LeftStick, geom.V(1, 0))
		g.PressPad(0, input.PadSouth)
	},
	"touch": func(t *testing.T, g *cocostest.Game) {
		g.Tap(geom.V(400, 240)) // which shows the controls
		g.Tick()
		touch(t, g, 1, "stick", 0.9)
		touch(t, g, 2, "button", 0.5)
	},
}

func TestTheHeroRunsAndJumps(t *testing.T) {
	for name, play := range players {
		t.Run(name, func(t *testing.T) {
			g, hero, _ := start(t)
			from := hero.Position()
			play(t, g)
			g.Advance(0.3)
			if moved := hero.Position().Sub(from); moved.X < 40 || moved.Y < 90 {
				t.Errorf("the hero moved by %v, want up and to the right", moved)
			}
		})
	}
}

func TestPearlsScoreAndWaterSendsTheHeroBack(t *testing.T) {
	g, hero, level := start(t)
	g.PressKey(input.KeyArrowRight)
	g.AdvanceUntil(5, func() bool { return hero.Position().X > 700 })
	if got := find[*label.Label](t, g, "score").Text(); got != "Pearls 3" {
		t.Errorf("the score reads %q, want Pearls 3", got)
	}
	g.AdvanceUntil(1, func() bool { return hero.Position().Dist(level.Object("start").Position()) < 10 })
}

func TestACrabHurtsFromTheSideAndIsFlattenedFromAbove(t *testing.T) {
	g, hero, level := start(t)
	crab := find[node.Noder](t, g, "crab-walk").AsNode()
	hero.SetPosition(crab.Position().Add(geom.V(50, 1)))
	g.AdvanceUntil(1, func() bool { return hero.Position().Dist(level.Object("start").Position()) < 10 })

	g.Advance(1.5) // until the crab is out from under the planks
	hero.SetPosition(crab.Position().Add(geom.V(15, 70)))
	g.AdvanceUntil(2, func() bool { return !has(g, "crab-walk") })
}

func TestTheLevelCanBeFinished(t *testing.T) {
	g, hero, level := start(t)
	ahead := func(layer string, x, y float64) bool {
		return level.TileLayer(layer).Tile(level.CellAt(hero.Position().Add(geom.V(x, y)))) != 0
	}
	crab := find[node.Noder](t, g, "crab-walk").AsNode()
	g.PressKey(input.KeyArrowRight)
	g.AdvanceUntil(60, func() bool {
		if ahead("ground", 40, 48) || ahead("water", 10, -48) || ahead("urchins", 50, 16) || crab.Position().Dist(hero.Position()) < 70 {
			g.PressKey(input.KeySpace)
			g.Advance(0.35)
			g.ReleaseKey(input.KeySpace)
		}
		return has(g, "ending")
	})
	g.AdvanceUntil(5, func() bool { return !has(g, "ending") }) // It starts again.
}
