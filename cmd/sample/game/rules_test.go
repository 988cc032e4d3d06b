package game

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// put stands or drops the hero somewhere, at rest.
func put(l *level, at geom.Vec) {
	l.hero.body.Teleport(at)
	l.hero.body.SetVelocity(geom.Vec{})
}

// peak returns how high the hero gets in the next second.
func peak(p *player, h *hero) (height float64) {
	from := h.Position().Y
	for range 60 {
		p.Tick()
		height = max(height, h.Position().Y-from)
	}
	return height
}

func TestAHeldJumpGoesHigherThanATap(t *testing.T) {
	p, l := startLevel(t, 1)
	p.TapKey(input.KeySpace)
	tap := peak(p, l.hero)
	p.hold(input.KeySpace, true)
	if held := peak(p, l.hero); tap < 10 || tap > 40 || held < 3*32 || held > 4*32 {
		t.Errorf("a tap rises %.0f points and a hold %.0f; want about one cell and three", tap, held)
	}
}

func TestAJumpMayComeALittleLateOffALedge(t *testing.T) {
	for late, want := range map[float64]int{0.05: 1, 0.15: 0} {
		p, l := startLevel(t, 1)
		put(l, cell(100, 9)) // on a high plank
		p.Advance(0.1)
		p.hold(input.KeyArrowRight, true)
		p.until("the ledge", func() bool { return !l.hero.body.IsOnFloor() })
		p.Advance(late)
		p.TapKey(input.KeySpace)
		if p.heard("jump") != want {
			t.Errorf("%v s late there are %d jumps, want %d", late, p.heard("jump"), want)
		}
	}
}

func TestAJumpMayComeALittleBeforeLanding(t *testing.T) {
	for height, want := range map[float64]int{1: 1, 5: 0} {
		p, l := startLevel(t, 1)
		put(l, cell(5, 4+height))
		p.until("the end of coyote time", func() bool { return l.hero.coyote == 0 })
		p.TapKey(input.KeySpace)
		p.Advance(1)
		if p.heard("jump") != want {
			t.Errorf("from %v cells up there are %d jumps, want %d", height, p.heard("jump"), want)
		}
	}
}

func TestComingDownOnAnEnemyBeatsIt(t *testing.T) {
	for name, number := range map[string]int{"crab": 1, "gull": 2} {
		p, l := startLevel(t, number)
		enemy := find[*actor](p, name)
		put(l, enemy.Position().Add(geom.V(10, 40)))
		p.until("a stomp", func() bool { return p.heard("stomp") == 1 })
		p.Advance(0.1)
		if l.hero.body.Velocity().Y <= 0 {
			t.Errorf("the hero does not bounce off the %s", name)
		}
		p.Advance(1)
		if enemy.Running() || l.hero.hearts != maxHearts {
			t.Errorf("the %s is still there: %v, and the hero has %d hearts", name, enemy.Running(), l.hero.hearts)
		}
	}
}

func TestAnEnemyFromTheSideTakesOneHeartAtATime(t *testing.T) {
	p, l := startLevel(t, 1)
	crab := find[*actor](p, "crab")
	put(l, crab.Position().Add(geom.V(40, 0.01)))
	p.until("a hurt", func() bool { return p.heard("hurt") == 1 })
	p.Advance(0.3)
	if l.hero.Position().X < crab.Position().X+40 {
		t.Error("the hero was not knocked back")
	}
	p.Advance(0.3)
	put(l, crab.Position().Add(geom.V(0, 0.01)))
	p.Advance(0.3)
	if l.hero.hearts != maxHearts-1 || !crab.Running() {
		t.Errorf("hearts = %d, and the crab is there: %v; want one lost, and true", l.hero.hearts, crab.Running())
	}
}

func TestWaterSendsTheHeroBackToTheLastFlag(t *testing.T) {
	p, l := startLevel(t, 1)
	start, flag := l.hero.Position(), find[*actor](p, "flag")
	for _, want := range []geom.Vec{start, flag.Position()} {
		put(l, cell(73, 4))
		p.Advance(2)
		if l.hero.Position().Dist(want) > 1 || l.hero.hearts != maxHearts-1 {
			t.Errorf("after a swim the hero is at %v with %d hearts, want %v and one lost", l.hero.Position(), l.hero.hearts, want)
		}
		put(l, flag.Position()) // which gives the heart back
		p.Advance(0.1)
	}
}

func TestLosingTheLastHeartRefillsThemAtTheCheckpoint(t *testing.T) {
	p, l := startLevel(t, 1)
	start := l.hero.Position()
	for range maxHearts {
		put(l, cell(122, 4)) // on an urchin
		p.Advance(immuneTime + 0.3)
	}
	if p.heard("hurt") != maxHearts || l.hero.hearts != maxHearts || l.hero.Position().Dist(start) > 1 {
		t.Errorf("after %d hurts the hero is at %v with %d hearts", p.heard("hurt"), l.hero.Position(), l.hero.hearts)
	}
}

func TestOnlyARewindTakesTheDriftedRaftOver(t *testing.T) {
	p, l := startLevel(t, 2)
	put(l, cell(48, 9))
	p.Advance(30) // however long the raft has lain there
	put(l, cell(51, 9.1))
	p.Advance(5)
	if l.hero.Position().Dist(cell(51, 9)) > 1 {
		t.Fatalf("with no rewind the hero is carried to %v", l.hero.Position())
	}
	p.hold(input.KeyR, true)
	p.Advance(3)
	if l.hero.Position().Dist(cell(61, 9)) > 1 || p.heard("rewind") != 1 {
		t.Errorf("after a rewind, heard %d times, the hero is at %v", p.heard("rewind"), l.hero.Position())
	}
	p.hold(input.KeyR, false)
	p.Advance(3)
	if l.hero.Position().Dist(cell(51, 9)) > 1 {
		t.Errorf("after letting go the hero is at %v", l.hero.Position())
	}
}

func TestOnATouchScreenTheRewindIsASwitch(t *testing.T) {
	p, l := startLevel(t, 2)
	p.Tap(p.Director().VisibleRect().Center())
	for _, want := range []float64{-1, 1} {
		p.Tap(p.placeOf("rewind"))
		p.Tap(p.placeOf("jump"))
		p.Advance(0.5)
		if l.rafts.TimeScale() != want {
			t.Errorf("the rafts' time scale is %v, want %v", l.rafts.TimeScale(), want)
		}
	}
}

func TestSignsNameWhatThePlayerHasInHand(t *testing.T) {
	p, l := startLevel(t, 1)
	for want, use := range map[string]func(){
		"Press Space to":          func() { p.TapKey(input.KeyQ) },
		"Press Pad South to":      func() { p.TapPad(0, input.PadNorth) },
		"Press the red button to": func() { p.Tap(l.VisibleRect().Center()) },
	} {
		use()
		if !strings.Contains(p.Dump(), want) {
			t.Errorf("no sign says %q", want)
		}
	}
}

func TestTheHeroScattersTheCrates(t *testing.T) {
	p, l := startLevel(t, 1)
	crate := find[*sprite.Sprite](p, "crate")
	stood := crate.Position()
	put(l, cell(104, 4))
	p.Advance(1)
	if crate.Position().Dist(stood) > 2 {
		t.Fatalf("the stack fell by itself")
	}
	p.hold(input.KeyArrowRight, true)
	p.Advance(1.5)
	if crate.Position().Dist(stood) < 32 || p.heard("knock") == 0 {
		t.Errorf("the crate moved from %v to %v, with %d knocks", stood, crate.Position(), p.heard("knock"))
	}
}

func TestASteadyTickOfALevelAllocatesOnlyForTheStopwatch(t *testing.T) {
	p, l := startLevel(t, 3)
	p.Advance(8)
	testenv.NoAllocs(t, "a tick within one second", func() {
		l.result.Seconds = 8
		p.Tick()
	})
}

func TestEachWayOfPausingHoldsTheLevel(t *testing.T) {
	escape, start := func(p *player) { p.TapKey(input.KeyEscape) }, func(p *player) { p.TapPad(0, input.PadStart) }
	back := func(p *player) { p.PressBack() }
	for name, way := range map[string]struct{ pause, resume func(*player) }{
		"keys":  {escape, escape},
		"pad":   {start, start},
		"back":  {back, back},
		"touch": {func(p *player) { p.Tap(p.placeOf("pause")) }, func(p *player) { p.Tap(p.placeOf("Resume")) }},
		"background": {func(p *player) {
			p.Director().SetInBackground(true)
			p.Director().SetInBackground(false)
		}, escape},
	} {
		t.Run(name, func(t *testing.T) {
			p, l := startLevel(t, 1)
			crab := find[*actor](p, "crab")
			way.pause(p)
			p.waitFor("pause")
			at, seconds := crab.Position(), l.result.Seconds
			p.Advance(1)
			if crab.Position() != at || l.result.Seconds != seconds {
				t.Error("the level goes on behind the menu")
			}
			way.resume(p)
			p.waitFor("level")
			p.Advance(0.5)
			if crab.Position() == at || p.heard("jump") > 0 {
				t.Errorf("after the pause the crab is at %v, and there were %d jumps", crab.Position(), p.heard("jump"))
			}
		})
	}
}

func TestAPauseEndsARewind(t *testing.T) {
	p, l := startLevel(t, 2)
	p.hold(input.KeyR, true)
	p.Advance(0.5)
	p.TapKey(input.KeyEscape)
	p.Advance(1)
	if l.rafts.TimeScale() != 1 || p.Director().Audio().Music().Volume() != 1 {
		t.Errorf("the rafts' time scale is %v and the music's volume %v", l.rafts.TimeScale(), p.Director().Audio().Music().Volume())
	}
}
