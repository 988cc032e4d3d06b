package action_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
)

func TestARunReportsOnce(t *testing.T) {
	p := newPuppet(t)
	run := p.watched(right(1, 10))
	p.expect(1, 10, "finished")
	run.Stop()
	run.OnEnd(func(s action.Status) { p.log = append(p.log, "late "+s.String()) })
	p.expect(1, 10, "late finished")

	run = p.watched(right(1, 10))
	p.expect(0.5, 15, "")
	run.Stop()
	run.Stop()
	p.StopAll()
	action.Run{}.Stop()
	p.expect(1, 15, "stopped")
}

func TestAStopFromTheRunsOwnCallbackIsImmediate(t *testing.T) {
	p := newPuppet(t)
	p.watched(action.Repeat(action.Sequence(right(1, 10), action.Call(p.StopAll), p.note("never")), 5))
	p.expect(9, 10, "stopped")
	p.watched(action.Sequence(right(1, 10), action.Call(p.StopAll)))
	p.expect(9, 20, "finished")
}

func TestRemoveSelfLetsInstantActionsFollow(t *testing.T) {
	p := newPuppet(t)
	p.watched(action.Sequence(right(1, 10), action.RemoveSelf(), p.note("after")))
	p.expect(9, 10, "removed after finished")
	p.watched(action.Sequence(action.RemoveSelf(), p.note("after"), right(1, 10), p.note("never")))
	p.expect(9, 10, "removed after stopped")
}

func TestUntaggedRunsHaveNoTag(t *testing.T) {
	p := newPuppet(t)
	p.Run(right(1, 10))
	p.Run(right(1, 100)).SetTag(0)
	p.StopByTag(0)
	p.expect(1, 10, "")
}

func TestRewindCrossesPartsAndLapsAndStopsAtTheStart(t *testing.T) {
	p := newPuppet(t)
	p.position.X = 40
	p.Run(action.RepeatForever(action.Sequence(p.note("lap"), action.MoveTo(1, geom.V(100, 0)), right(1, -100))))
	p.expect(4.5, 50, "lap lap lap")
	p.expect(-2.25, 25, "")
	p.expect(-1.75, 70, "") // the first lap set off from elsewhere
	p.expect(-100, 40, "")
	p.expect(0, 40, "")
	p.expect(0.5, 70, "lap")
}

func TestOnlyAKeptRunRewindsOnceFinished(t *testing.T) {
	p := newPuppet(t)
	p.Run(right(1, 1000))
	kept := p.watched(right(1, 10)).Keep()
	p.expect(3, 1010, "finished")
	if p.Len() != 0 {
		t.Errorf("%d runs count as running", p.Len())
	}
	p.expect(-2, 1010, "")
	p.expect(-0.5, 1005, "")
	p.expect(9, 1010, "")
	kept.Stop()
	p.expect(-99, 1010, "")
}

func TestKeptRunsRewindNewestFirst(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.RotateTo(1, 90)).Keep()
	p.pass(1)
	p.Run(action.RotateTo(1, 10)).Keep()
	p.pass(1)
	p.pass(-2)
	if p.rotation != 0 {
		t.Errorf("rotation = %v, want 0", p.rotation)
	}
}

func TestRemoveSelfIsABarrier(t *testing.T) {
	p, other := newPuppet(t), newPuppet(t)
	p.Run(action.Sequence(right(1, 10), action.Targeted(action.RemoveSelf(), other), right(9, 90)))
	p.expect(1, 10, "")
	p.expect(2, 30, "")
	p.expect(-99, 10, "")
	p.expect(1, 20, "")
	other.expect(0, 0, "removed")
}

func TestHistoryIsBoundedOnlyWhereLapsDiffer(t *testing.T) {
	const laps = 1000
	steady := newPuppet(t)
	steady.Run(action.RepeatForever(action.Spawn(action.RotateBy(1, 7), action.Sequence(action.FadeOut(0.5), action.FadeIn(0.5)))))
	steady.pass(laps)
	steady.pass(-laps)
	if steady.pose != firstPose {
		t.Errorf("pose = %+v, want the first", steady.pose)
	}

	p, b := newPuppet(t), &bar{}
	run := p.Run(action.RepeatForever(action.Targeted(drain(1, 1), b)))
	for range laps {
		p.pass(1)
	}
	p.pass(-laps)
	if undone := laps - run.Elapsed(); undone < 128 || undone > 257 || b.health != -run.Elapsed() {
		t.Errorf("rewound %v laps to a health of %v, want 128 to 257 laps and their start value", undone, b.health)
	}
}

func TestSeek(t *testing.T) {
	p := newPuppet(t)
	run := p.watched(action.Sequence(right(1, 10), p.note("a"), right(1, 100)))
	p.Runner.Pause()
	if !p.Runner.Paused() {
		t.Error("the runner is not paused")
	}
	run.Seek(1.5)
	p.expect(9, 60, "a")
	run.Seek(0.5)
	p.expect(9, 5, "")
	if run.Elapsed() != 0.5 {
		t.Errorf("Elapsed = %v, want 0.5", run.Elapsed())
	}
	run.Seek(50)
	p.expect(0, 110, "a finished")
}

func TestARunMaySeekFromItsOwnCallback(t *testing.T) {
	p := newPuppet(t)
	var run action.Run
	run = p.watched(action.Sequence(right(1, 10), action.Call(func() { run.Seek(0.5) })))
	p.expect(1, 5, "")
	p.expect(0.25, 7.5, "")
}

func TestANegativeSpeedRewindsOneRun(t *testing.T) {
	p := newPuppet(t)
	run := p.Run(right(10, 100))
	p.Run(right(10, 1000))
	p.expect(4, 440, "")
	run.SetSpeed(-2)
	p.expect(1, 520, "")
}
