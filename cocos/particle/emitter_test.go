package particle_test

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// play runs a game of 200×200 points with an emitter at (100, 100), under a parent of its own.
func play(tb testing.TB, c particle.Config) (*cocostest.Game, *particle.Emitter) {
	tb.Helper()
	e := particle.New(c)
	e.SetPosition(geom.V(100, 100))
	return cocostest.New(tb, cocos.App{DesignSize: geom.Size{W: 200, H: 200}, OnLaunch: func(d *cocos.Director) error {
		scene, parent := node.NewScene(), node.New()
		parent.AddChild(e)
		scene.AddChild(parent)
		d.RunWithScene(scene)
		return nil
	}}), e
}

func fixed(mean float64) particle.Range { return particle.Range{Mean: mean} }

var one = []particle.Burst{{Count: 1}}

func all(e *particle.Emitter) []particle.Particle { return slices.Collect(e.Particles()) }

func wantNear(t *testing.T, what string, got, want geom.Vec, within float64) {
	t.Helper()
	if !(got.Dist(want) <= within) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantCount(t *testing.T, when string, e *particle.Emitter, want int) {
	t.Helper()
	if e.Count() != want || len(all(e)) != want {
		t.Errorf("%s: Count is %d and %d are yielded, want %d", when, e.Count(), len(all(e)), want)
	}
}

func TestAParticleMovesAsItsConfigSays(t *testing.T) {
	for name, c := range map[string]struct {
		config particle.Config
		after  geom.Vec // one second, from the emitter
	}{
		"thrown up":  {particle.Config{Angle: fixed(-90), Speed: fixed(50)}, geom.V(0, 50)},
		"falling":    {particle.Config{Speed: fixed(10), Gravity: geom.V(0, -40)}, geom.V(10, -20)},
		"dragged":    {particle.Config{Speed: fixed(50), Drag: 1}, geom.V(50*(1-1/math.E), 0)},
		"radial":     {particle.Config{Angle: fixed(180), Speed: fixed(10), Radial: fixed(20)}, geom.V(-20, 0)},
		"tangential": {particle.Config{Speed: fixed(100), Tangential: fixed(10)}, geom.V(100, -5)},
		"orbiting":   {particle.Config{Mode: particle.RadiusMode, StartRadius: fixed(60), EndRadius: fixed(20), Orbit: fixed(90)}, geom.V(0, -40)},
		"on a ring":  {particle.Config{Mode: particle.RadiusMode, Angle: fixed(180), StartRadius: fixed(60), KeepRadius: true}, geom.V(-60, 0)},
	} {
		c.config.Bursts, c.config.Life = one, fixed(2)
		g, e := play(t, c.config)
		g.Advance(1)
		wantNear(t, name, all(e)[0].Position.Sub(e.Position()), c.after, 0.5)
	}
}

func TestSizeRotationAndColourChangeEvenlyOverALife(t *testing.T) {
	g, e := play(t, particle.Config{
		Bursts: one, Life: fixed(2), StartSize: fixed(10), EndSize: fixed(50), Angle: fixed(30), Aligned: true, EndRotation: fixed(40),
		EndColor: particle.ColorRange{Mean: color.NRGBA{R: 0xff}},
	})
	e.SetScale(2)
	e.SetRotation(5)
	g.Advance(0.5)
	p := all(e)[0]
	wantNear(t, "size and rotation", geom.V(p.Size, p.Rotation), geom.V(40, 45), 1e-3)
	wantNear(t, "age and life", geom.V(p.Age, p.Life), geom.V(0.5, 2), 1e-3)
	wantNear(t, "red and alpha", geom.V(float64(p.Color.R), float64(p.Color.A)), geom.V(1, 0.75), 1e-3)
}

func TestFreeParticlesStayWhenTheEmitterMovesAndTurns(t *testing.T) {
	g, e := play(t, particle.Config{Bursts: []particle.Burst{{Count: 20}}, Life: fixed(9), Area: geom.V(60, 0), StartSize: fixed(12), KeepSize: true, Stretch: 2})
	e.SetRotation(30)
	g.Tick()
	born := all(e)
	for _, p := range born {
		wantNear(t, "a particle, from the emitter's x axis", geom.V(0, e.ConvertToNodeSpace(p.Position).Y), geom.Vec{}, 1e-3)
	}
	move := func(to geom.Vec, rotation float64) {
		e.SetPosition(to)
		e.SetRotation(rotation)
		g.Tick()
	}
	move(geom.V(30, 170), -75)
	for i, p := range all(e) {
		wantNear(t, "a particle", p.Position, born[i].Position, 0)
	}

	before := g.Screenshot()
	move(geom.V(150, 20), 140)
	lit := 0
	for i, after := range g.Screenshot().Pix {
		if max(after, before.Pix[i])-min(after, before.Pix[i]) > 2 {
			t.Fatalf("pixel %d has changed", i/4)
		}
		if i%4 == 0 && after > 0x80 {
			lit++
		}
	}
	if lit < 300 {
		t.Errorf("only %d pixels show particles", lit)
	}
}

func TestEachSpaceCarriesParticlesWithWhatItShould(t *testing.T) {
	for space, want := range map[particle.Space]geom.Vec{particle.Free: {X: 100, Y: 100}, particle.Relative: {X: 100, Y: 140}, particle.Grouped: {X: 150, Y: 140}} {
		g, e := play(t, particle.Config{Space: space, Bursts: one, Life: fixed(9), StartSize: fixed(16), KeepSize: true})
		g.Tick()
		e.Parent().SetPosition(geom.V(0, 40))
		e.SetPosition(geom.V(150, 100))
		e.SetColor(color.NRGBA{G: 0xff, A: 0xff})
		if got := g.Screenshot().RGBAAt(int(want.X), 200-int(want.Y)); got.G < 0xe0 || got.R != 0 {
			t.Errorf("space %d: the screen is %v at %v, want a green particle", space, got, want)
		}
	}
}

func TestAStreamIsEvenAtAnyFrameRateAndAlongTheEmittersPath(t *testing.T) {
	for _, ticks := range []int{7, 30, 144} {
		g, e := play(t, particle.Config{Rate: 50, Life: fixed(9), Angle: fixed(-90), Speed: fixed(100)})
		g.Step(1e-6)
		for i := range ticks {
			e.SetPosition(geom.V(100+500*float64(i+1)/float64(ticks), 100))
			g.Step(1 / float64(ticks))
		}
		wantCount(t, "after a second", e, 50)
		for i, p := range all(e) {
			wantNear(t, "a particle", p.Position, geom.V(110+10*float64(i), 198-2*float64(i)), 0.01)
		}
	}
}

func TestDurationBurstsAndMaxBoundWhatIsEmitted(t *testing.T) {
	g, e := play(t, particle.Config{Max: 25, Rate: 20, Seconds: 0.5, Life: fixed(2), Bursts: []particle.Burst{{Time: 1, Count: 99}, {Time: 0, Count: 5}}})
	g.Advance(0.9)
	wantCount(t, "after the duration", e, 15)
	g.Advance(0.1)
	if e.Emitting() {
		t.Error("it is still emitting after its last burst")
	}
	wantCount(t, "after the last burst", e, 25)
	g.Advance(1)
	wantCount(t, "as the first burst dies", e, 20)
	e.Burst(3)
	wantCount(t, "after Burst", e, 23)
	e.Clear()
	e.Start()
	g.Tick()
	e.Stop()
	g.Advance(1.5)
	wantCount(t, "restarted and stopped", e, 5)
}

func TestTheOldestStayAtTheBackAsOthersDie(t *testing.T) {
	for _, mode := range []particle.Mode{particle.GravityMode, particle.RadiusMode} {
		g, e := play(t, particle.Config{Mode: mode, Max: 200, Rate: 600, Life: particle.Range{Mean: 0.4, Variance: 0.4}, Speed: fixed(30), StartRadius: fixed(30)})
		for range 120 {
			g.Tick()
			living := all(e)
			wantCount(t, "each tick", e, min(len(living), 200))
			for i, p := range living {
				away := [...]float64{30 * p.Age, 30 * (1 - p.Age/p.Life)}[mode]
				if i > 0 && p.Age > living[i-1].Age+1e-4 || math.Abs(p.Position.X-100-away) > 0.01 {
					t.Fatalf("mode %d: particle %d is %+v", mode, i, p)
				}
			}
		}
	}
}

func TestAFinishedEffectSaysSoOnceRemovesItselfAndCanBeUsedAgain(t *testing.T) {
	g, e := play(t, particle.Explosion())
	parent, done := e.Parent(), 0
	e.OnFinish(func() { done++ })
	for round := 1; round <= 2; round++ {
		g.Advance(0.3)
		if e.Count() < 100 || e.Parent() == nil {
			t.Fatalf("round %d: %d particles part-way through", round, e.Count())
		}
		g.Advance(2)
		if done != round || e.Parent() != nil {
			t.Fatalf("round %d: done %d times, with the parent %v", round, done, e.Parent())
		}
		e.Start()
		parent.AddChild(e)
	}
}

func TestABurstWaitsForAScene(t *testing.T) {
	g, first := play(t, particle.Fire())
	e := particle.New(particle.Config{Life: fixed(1), RemoveOnFinish: true})
	e.Burst(7)
	e.SetPosition(geom.V(5, 6))
	first.Parent().AddChild(e)
	g.Tick()
	wantCount(t, "in the scene", e, 7)
	wantNear(t, "its place", all(e)[0].Position, geom.V(5, 6), 0)
}

func TestEmittersKeepTheirNodesTime(t *testing.T) {
	g, e := play(t, particle.Config{Rate: 100, Life: fixed(9)})
	for _, scale := range []float64{0.5, 0, -1} {
		g.Director().Scheduler().SetTimeScale(scale)
		g.Advance(1)
		wantCount(t, "slowed, still and backwards", e, 50)
	}
}

func TestEffectsRepeatExactlyAndDifferBySeedOrPlace(t *testing.T) {
	run := func(seed uint64, x float64) []particle.Particle {
		c := particle.Fire()
		c.Seed, c.Space = seed, particle.Grouped
		g, e := play(t, c)
		e.SetPosition(geom.V(x, 0))
		g.Advance(0.5)
		return all(e)
	}
	if !slices.Equal(run(0, 1), run(0, 1)) || !slices.Equal(run(7, 1), run(7, 2)) {
		t.Error("an effect does not repeat")
	}
	if slices.Equal(run(0, 1), run(0, 2)) || slices.Equal(run(7, 1), run(8, 1)) {
		t.Error("another place or seed gives the same effect")
	}
}

func TestPresetsShowInOneBatchAndAllocateNothing(t *testing.T) {
	area, again := geom.Size{W: 200, H: 100}, particle.Explosion()
	again.RemoveOnFinish = false
	for name, c := range map[string]particle.Config{
		"fire": particle.Fire(), "smoke": particle.Smoke(), "sparks": particle.Sparks(),
		"rain": particle.Rain(area), "snow": particle.Snow(area), "explosion": again,
	} {
		g, e := play(t, c)
		e.OnFinish(e.Start)
		g.Advance(0.3)
		g.Director().Draw(nil)
		if g.Director().Stats().Batches != 1 || g.Director().Stats().Vertices < 20 {
			t.Errorf("%s: %+v", name, g.Director().Stats())
		}
		testenv.NoAllocs(t, name, func() {
			g.Tick()
			g.Director().Draw(nil)
		})
	}
}

func TestSetConfigChangesARunningEffect(t *testing.T) {
	g, e := play(t, particle.Config{Life: fixed(9), Bursts: one})
	g.Advance(1)
	c := e.Config()
	c.Rate, c.Blend = 200, render.BlendAdd
	e.SetConfig(c)
	g.Advance(1)
	wantCount(t, "with a rate", e, 201)
	c.Mode = particle.RadiusMode
	e.SetConfig(c)
	g.Advance(0.5)
	wantCount(t, "in another mode", e, 100)
	testenv.NoAllocs(t, "SetConfig", func() { e.SetConfig(c) })
}

func TestMistakesPanicWithTheFix(t *testing.T) {
	for word, c := range map[string]particle.Config{
		"Life":    {},
		"Max is":  {Life: fixed(1), Max: 1 << 21},
		"Rate is": {Life: fixed(1), Rate: -1},
		"set Max": {Life: fixed(1), Rate: math.Inf(1)},
		"NaN":     {Life: fixed(1), Speed: fixed(math.NaN())},
	} {
		testenv.Panics(t, func() { particle.New(c) }, "particle: New", word)
	}
}
