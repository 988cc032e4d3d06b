package rigid

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/portable"
)

// swing returns the state of two bodies that a constraint has joined for two seconds.
func swing(dt float64, join func(ends) *cp.Constraint) [6]float64 {
	space := cp.NewSpace()
	space.SetGravity(cp.Vector{Y: -100})
	a, b := space.AddBody(cp.NewBody(3, 900)), space.AddBody(cp.NewBody(1, 400))
	b.SetPosition(cp.Vector{X: 50, Y: 10})
	b.SetAngle(0.7)
	b.SetVelocity(5, 30)
	a.SetAngularVelocity(2)
	space.AddConstraint(join(ends{a, b, cp.Vector{X: 4, Y: -7}, cp.Vector{X: 60}, cp.Vector{X: -3, Y: 9}}))
	for range int(2 / dt) {
		space.Step(dt)
	}
	return [...]float64{a.Position().X, a.Position().Y, a.Angle(), b.Position().X, b.Position().Y, b.Angle()}
}

func TestPortableJointsMoveAsChipmunksOwnDo(t *testing.T) {
	type maker = func(ends) *cp.Constraint
	joints := map[string][2]maker{ // Chipmunk's, and ours if that is made another way
		"pivot":   {pivot},
		"pin":     {func(e ends) *cp.Constraint { return cp.NewPinJoint(e.a, e.b, e.onA, e.onB) }},
		"slide":   {func(e ends) *cp.Constraint { return cp.NewSlideJoint(e.a, e.b, e.onA, e.onB, 10, 30) }},
		"groove":  {func(e ends) *cp.Constraint { return cp.NewGrooveJoint(e.a, e.b, e.onA, e.toA, e.onB) }},
		"gear":    {func(e ends) *cp.Constraint { return cp.NewGearJoint(e.a, e.b, 0, 2) }},
		"ratchet": {func(e ends) *cp.Constraint { return cp.NewRatchetJoint(e.a, e.b, 0, 0.3) }},
		"limit":   {func(e ends) *cp.Constraint { return cp.NewRotaryLimitJoint(e.a, e.b, -0.2, 0.2) }},
		"motor":   {func(e ends) *cp.Constraint { return cp.NewSimpleMotor(e.a, e.b, 3) }},
		"spring": {
			func(e ends) *cp.Constraint { return cp.NewDampedSpring(e.a, e.b, e.onA, e.onB, 30, 20, 1.5) },
			func(e ends) *cp.Constraint {
				return newLinearSpring(e, 1.5, func(length float64) float64 { return 20 * (30 - length) })
			},
		},
		"rotary spring": {
			func(e ends) *cp.Constraint { return cp.NewDampedRotarySpring(e.a, e.b, -0.1, 5000, 300) },
			func(e ends) *cp.Constraint {
				return newRotarySpring(e, 300, func(angle float64) float64 { return 5000 * (0.1 - angle) })
			},
		},
	}
	for name, makers := range joints {
		if makers[1] == nil {
			makers[1] = makers[0]
		}
		for _, dt := range []float64{1.0 / 120, 1.0 / 30} {
			want, got := swing(dt, makers[0]), swing(dt, func(e ends) *cp.Constraint {
				c := makers[1](e)
				evenOutJoint(c, dt)
				return c
			})
			for i := range want {
				if !(math.Abs(got[i]-want[i]) < 1e-8) {
					t.Errorf("%s, in steps of %v: the bodies end at %v, want %v", name, dt, got, want)
					break
				}
			}
		}
	}
}

// pile drops crates that fall asleep, are woken, and are removed as they touch. It returns the tree.
func pile(t *testing.T, bias float64) string {
	scene := node.NewScene()
	game := cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error { d.RunWithScene(scene); return nil }})
	w := NewWorld(scene, Options{Gravity: geom.V(0, -1000), SleepAfter: 0.3, Step: 1.0 / 60})
	if bias != 0 {
		w.overrideContactBias(bias)
	}
	at := func(x, y float64) *node.Node {
		n := node.New()
		n.SetPosition(geom.V(x, y))
		scene.AddChild(n)
		return n
	}
	w.AddStatic(at(0, 0), collide.Box(geom.R(-500, -50, 1000, 50)))
	for i := range 30 {
		crate := w.AddDynamic(at(float64(i%4*13), 100), collide.Box(geom.R(-10, -10, 20, 20)))
		if i%7 == 6 {
			crate.OnContactBegin(func(*Contact) { crate.Remove() })
		}
		game.Advance(float64(i%3) * 0.7)
	}
	return game.Dump()
}

func TestPreparingContactsAgainChangesNothingButTheirBias(t *testing.T) {
	bias := 1 - portable.Pow(unmended(overlapLeft), 1.0/60)
	want := pile(t, 0)
	if got := pile(t, bias); got != want {
		t.Errorf("with the same bias the pile is\n%s\nwant\n%s", got, want)
	}
	if pile(t, bias+1e-15) == want {
		t.Error("another bias changes nothing")
	}
}

// BenchmarkPortability gives the time of a step as a ratio to that of Chipmunk's own way. The two take turns.
func BenchmarkPortability(b *testing.B) {
	const dt = 1.0 / 120
	chain := func(join func(ends) *cp.Constraint) func() {
		space := cp.NewSpace()
		space.SetGravity(cp.Vector{Y: -100})
		last := space.StaticBody
		for i := range 200 {
			next := space.AddBody(cp.NewBody(1, 100))
			next.SetPosition(cp.Vector{X: float64(10 * (i + 1))})
			space.AddConstraint(join(ends{a: last, b: next, onA: cp.Vector{X: 4}, onB: cp.Vector{X: -6}}))
			last = next
		}
		return func() { space.Step(dt) }
	}
	heap := func(override bool) func() {
		scene := node.NewScene()
		game := cocostest.New(b, cocos.App{OnLaunch: func(d *cocos.Director) error { d.RunWithScene(scene); return nil }})
		w := NewWorld(scene, Options{Gravity: geom.V(0, -1000)})
		if override {
			w.overrideContactBias(1 - portable.Pow(unmended(overlapLeft), dt))
		}
		w.AddStatic(node.AddAt(scene, node.New(), geom.Vec{}), collide.Box(geom.R(-500, -50, 2000, 50)))
		for i := range 200 {
			w.AddDynamic(node.AddAt(scene, node.New(), geom.V(float64(i/5*25), float64(i%5*20))), collide.Box(geom.R(0, 0, 20, 20)))
		}
		return game.Tick
	}
	for name, steps := range map[string][2]func(){
		"contacts": {heap(false), heap(true)},
		"pins": {chain(pivot), chain(func(e ends) *cp.Constraint {
			c := pivot(e)
			evenOutJoint(c, dt)
			return c
		})},
		"springs": {
			chain(func(e ends) *cp.Constraint { return cp.NewDampedSpring(e.a, e.b, e.onA, e.onB, 5, 500, 2) }),
			chain(func(e ends) *cp.Constraint {
				return newLinearSpring(e, 2, func(length float64) float64 { return 500 * (5 - length) })
			}),
		},
	} {
		b.Run(name, func(b *testing.B) {
			// The second of two like steps is the faster, so each is first in turn.
			var ratios [2][]float64
			for b.Loop() {
				for first := range 2 {
					var took [2]time.Duration
					for _, i := range [...]int{first, 1 - first} {
						start := time.Now()
						steps[i]()
						took[i] = time.Since(start)
					}
					ratios[first] = append(ratios[first], float64(took[1])/float64(took[0]))
				}
			}
			b.ReportMetric(math.Sqrt(median(ratios[0])*median(ratios[1])), "x-chipmunk")
		})
	}
}

func median(numbers []float64) float64 { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }
