package action_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var curves = []ease.Func{
	ease.Linear, ease.InSine, ease.OutSine, ease.InOutSine, ease.InQuad, ease.OutQuad, ease.InOutQuad,
	ease.InCubic, ease.OutCubic, ease.InOutCubic, ease.InQuart, ease.OutQuart, ease.InOutQuart,
	ease.InQuint, ease.OutQuint, ease.InOutQuint, ease.InExpo, ease.OutExpo, ease.InOutExpo,
	ease.InCirc, ease.OutCirc, ease.InOutCirc, ease.InBack, ease.OutBack, ease.InOutBack,
	ease.InBounce, ease.OutBounce, ease.InOutBounce, ease.InElastic, ease.OutElastic, ease.InOutElastic,
	ease.InRate(2.5), ease.OutRate(2.5), ease.InOutRate(0.5), ease.Bezier(0, -0.5, 1.5, 1),
}

func TestARepeatCallsExactlyItsCount(t *testing.T) {
	for _, dt := range []float64{0.001, tick, 0.1, 0.137, 0.3, 5} {
		p := newPuppet(t)
		p.Run(action.Repeat(action.Sequence(p.note("a"), action.Delay(0.1)), 3))
		for range int(1/dt) + 1 {
			p.pass(dt)
		}
		p.expect(0, 0, "a a a")
		p.watched(action.Repeat(p.note("b"), 1))
		p.expect(dt, 0, "b finished")
	}
}

func TestEveryEasedTweenEndsExactly(t *testing.T) {
	for i, curve := range curves {
		p, value := newPuppet(t), -1.0
		run := p.Run(action.Ease(action.Tween(0.7, 0, 10000, func(v float64) { value = v }), curve))
		for range 42 {
			p.pass(tick)
		}
		if value != 10000 || run.Status() != action.Finished {
			t.Errorf("curve %d: %v and %v after 0.7 s, want 10000 and finished", i, value, run.Status())
		}
	}
}

func TestWholeNumberTweensRoundAndDoNotWrap(t *testing.T) {
	p, level, big := newPuppet(t), uint8(0), int64(0)
	p.Run(action.Ease(action.Tween(1, 0, 255, func(v uint8) { level = v }), ease.OutBack))
	p.Run(action.Tween(1, 0, math.MaxInt64-1, func(v int64) { big = v }))
	p.pass(0.6)
	if level != 255 {
		t.Errorf("level in the overshoot = %d, want 255", level)
	}
	p.pass(0.4)
	if big != math.MaxInt64-1 {
		t.Errorf("a large tween ended at %d", big)
	}
}

func TestUndisturbedActionsEndExactly(t *testing.T) {
	p := newPuppet(t)
	p.position, p.rotation = geom.V(0.1, 1e6/3), 0.7
	p.Run(action.Spawn(action.MoveTo(0.7, geom.V(0.3, 0.7)), action.RotateTo(0.7, 0.1), action.ScaleTo(0.7, 0.3)))
	for range 42 {
		p.pass(tick)
	}
	if p.position != geom.V(0.3, 0.7) || p.rotation != 0.1 || p.scale != geom.V(0.3, 0.3) {
		t.Errorf("ended at %+v", p.pose)
	}
}

func TestOneActionRunsOnManyTargets(t *testing.T) {
	shared := action.Sequence(action.MoveTo(1, geom.V(100, 0)), right(1, 10))
	a, b := newPuppet(t), newPuppet(t)
	b.position.X = 200
	a.Run(shared)
	b.Run(shared)
	a.expect(0.5, 50, "")
	b.expect(0.25, 175, "")
	a.expect(1, 105, "")
}

func TestShakeStaysWithinItsAmplitudeAndEndsWhereItBegan(t *testing.T) {
	p, furthest := newPuppet(t), 0.0
	p.Run(action.Shake(1, 8))
	for range 60 {
		p.pass(tick)
		furthest = max(furthest, p.position.Len())
	}
	if furthest < 6 || furthest > 8 || p.position != (geom.Vec{}) {
		t.Errorf("went %v away and ended at %v, want 6 to 8 and the start", furthest, p.position)
	}
}

func TestFollowKeepsItsLeaderInViewAndTheViewInTheWorld(t *testing.T) {
	layer, leader := newPuppet(t), new(pose)
	layer.Run(action.Follow(leader, geom.R(0, 0, 100, 100), geom.R(0, 0, 1000, 60)))
	for x, want := range map[float64]float64{10: 0, 500: -450, 990: -900} {
		leader.position.X = x
		layer.expect(1000, want, "")
		if layer.position.Y != 20 {
			t.Errorf("y = %v, want 20 to centre a world that is too low", layer.position.Y)
		}
	}
}

func TestInstantActionsBegunTogetherSeeEachOther(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.Spawn(action.ToggleVisibility(), action.ToggleVisibility(), action.FlipX(true), action.Reverse(action.FlipY(false))))
	p.Run(action.Spawn(action.Place(geom.V(5, 0)), action.Place(geom.V(7, 0))))
	p.expect(0, 7, "")
	if p.hidden || !p.flipX || !p.flipY {
		t.Errorf("pose = %+v, want visible and flipped both ways", p.pose)
	}
}

func TestSpeedNests(t *testing.T) {
	p := newPuppet(t)
	p.Run(action.Sequence(action.Speed(action.Speed(right(6, 60), 2), 3), p.note("a"), right(1, 1)))
	p.expect(0.5, 30, "")
	p.expect(1, 60.5, "a")
}

func TestYoyoPlaysAToActionThereAndBack(t *testing.T) {
	p := newPuppet(t)
	p.watched(action.Yoyo(action.Sequence(action.Hide(), action.MoveTo(1, geom.V(100, 0)), p.note("turn"))))
	p.expect(0.75, 75, "")
	p.expect(0.5, 75, "turn")
	p.expect(0.75, 0, "finished")
	if p.pose != firstPose {
		t.Errorf("pose = %+v, want it as it was", p.pose)
	}
}

func TestReversingWhatHasNoReversePointsToYoyo(t *testing.T) {
	v := geom.V(1, 2)
	for name, a := range map[string]action.Action{
		"MoveTo": action.MoveTo(1, v), "JumpTo": action.JumpTo(1, v, 1, 1), "BezierTo": action.BezierTo(1, v, v, v),
		"RotateTo": action.RotateTo(1, 2), "ScaleTo": action.ScaleTo(1, 2), "SkewTo": action.SkewTo(1, v),
		"FadeTo": action.FadeTo(1, 0.5), "TintTo": action.TintTo(1, color.White), "ScaleBy": action.ScaleBy(1, 0),
		"Script": action.Script(func(*action.Actor) {}),
	} {
		nested := action.RepeatForever(action.Spawn(right(1, 1), a))
		testenv.Panics(t, func() { action.Reverse(nested) }, name, "Yoyo")
	}
}

func TestMistakesAreRefusedWhereTheyAreMade(t *testing.T) {
	v := geom.V(1, 2)
	for _, bad := range []float64{-0.1, math.NaN(), math.Inf(1)} {
		for name, build := range map[string]func(){
			"MoveBy": func() { action.MoveBy(bad, v) }, "Delay": func() { action.Delay(bad) },
			"FadeIn": func() { action.FadeIn(bad) }, "Blink": func() { action.Blink(bad, 1) },
			"Spline": func() { action.CatmullRomTo(bad, v) }, "Shake": func() { action.Shake(bad, 1) },
			"RotateBy": func() { action.RotateBy(bad, 1) }, "Tween": func() { action.Tween(bad, 0, 1, func(int) {}) },
			"Speed": func() { action.Speed(right(1, 1), bad) },
		} {
			testenv.Panics(t, build, name, "finite")
		}
	}
	testenv.Panics(t, func() { action.MoveTo(1, geom.V(math.NaN(), 0)) }, "MoveTo", "finite")
	testenv.Panics(t, func() { action.Repeat(right(1, 1), -1) }, "Repeat")
	testenv.Panics(t, func() { action.CatmullRomBy(1) }, "no points")
	testenv.Panics(t, func() { action.Ease(action.RepeatForever(right(1, 1)), ease.InQuad) }, "Ease", "endless")
	testenv.Panics(t, func() { newPuppet(t).Run(action.Sequence(action.Delay(9), drain(1, 1))) }, "drain", "bar", "puppet")
}

func TestNothingHangs(t *testing.T) {
	p := newPuppet(t)
	run := p.Run(action.RepeatForever(action.Sequence(action.Delay(0), p.note("a"), action.Action{})))
	p.expect(tick, 0, "a")
	p.expect(3600, 0, "a")
	run.Stop()

	run = p.Run(action.RepeatForever(right(0.01, 1)))
	p.expect(3600, 360_000, "")
	run.Stop()

	calls := 0
	var again action.Action
	again = action.Call(func() { calls++; p.Run(again) })
	p.Run(again)
	p.pass(tick)
	before := calls
	p.pass(tick)
	if before == 0 || calls != 2*before {
		t.Errorf("a chain of instant actions made %d calls and then %d more", before, calls-before)
	}
}

func TestLoopsDoNotAllocate(t *testing.T) {
	p := newPuppet(t)
	pulse := action.ScaleBy(0.03, 1.1)
	for _, a := range []action.Action{
		action.Sequence(pulse, action.Reverse(pulse)),
		action.RotateBy(0.02, 33),
		action.Yoyo(action.Ease(action.FadeTo(0.05, 0.1), ease.OutBounce)),
		action.Sequence(action.MoveTo(0.02, geom.V(0.1, 7)), right(0.03, 0.7), action.TintTo(0.01, color.Black), action.Blink(0.02, 1)),
	} {
		p.Run(action.RepeatForever(a))
	}
	testenv.NoAllocs(t, "a tick", func() { p.pass(tick) })
}
