package main

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func current(g *cocostest.Game) *game { return g.Director().RunningScene().Self().(*game) }

func shotsInFlight(play *game) (count int) {
	for _, shot := range play.shots {
		if !shot.Parked() {
			count++
		}
	}
	return count
}

// aSaucer returns the place of one of the fleet.
func aSaucer(play *game) geom.Vec {
	for saucer := range node.All[*shape.Drawing](play.fleet) {
		return saucer.Position()
	}
	return geom.Vec{}
}

func TestEachDeviceFliesAndFires(t *testing.T) {
	for name, holdLeftAndFire := range map[string]func(*cocostest.Game){
		"keyboard": func(g *cocostest.Game) {
			g.PressKey(input.KeyArrowLeft)
			g.PressKey(input.KeySpace)
		},
		"pad": func(g *cocostest.Game) {
			g.MoveAnalog(0, input.LeftStick, geom.V(-1, 0))
			g.PressPad(0, input.PadSouth)
		},
		"mouse":  func(g *cocostest.Game) { g.Press(geom.V(0, 40)) },
		"finger": func(g *cocostest.Game) { g.Touch(1, geom.V(0, 40)) },
		"the finger that stays": func(g *cocostest.Game) {
			g.Touch(5, geom.V(0, 40))
			g.Tap(geom.V(0, 40))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := cocostest.New(t, app)
			holdLeftAndFire(g)
			g.Advance(1)
			play := current(g)
			if at := play.ship.Position(); at != geom.V(24, 90) {
				t.Errorf("the ship is at %v, want it stopped by the left edge", at)
			}
			if shotsInFlight(play) == 0 {
				t.Error("the ship does not fire")
			}
		})
	}
}

func TestShotsReturnToThePool(t *testing.T) {
	g := cocostest.New(t, app)
	g.TapKey(input.KeySpace)
	if count := shotsInFlight(current(g)); count != 1 {
		t.Errorf("a tap fired %d shots, want 1", count)
	}
	g.Advance(1)
	if count := shotsInFlight(current(g)); count != 0 {
		t.Errorf("%d shots never came back", count)
	}
}

func TestAShotTakesOneSaucerOnly(t *testing.T) {
	g := cocostest.New(t, app)
	g.Tick()
	play := current(g)
	for saucer := range node.All[*shape.Drawing](play.fleet) {
		saucer.StopAllActions()
		saucer.SetPosition(geom.V(screen.W/2, 300))
	}
	g.TapKey(input.KeySpace)
	g.Advance(1)
	if left := play.fleet.ChildCount(); left != 5 || play.score != 10 {
		t.Errorf("%d of 6 saucers are left and the score is %d, want 5 and 10", left, play.score)
	}
}

func TestABlinkingShipIsSafe(t *testing.T) {
	g := cocostest.New(t, app)
	g.Tick()
	play := current(g)
	for range 3 {
		saucer := slices.Collect(node.All[*shape.Drawing](play.fleet))[0]
		saucer.StopAllActions()
		saucer.SetPosition(play.ship.Position())
		g.Advance(0.2)
	}
	if left := play.fleet.ChildCount(); left != 3 || play.lives != 2 {
		t.Errorf("three quick crashes left %d saucers and %d lives, want 3 and 2", left, play.lives)
	}
}

func TestASaucerGoesBackToTheTopWithoutCrashing(t *testing.T) {
	g := cocostest.New(t, app)
	g.Tick()
	play := current(g)
	saucers := slices.Collect(node.All[*shape.Drawing](play.fleet))
	for _, other := range saucers[1:] {
		other.RemoveFromParent()
	}
	saucer, start := saucers[0], saucers[0].Position()
	play.ship.SetParked(true)
	g.AdvanceUntil(30, func() bool { return saucer.Position().Y < -20 })
	play.ship.SetPosition(saucer.Position().Lerp(start, 0.5))
	play.ship.SetParked(false)
	g.Advance(0.5)
	if play.lives != 3 || saucer.Position().Y < screen.H/2 {
		t.Errorf("want a saucer at the top and no crash, but got:\n%s", g.Dump())
	}
}

func TestClearingAWaveBringsALargerOne(t *testing.T) {
	g := cocostest.New(t, app)
	play := current(g)
	g.Press(geom.V(240, 40))
	g.AdvanceUntil(30, func() bool {
		g.MoveMouse(geom.V(aSaucer(play).X, 40))
		return play.wave == 2
	})
	if play.score != 60 || play.lives != 3 || play.fleet.ChildCount() != 8 {
		t.Errorf("score %d, lives %d, saucers %d; want 60, 3 and 8",
			play.score, play.lives, play.fleet.ChildCount())
	}
}

func TestThreeCrashesEndTheGameAndItStartsAgain(t *testing.T) {
	g := cocostest.New(t, app)
	lost := current(g)
	g.AdvanceUntil(30, func() bool {
		g.MoveAnalog(0, input.LeftStick, aSaucer(lost).Sub(lost.ship.Position()).Unit()) // rams it
		return len(slices.Collect(node.All[*ui.Dialog](lost))) > 0
	})
	if lost.lives != 0 || lost.ship.Parent() != nil {
		t.Errorf("the game is over with %d lives, or with a ship:\n%s", lost.lives, g.Dump())
	}

	g.TapKey(input.KeySpace)
	g.Tick()
	if next := current(g); next == lost || next.lives != 3 || next.wave != 1 {
		t.Errorf("want a new game, but got:\n%s", g.Dump())
	}
}

func TestRandomInputKeepsTheRules(t *testing.T) {
	for seed := range uint64(5) {
		g := cocostest.New(t, app)
		g.Monkey(seed, 30)
		play, led := current(g), g.Director().Input().Control("lead").Pressed()
		if play.lives < 0 || led || !screen.Rect().Contains(play.ship.Position()) {
			t.Errorf("seed %d: led is %t in:\n%s", seed, led, g.Dump())
		}
	}
}

func TestABattleMatchesItsPicture(t *testing.T) {
	g := cocostest.New(t, app)
	g.Advance(3)
	g.PressKey(input.KeySpace)
	g.AdvanceUntil(30, func() bool { return current(g).score > 0 })
	g.Advance(0.15)
	g.MatchGolden("testdata/battle.png")
}
