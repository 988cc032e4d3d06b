package spatial_test

import (
	"context"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var looping = audio.PlayOptions{Loop: true}

// stage is a running scene whose camera looks at the origin.
type stage struct {
	*cocostest.Game
	*spatial.Listener
	scene  *node.Scene
	engine *audio.Engine
	second *audio.Sound
}

func newStage(t *testing.T) *stage {
	s := &stage{scene: node.NewScene()}
	s.Game = cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) (err error) {
		s.engine = d.Audio()
		s.Listener = spatial.NewListener(s.engine, s.scene)
		d.RunWithScene(s.scene)
		s.second, err = audio.NewSound(audio.Samples("second", 8000, 1, make([]float32, 8000)))
		return err
	}})
	s.scene.Camera().SetPosition(geom.Vec{})
	return s
}

func (s *stage) add(x, y float64) *node.Node { return node.AddAt(s.scene, node.New(), geom.V(x, y)) }

func (s *stage) expectLast(t *testing.T, volume, pan float64) {
	t.Helper()
	played := s.engine.Played()
	if p := played[len(played)-1]; math.Abs(p.Volume-volume) > 1e-9 || math.Abs(p.Pan-pan) > 1e-9 {
		t.Errorf("volume %v and pan %v, want %v and %v", p.Volume, p.Pan, volume, pan)
	}
}

func expect(t *testing.T, when string, v *spatial.Voice, playing, heard bool) {
	t.Helper()
	if v.Playing() != playing || v.Heard() != heard {
		t.Errorf("%s: playing %v and heard %v, want %v and %v", when, v.Playing(), v.Heard(), playing, heard)
	}
}

func TestDistanceGivesVolumeAndTheSideGivesPan(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct{ x, y, near, volume, pan float64 }{
		{0, 0, 0, 1, 0}, {60, 80, 0, 0.5625, 0.3}, {-300, 0, 0, 0.0625, -1}, {0, 100, 200, 1, 0}, {0, -300, 200, 0.25, 0}, {0, 399, 400, 1, 0},
	} {
		s.At(s.add(c.x, c.y), 400).Near(c.near).PlayWith(s.second, audio.PlayOptions{Volume: new(0.5)})
		s.expectLast(t, c.volume/2, c.pan)
	}
}

func TestTheListenerIsACameraOrANodeAndRightIsAsOnTheScreen(t *testing.T) {
	s := newStage(t)
	hero, source := s.add(100, 200), s.add(100, 0)
	s.Follow(hero)
	s.At(source, 400).Play(s.second)
	s.expectLast(t, 0.25, 0)
	hero.RemoveFromParent()
	hero.SetPosition(geom.Vec{})
	s.At(source, 400).Play(s.second)
	s.expectLast(t, 0.25, 0)

	s.Follow(nil)
	other := s.scene.AddCamera(geom.R(0, 0, 1, 1))
	s.SetCamera(other)
	other.SetPosition(geom.V(100, 100))
	for _, degrees := range []float64{0, 30, 90, 200} {
		other.SetRotation(degrees)
		s.At(source, 400).Play(s.second)
		s.expectLast(t, 0.5625, (other.WorldToScreen(source.Position()).X-other.WorldToScreen(other.Position()).X)/200)
	}
}

func TestWhatIsOutOfEarshotTakesNoVoice(t *testing.T) {
	s := newStage(t)
	s.engine.SetMaxVoices(1)
	own := s.engine.PlayWith(s.second, looping)
	for _, x := range []float64{100, 1e300} {
		loop, once := s.At(s.add(x, 0), 100).PlayWith(s.second, looping), s.At(s.add(x, 0), 100).Play(s.second)
		s.Advance(0.9)
		expect(t, "an effect, before its end", once, true, false)
		s.Advance(0.2)
		expect(t, "an effect, after it", once, false, false)
		expect(t, "a loop", loop, true, false)
	}
	expect(t, "no radius", s.At(s.add(0, 0), 0).Play(s.second), true, false)
	if !own.Playing() {
		t.Error("the one voice was taken")
	}
}

func TestPastTheLimitTheFaintestGiveWayAndComeBack(t *testing.T) {
	s := newStage(t)
	s.SetMaxVoices(2)
	at := func(x float64) spatial.Emitter { return s.At(s.add(x, 0), 100) }
	middle, far, farthest := at(20).PlayWith(s.second, looping), at(50).PlayWith(s.second, looping), at(80).PlayWith(s.second, looping)
	nearest := at(0).Play(s.second)
	for range 2 {
		expect(t, "the nearest", nearest, true, true)
		expect(t, "the middle", middle, true, true)
		expect(t, "the far", far, true, false)
		s.Advance(0.6)
	}
	expect(t, "the far, once the nearest has ended", far, true, true)
	at(49).PlayWith(s.second, looping)
	s.Tick()
	expect(t, "the far, beside one that is barely louder", far, true, true)
	expect(t, "the farthest", farthest, true, false)
}

func TestALoopEndsWithItsNodeAndAnEffectPlaysOut(t *testing.T) {
	s := newStage(t)
	enemy := s.add(10, 0)
	loop, once := s.At(enemy, 100).PlayWith(s.second, looping), s.At(enemy, 100).Play(s.second)
	enemy.SetParked(true)
	s.Tick()
	expect(t, "parked", loop, true, false)
	enemy.SetParked(false)
	s.Tick()
	expect(t, "back", loop, true, true)

	enemy.RemoveFromParent()
	node.AddAt(s.scene, enemy, geom.V(1000, 0)) // as a pool would
	s.Advance(0.5)
	expect(t, "the loop", loop, false, false)
	expect(t, "the effect", once, true, true)
}

func TestLoopsAreSilentWhileAnotherSceneRuns(t *testing.T) {
	s := newStage(t)
	loop := s.At(s.add(0, 0), 100).PlayWith(s.second, looping)
	s.Director().PushScene(node.NewScene())
	s.Tick()
	expect(t, "covered", loop, true, false)
	s.Director().PopScene()
	s.Tick()
	expect(t, "back", loop, true, true)
}

func TestALoopIsHeldAndStoppedWithOtherEffects(t *testing.T) {
	s := newStage(t)
	ctx, cancel := context.WithCancel(t.Context())
	loop := s.At(s.add(0, 0), 100).PlayWith(s.second, looping)
	bound := s.At(s.add(500, 0), 100).PlayWith(s.second, audio.PlayOptions{Loop: true, Context: ctx})
	s.engine.PauseEffects()
	cancel()
	s.Tick()
	expect(t, "held", loop, true, true)
	expect(t, "cancelled", bound, false, false)
	s.engine.StopEffects()
	s.Tick()
	expect(t, "stopped", loop, false, false)
}

func TestStoppingAllEffectsEndsThoseOutOfEarshotToo(t *testing.T) {
	s := newStage(t)
	far := s.At(s.add(500, 0), 100)
	loop, once := far.PlayWith(s.second, looping), far.Play(s.second)
	s.engine.StopEffects()
	later := far.PlayWith(s.second, looping)
	s.scene.Camera().SetPosition(geom.V(500, 0))
	s.Tick()
	expect(t, "the loop", loop, false, false)
	expect(t, "the effect", once, false, false)
	expect(t, "a later loop", later, true, true)
}

func TestPausingAllEffectsHoldsThoseOutOfEarshotToo(t *testing.T) {
	s := newStage(t)
	far := s.At(s.add(500, 0), 100)
	loop, once := far.PlayWith(s.second, looping), far.Play(s.second)
	s.engine.PauseEffects()
	later := far.PlayWith(s.second, looping)
	s.scene.Camera().SetPosition(geom.V(500, 0))
	s.Advance(2)
	expect(t, "the loop", loop, true, false)
	expect(t, "the effect", once, true, false)
	expect(t, "a later loop", later, true, true)
	s.engine.ResumeEffects()
	s.Advance(0.5)
	expect(t, "the loop, resumed", loop, true, true)
	expect(t, "the effect, resumed", once, true, true)
}

func TestMistakesPanicAtTheCallEvenOutOfEarshot(t *testing.T) {
	s := newStage(t)
	far := s.add(1000, 0)
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
		testenv.Panics(t, func() { s.At(far, bad) }, "At", "radius")
		testenv.Panics(t, func() { s.At(far, 1).Near(bad) }, "Near", "radius")
	}
	testenv.Panics(t, func() { s.At(far, 1).PlayWith(s.second, audio.PlayOptions{Pan: math.NaN()}) }, "NaN")
	testenv.Panics(t, func() { s.At(far, 1).PlayWith(s.second, audio.PlayOptions{Bus: "efects"}) }, "effects")
	testenv.Panics(t, func() { spatial.Emitter{}.Play(s.second) }, "Listener.At")
	expect(t, "a nil sound", s.At(far, 1).Play(nil), false, false)
}

func TestWalkingPastLoopsDoesNotAllocate(t *testing.T) {
	s := newStage(t)
	for i := range 200 {
		s.At(s.add(float64(10*i), 0), 300).PlayWith(s.second, looping)
	}
	hero := s.add(0, 0)
	s.Follow(hero)
	walk := func() {
		hero.SetPosition(geom.V(math.Mod(hero.Position().X+37, 2000), 0))
		s.Tick()
	}
	for range 100 {
		walk()
	}
	testenv.NoAllocs(t, "a tick", walk)
}
