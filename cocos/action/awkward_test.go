package action_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestASplineStaysAtItsEndUnderAWideOvershoot(t *testing.T) {
	var points []geom.Vec
	for i := range 11 {
		points = append(points, geom.V(10*float64(i), 0))
	}
	p := newPuppet(t)
	p.Run(action.Ease(action.CatmullRomTo(1, points...), ease.OutElastic))
	p.expect(0.15, 100, "") // the curve is at 1.35, three and a half segments beyond
}

func TestALoopThatOnlyGrowsStaysFinite(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.RepeatForever(action.ScaleBy(1, 2)))
	p.pass(3600.5)
	if !p.scale.IsFinite() {
		t.Errorf("scale = %v", p.scale)
	}
}

func TestASeekWaitsWithItsRun(t *testing.T) {
	p := newPuppet(t)
	p.Detach()
	run := p.Run(action.Sequence(p.note("a"), action.MoveTo(1, geom.V(100, 0))))
	run.Seek(0.5)
	if run.Elapsed() != 0.5 {
		t.Errorf("Elapsed = %v, want 0.5", run.Elapsed())
	}
	p.position.X = 20
	p.expect(9, 20, "")
	p.Attach(p.manager, p.GameClock())
	if p.position.X != 60 {
		t.Errorf("x = %v on attaching, want 60", p.position.X)
	}
	p.expect(0.25, 80, "a")
}

func TestAScriptThatEndsByRemovingItsNodeHasFinished(t *testing.T) {
	wait, remove := action.Script(func(s *action.Actor) { s.Wait(1) }), action.RemoveSelf()
	for name, c := range map[string]struct {
		action action.Action
		log    string
	}{
		"in a sequence":  {action.Sequence(wait, remove), "removed finished"},
		"nested":         {action.Repeat(action.Sequence(wait, action.Sequence(wait, remove)), 1), "removed finished"},
		"in a spawn":     {action.Spawn(wait, action.Sequence(action.Delay(1), remove)), "removed finished"},
		"with more left": {action.Sequence(wait, remove, wait), "removed stopped"},
		"with laps left": {action.Repeat(action.Sequence(wait, remove), 2), "removed stopped"},
		"with time left": {action.Sequence(wait, remove, action.Delay(1)), "removed stopped"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPuppet(t)
			p.watched(c.action)
			p.expect(9, 0, c.log)
		})
	}
	p := newPuppet(t)
	p.watched(action.Script(func(*action.Actor) { p.RemoveFromParent() }))
	p.expect(1, 0, "removed finished")
}

func TestAScriptOfShortWaitsGetsThroughAnHour(t *testing.T) {
	p, waits := newPuppet(t), 0
	p.Run(action.Script(func(s *action.Actor) {
		for ; ; waits++ {
			s.Wait(1e-6)
		}
	}))
	p.pass(3600)
	if waits < 200_000 || waits > 250_000 {
		t.Errorf("%d waits in the tick, want the limit of 250,000", waits)
	}
}

func TestAScriptThatWaitsForTicksDoesNotAllocate(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.Script(func(s *action.Actor) {
		for {
			p.position.X += s.WaitTick()
		}
	}))
	testenv.NoAllocs(t, "a tick", func() { p.Tick(tick) })
}

func TestARunThatPanicsIsCancelledAndTheRestGoOn(t *testing.T) {
	faulty := action.Sequence(action.Delay(1), action.Call(func() { panic("oops") }), right(1, 1000))
	inScript := action.Script(func(s *action.Actor) { s.Play(faulty) })
	for _, a := range []action.Action{faulty, inScript} {
		for _, seek := range []bool{false, true} {
			p := newPuppet(t)
			p.Run(right(4, 40))
			run := p.watched(a)
			testenv.Panics(t, func() {
				if seek {
					p.pass(0.5)
					run.Seek(1.5)
				} else {
					p.pass(1.5)
				}
			}, "oops")
			p.expect(9, 40, "stopped")
			if p.Len() != 0 {
				t.Errorf("%d runs are left", p.Len())
			}
		}
	}
}
