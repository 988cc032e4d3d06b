package game_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/tool/scaffold/topdown/game"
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

func TestTheHeroWalksAndSpins(t *testing.T) {
	for name, play := range players {
		t.Run(name, func(t *testing.T) {
			g, hero, _ := start(t)
			from := hero.Position()
			play(t, g)
			g.Advance(0.2)
			if moved := hero.Position().Sub(from); moved.X < 20 || !has(g, "whirl") {
				t.Errorf("the hero moved by %v, and spinning is %t; want both", moved, has(g, "whirl"))
			}
		})
	}
}

func TestTheHeroCarriesALight(t *testing.T) {
	g, hero, _ := start(t)
	lit := slices.Collect(node.All[*light.World](g.Director().RunningScene()))[0]
	spot := hero.Position()
	near := lit.BrightnessAt(spot)
	g.PressKey(input.KeyArrowRight)
	g.Advance(2)
	if far := lit.BrightnessAt(spot); far > near/2 {
		t.Errorf("the brightness went from %v to %v as the hero left, want under half", near, far)
	}
}

func TestSlimesFindTheirWayRoundWalls(t *testing.T) {
	g, hero, level := start(t)
	hero.SetPosition(level.CellCenter(tilemap.Cell{X: 1, Y: 9})) // across a wall from one
	g.AdvanceUntil(15, func() bool { return has(g, "ending") })
	if got := find[*label.Label](t, g, "ending").Text(); got != "The slimes got you" {
		t.Errorf("the ending reads %q", got)
	}
	g.AdvanceUntil(5, func() bool { return !has(g, "ending") }) // It starts again.
}

func TestEveryGemCanBeGathered(t *testing.T) {
	g, hero, level := start(t)
	grid := navnode.FromLayer(level.TileLayer("walls"), navnode.Rules{})
	way := grid.NewField(nav.PathOptions{})
	g.AdvanceUntil(120, func() bool {
		if has(g, "ending") {
			return true
		}
		way.SetGoal(grid.CellAt(find[node.Noder](t, g, "gem").AsNode().Position()))
		g.MoveAnalog(0, input.LeftStick, way.Direction(hero.Position()))
		g.TapPad(0, input.PadSouth)
		return false
	})
	if got := find[*label.Label](t, g, "ending").Text(); got != "You found them all!" {
		t.Errorf("the ending reads %q", got)
	}
}
