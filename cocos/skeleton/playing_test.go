package skeleton_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func wantPlaying(t *testing.T, s *skeleton.Skeleton, name string, seconds float64) {
	t.Helper()
	if s.Playing() != name || math.Abs(s.Time()-seconds) > 1e-6 {
		t.Errorf("it plays %q at %v s, want %q at %v s", s.Playing(), s.Time(), name, seconds)
	}
}

func TestAStateWaitsForOneShotsAndIsNotRestartedByAsking(t *testing.T) {
	s := newPuppet(t)
	heard := listen(s)
	s.Advance(0.25)
	s.Play("walk")
	s.Queue("wave")
	wantPlaying(t, s, "walk", 0.25)
	s.Advance(1)
	wantPlaying(t, s, "wave", 0.25)
	s.PlayOnce("wave")
	s.Play("run")
	s.Queue("walk")
	s.Advance(2)
	wantPlaying(t, s, "run", 0.25)
	heard.want(t, "left", "right", "done", "end of wave", "left", "right", "end of walk")
	s.Restart()
	wantPlaying(t, s, "run", 0)
}

func TestAStateWithLoopsEndsOnceAndHolds(t *testing.T) {
	s := newPuppet(t)
	heard := listen(s)
	s.SetLoops(2)
	s.SetSpeed(2)
	for range 5 {
		s.Advance(0.4)
	}
	heard.want(t, "left", "right", "left", "right", "end of walk")
	wantX(t, s, "legs", 10)
}

func TestTheLastKeyLeadsToTheFirstOnlyIfALoopFollows(t *testing.T) {
	spec := puppetSpec()
	spec.Animations[0].Seconds, spec.Animations[0].Loops = 2, 2
	s := skeleton.New(build(t, spec))
	s.Seek(1.25)
	wantX(t, s, "legs", 7.5)
	s.Seek(3.25)
	wantX(t, s, "legs", 10)
}

func TestEventsComeAgainAfterARewindAndNotAfterASeek(t *testing.T) {
	s := newPuppet(t)
	heard := listen(s)
	s.Advance(0.6)
	s.Advance(-0.2)
	s.Advance(0.2)
	heard.want(t, "left", "right", "right")
	s.Seek(5.6)
	s.Advance(0.4)
	heard.want(t, "left")
	s.Advance(-6.25)
	wantX(t, s, "legs", 7.5)
}

func TestAnAnimationOfNoLengthTellsItsEventsOnce(t *testing.T) {
	s := newPuppet(t)
	s.Play("pose")
	heard := listen(s)
	s.Advance(1)
	s.Advance(1)
	heard.want(t, "struck")
	s.Play("run")
	s.PlayOnce("pose")
	s.Queue("pose")
	s.Advance(0.25)
	heard.want(t, "struck", "end of pose", "struck", "end of pose")
	wantPlaying(t, s, "run", 0.25)
}

func TestItPlaysOnAfterAHugeTick(t *testing.T) {
	s := newPuppet(t)
	heard := listen(s)
	s.Advance(math.MaxFloat64)
	*heard = nil
	s.Advance(0.75)
	heard.want(t, "right")
	wantX(t, s, "legs", 7.5)
}

func TestACallbackMayChangeOrRemoveTheSkeleton(t *testing.T) {
	for name, c := range map[string]struct {
		act   func(*skeleton.Skeleton)
		heard []string
	}{
		"Play":    {func(s *skeleton.Skeleton) { s.Play("run") }, []string{"left"}},
		"Restart": {(*skeleton.Skeleton).Restart, []string{"left", "left"}},
		"Stop":    {(*skeleton.Skeleton).Stop, []string{"left"}},
		"Seek":    {func(s *skeleton.Skeleton) { s.Seek(0.6) }, []string{"left", "left"}},
		"remove":  {(*skeleton.Skeleton).RemoveFromParent, []string{"left", "right"}},
		"layer":   {func(s *skeleton.Skeleton) { s.AddLayer(skeleton.LayerOptions{}).Play("run") }, []string{"left", "right", "left", "right"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newPuppet(t)
			s.Stop()
			g := scenetest.Show(t, cocos.App{}, s)
			heard := listen(s)
			s.OnEvent(func(skeleton.Event) { c.act(s) })
			s.Play("walk")
			g.Step(0.8)
			g.Step(0.8)
			heard.want(t, c.heard...)
		})
	}
}

func TestOnEndMayReplayAnAnimationOfNoLength(t *testing.T) {
	s := newPuppet(t)
	heard := listen(s)
	s.OnEnd(func(e skeleton.EndEvent) { s.PlayOnce(e.Name) })
	s.PlayOnce("pose")
	s.Advance(1)
	heard.want(t, "struck", "end of pose")
}

func TestACueTakesThePlaceOfItsAnimation(t *testing.T) {
	spec := puppetSpec()
	spec.Animations[2].Cues = []skeleton.Cue{{Time: 1, Play: "run"}}
	s := skeleton.New(build(t, spec))
	heard := listen(s)
	s.PlayOnce("wave")
	s.Advance(1)
	s.Advance(0.75)
	wantX(t, s, "legs", runAt(0.75))
	s.Advance(0.25)
	heard.want(t, "done", "end of wave", "left")
}

func TestAMistypedNameGetsANearMiss(t *testing.T) {
	s := newPuppet(t)
	testenv.Panics(t, func() { s.Play("wlak") }, "Play", `did you mean "walk"`)
	testenv.Panics(t, func() { s.Animate("Wave") }, "Animate", `did you mean "wave"`)
	testenv.Panics(t, func() { s.Bone("chets") }, "Bone", `did you mean "chest"`)
	testenv.Panics(t, func() { s.Slot("hat") }, `no slot "hat"`, `"legs"`)
	testenv.Panics(t, func() { s.SetSkin("gold") }, `no skin "gold"`, `"default"`)
	testenv.Panics(t, func() { s.AddLayer(skeleton.LayerOptions{Bones: []string{"Hand"}}) }, `did you mean "hand"`)
	testenv.Panics(t, func() { s.SetSpeed(-1) }, "time scale")
}

func TestAnActionSequencesEasesAndRewinds(t *testing.T) {
	s := newPuppet(t)
	s.Play("run")
	g := scenetest.Show(t, cocos.App{}, s)
	g.Step(0.1)
	stateTime, heard := s.Time(), listen(s)
	s.RunAction(action.Sequence(action.Delay(0.1), action.Ease(s.Animate("walk"), ease.InQuad), s.Animate("wave"), action.Delay(9)))
	g.Step(0.6)
	wantX(t, s, "legs", walkAt(0.25))
	heard.want(t, "left")
	g.Step(2)
	wantX(t, s, "legs", -50)
	heard.want(t, "right", "done")

	s.SetTimeScale(-1)
	g.Step(1.7)
	wantX(t, s, "legs", walkAt(0.64))
	g.Step(0.85)
	heard.want(t)
	if s.Playing() != "run" || s.Time() > stateTime+1 {
		t.Errorf("before the action it plays %q at %v s, want the state", s.Playing(), s.Time())
	}
}

func TestAnActionSeeks(t *testing.T) {
	s := newPuppet(t)
	scenetest.Show(t, cocos.App{}, s)
	run := s.RunAction(action.Sequence(s.Animate("walk"), s.Animate("run")))
	for _, stop := range [][2]float64{{1.5, runAt(0.5)}, {0.2, walkAt(0.2)}, {1.1, runAt(0.1)}} {
		run.Seek(stop[0])
		wantX(t, s, "legs", stop[1])
	}
}

func TestAnActionRepeatsAndReverses(t *testing.T) {
	s := newPuppet(t)
	s.Stop()
	g := scenetest.Show(t, cocos.App{}, s)
	heard := listen(s)
	s.RunAction(action.Sequence(action.Repeat(s.Animate("walk"), 2), action.Reverse(s.Animate("walk"))))
	g.Advance(2.25)
	heard.want(t, "left", "right", "left", "right")
	wantX(t, s, "legs", 7.5)
}

func TestTheStateWaitsForAnActionAndFadesFromItsLastPose(t *testing.T) {
	s := newPuppet(t)
	g := scenetest.Show(t, cocos.App{}, s)
	s.RunAction(s.Animate("wave"))
	g.Step(0.5)
	s.Play("run")
	g.Step(2)
	wantX(t, s, "legs", -50)
	s.Play("run")
	g.Step(0.25)
	wantX(t, s, "legs", geom.Lerp(-50, runAt(0.25), 0.5))
}

func TestAnyOrderOfCallsKeepsThePoseAmongThoseOfItsAnimations(t *testing.T) {
	for seed := range uint64(30) {
		random, s := rand.New(rand.NewPCG(seed, 0)), newPuppet(t)
		g := scenetest.Show(t, cocos.App{}, s)
		upper := s.AddLayer(skeleton.LayerOptions{Bones: []string{"legs"}})
		name := func() string { return s.Data().Animations()[random.IntN(4)] }
		calls := []func(){
			func() { s.Play(name()) }, func() { s.PlayOnce(name()) }, func() { s.Queue(name()) }, s.Restart, s.Stop,
			func() { upper.Play(name()) }, func() { upper.PlayOnce(name()) }, func() { upper.Queue(name()) }, upper.Stop,
			func() { s.Seek(3 * random.Float64()) }, func() { s.SetLoops(random.IntN(3)) }, func() { s.SetFade(random.Float64()) },
			func() { s.SetSpeed(float64(random.IntN(3))) }, func() { s.SetTimeScale(float64(random.IntN(4) - 1)) },
			func() { s.RunAction(action.Ease(s.Animate(name()), ease.InOutBack)) }, func() { s.RunAction(upper.Animate(name())) },
			s.StopAllActions, s.StopAllActions, func() { s.Data().Update(build(t, puppetSpec())) },
		}
		call := func() { calls[random.IntN(len(calls))]() }
		s.OnEvent(func(skeleton.Event) { call() })
		s.OnEnd(func(skeleton.EndEvent) { call() })
		for range 1000 {
			call()
			g.Step(random.Float64() * random.Float64())
			if x := s.Bone("legs").Position().X; !(x >= -50.001 && x <= 140.001) || !(s.Time() >= 0) {
				t.Fatalf("seed %d: the legs are at %v, after %v s", seed, x, s.Time())
			}
		}
	}
}

func TestAFadeLeavesFromAPoseAtTheStartOfAnAnimation(t *testing.T) {
	for name, show := range map[string]func(*skeleton.Skeleton){
		"Reverse": func(s *skeleton.Skeleton) { s.RunAction(action.Reverse(s.Animate("wave"))).Seek(1) },
		"Seek": func(s *skeleton.Skeleton) {
			s.Play("wave")
			s.Seek(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newPuppet(t)
			g := scenetest.Show(t, cocos.App{}, s)
			g.Step(0.5)
			show(s)
			s.Play("run")
			g.Step(0.25)
			wantX(t, s, "legs", geom.Lerp(-50, runAt(0.25), 0.5))
		})
	}
}

func TestARewindShowsAnActionOnceAndThenTheStateBeforeIt(t *testing.T) {
	for _, keptAlive := range []float64{0, 9} {
		s := newPuppet(t)
		s.Play("run")
		g := scenetest.Show(t, cocos.App{}, s)
		g.Step(0.75)
		s.RunAction(action.Sequence(s.Animate("walk"), action.Delay(keptAlive)))
		g.Step(0.999)
		g.Step(0.002)
		g.Step(1)
		s.Play("wave")
		g.Step(0.5)

		s.SetTimeScale(-1)
		for _, want := range []float64{10, walkAt(0.75), walkAt(0.25)} {
			g.Step(0.5)
			if want > walkAt(0.5) {
				g.Step(0.375)
			}
			if x := s.Bone("legs").Position().X; math.Abs(x-want) > 0.05 {
				t.Errorf("with a delay of %v s, the legs are at %v, want %v", keptAlive, x, want)
			}
		}
		g.Step(0.24)
		g.Step(0.25)
		if s.Playing() != "run" || math.Abs(s.Time()-0.5) > 0.1 {
			t.Errorf("with a delay of %v s, it plays %q at %v s; want the state as it was", keptAlive, s.Playing(), s.Time())
		}
	}
}

func TestWhatIsQueuedAfterTheEndStartsAtOnce(t *testing.T) {
	s := newPuppet(t)
	s.Play("wave")
	s.Advance(3)
	s.Queue("run")
	s.Advance(0.25)
	wantPlaying(t, s, "run", 0.25)
}

func TestAnEaseThatSwingsBackTellsEachEventOnce(t *testing.T) {
	for _, curve := range []ease.Func{ease.OutElastic, ease.OutBounce, ease.InBounce, ease.InOutBack} {
		s := newPuppet(t)
		s.Stop()
		g := scenetest.Show(t, cocos.App{}, s)
		heard := listen(s)
		s.RunAction(action.Sequence(action.Ease(s.Animate("wave"), curve), action.Ease(s.Animate("walk"), curve)))
		g.Advance(3)
		heard.want(t, "done", "left", "right")
		s.Play("run")
		wantPlaying(t, s, "run", 0)
	}
}

func TestTheStateGoesOnAfterAnEaseThatEndsPartWay(t *testing.T) {
	thereAndBack := func(t float64) float64 { return 4 * t * (1 - t) }
	half := func(t float64) float64 { return t / 2 }
	for _, curve := range []ease.Func{thereAndBack, half} {
		for _, after := range []float64{0, 100} {
			s := newPuppet(t)
			g := scenetest.Show(t, cocos.App{}, s)
			s.RunAction(action.Sequence(action.Ease(s.Animate("wave"), curve), action.Delay(after)))
			g.Advance(3)
			s.Play("run")
			wantPlaying(t, s, "run", 0)
		}
	}
}

func TestAnActionTellsItsEventsAgainAfterGoingBack(t *testing.T) {
	spec := puppetSpec()
	spec.Animations[0].Loops = 2
	s := skeleton.New(build(t, spec))
	s.Stop()
	g := scenetest.Show(t, cocos.App{}, s)
	heard := listen(s)
	run := s.RunAction(s.Animate("walk"))
	g.Advance(1.6)
	heard.want(t, "left", "right", "left", "right")
	run.Seek(0.4)
	g.Advance(0.7)
	heard.want(t, "right", "left")
}

func TestTheStateGoesOnAfterAYoyo(t *testing.T) {
	s := newPuppet(t)
	s.Stop()
	g := scenetest.Show(t, cocos.App{}, s)
	heard := listen(s)
	s.RunAction(action.Yoyo(s.Animate("walk")))
	g.Advance(2.5)
	heard.want(t, "left", "right")
	s.Play("run")
	wantPlaying(t, s, "run", 0)
}
