package action_test

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func (p *puppet) say(what string) { p.log = append(p.log, what) }

func TestTimeFlowsThroughAScriptsWaits(t *testing.T) {
	p := newPuppet(t)
	p.watched(action.Script(func(s *action.Actor) {
		for range 2 {
			s.Play(right(1, 10), action.Delay(0.5))
			p.say("moved")
			s.Wait(1)
		}
	}))
	p.expect(0.5, 5, "")
	p.expect(2, 15, "moved")
	p.expect(1.25, 20, "moved")
	p.expect(0.25, 20, "finished")
}

func TestAScriptWaitsForConditionsRunsAndTicks(t *testing.T) {
	p, open := newPuppet(t), false
	short, long := p.Run(action.Delay(2)), p.Run(action.Delay(99))
	p.watched(action.Script(func(s *action.Actor) {
		s.WaitUntil(func() bool { return open })
		s.Play(right(1, 10))
		s.WaitFor(short, long)
		p.say(fmt.Sprint(s.WaitTick()))
	}))
	p.expect(1, 0, "")
	open = true
	p.expect(1, 0, "") // the move starts now
	p.expect(3, 10, "")
	long.Stop()
	p.expect(1, 10, "")
	p.expect(0.25, 10, "0.25 finished")
}

func TestAStoppedScriptRunsItsDeferredCallsAndNothingElse(t *testing.T) {
	for name, stop := range map[string]func(*puppet, *action.Actor){
		"from outside":  func(*puppet, *action.Actor) {},
		"by itself":     func(p *puppet, _ *action.Actor) { p.StopAll() },
		"by a callback": func(p *puppet, s *action.Actor) { s.Play(action.Call(p.StopAll)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPuppet(t)
			inner := action.Script(func(s *action.Actor) {
				defer p.say("inner")
				defer func() { _ = recover() }()
				stop(p, s)
				s.Wait(5)
				p.say("never")
			})
			p.watched(action.Script(func(s *action.Actor) {
				defer p.say("outer")
				s.Play(inner)
				p.say("never")
			}))
			p.pass(1)
			p.StopAll()
			p.expect(9, 0, "inner outer stopped")
		})
	}
}

func TestClosingTheManagerEndsDetachedScripts(t *testing.T) {
	p := newPuppet(t)
	p.watched(action.Script(func(s *action.Actor) { s.Wait(9) }))
	p.pass(1)
	p.Detach()
	p.manager.Close()
	p.expect(0, 0, "stopped")
}

func TestScriptsNest(t *testing.T) {
	p, other := newPuppet(t), newPuppet(t)
	step := action.Script(func(s *action.Actor) { s.Play(right(1, 10)) })
	p.watched(action.Sequence(
		right(1, 1), p.note("a"),
		action.Speed(action.Repeat(step, 2), 2),
		action.Spawn(action.Targeted(step, other), right(0.5, 100)),
		p.note("b"), action.RepeatForever(step),
	))
	p.expect(1.75, 16, "a")
	p.expect(0.5, 71, "")
	other.expect(0, 2.5, "")
	p.expect(3.25, 146, "b")
}

func TestAScriptIsABarrier(t *testing.T) {
	p := newPuppet(t)
	run := p.Run(action.Script(func(s *action.Actor) {
		s.Play(right(1, 10))
		p.say("once")
		s.Play(right(1, 100), right(0.25, 1000))
	}))
	p.expect(1.5, 1060, "once")
	p.expect(-0.25, 1035, "")
	p.expect(-9, 10, "")
	if run.Elapsed() != 1 {
		t.Errorf("Elapsed = %v, want 1", run.Elapsed())
	}
	p.expect(9, 1110, "")
}

func TestScriptsThatUseNoTimeDoNotHang(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.Script(func(s *action.Actor) {
		for {
			s.Wait(0)
			s.WaitUntil(func() bool { return true })
		}
	}))
	p.Run(action.RepeatForever(action.Script(func(*action.Actor) { p.say("a") })))
	p.expect(tick, 0, "a")
	p.expect(3600, 0, "a")
}

func TestAScriptsPanicReachesTheGameGoroutine(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.Script(func(*action.Actor) { panic("oops") }))
	testenv.Panics(t, func() { p.pass(1) }, "oops", "script_test.go")

	p = newPuppet(t)
	run := p.Run(action.Script(func(s *action.Actor) { s.Wait(0); s.Wait(9) }))
	var escaped *action.Actor
	p.Run(action.Script(func(s *action.Actor) { escaped = s }))
	p.pass(1)
	testenv.Panics(t, func() { escaped.Wait(1) }, "outside its script")
	run.Stop()
}
