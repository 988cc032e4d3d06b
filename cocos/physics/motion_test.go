package physics_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Chipmunk moves a body before it speeds it up, so a fall lags by half a step.
func TestFreeFall(t *testing.T) {
	freeFall(arcade(t), 1e-6)
	freeFall(chipmunk(t), 1000*2*step/2+1e-6)
}

func freeFall[B body[B]](r *rig[B], tolerance float64) {
	r.SetGravity(down)
	n, light := r.at(0, 0), r.at(50, 0)
	b := r.AddDynamic(n, ball(5))
	r.AddDynamic(light, ball(5)).SetGravityScale(0.5)
	r.run(2)
	r.Logf("fell %v", -n.Position().Y)
	r.near("height", n.Position().Y, -2000, tolerance)
	r.near("height at half gravity", light.Position().Y, -1000, tolerance)
	r.nearVec("velocity", b.Velocity(), v(0, -2000), 1e-6)
}

func TestProjectileRange(t *testing.T) {
	projectileRange(arcade(t), 0.001)
	projectileRange(chipmunk(t), 0.01)
}

func projectileRange[B body[B]](r *rig[B], tolerance float64) {
	r.SetGravity(down)
	b := r.AddDynamic(r.at(0, 0), ball(5))
	b.SetVelocity(v(800, 0).Rotate(-40))
	var was, now geom.Vec
	for now.Y >= 0 {
		r.Advance(step)
		was, now = now, b.Position()
	}
	got, want := was.Lerp(now, was.Y/(was.Y-now.Y)).X, 800*800*math.Sin(80*math.Pi/180)/1000
	r.Logf("range %v of %v", got, want)
	r.near("range", got, want, want*tolerance)
}

func TestBounceHeight(t *testing.T) {
	bounceHeight(arcade(t), 0.001)
	bounceHeight(chipmunk(t), 0.03)
}

func bounceHeight[B body[B]](r *rig[B], tolerance float64) {
	r.SetGravity(down)
	r.floor()
	b := r.AddDynamic(r.at(0, 410), made(ball(10), 0, 0.8))
	for b.Velocity().Y <= 0 {
		r.Advance(step)
	}
	top := 0.0
	for b.Velocity().Y > 0 {
		r.Advance(step)
		top = max(top, b.Position().Y-10)
	}
	r.Logf("bounced to %v of 256", top)
	r.near("height", top, 256, 256*tolerance)
	r.run(15)
	r.near("height at rest", b.Position().Y, 10, 0.2)
}

func TestMomentumIsKept(t *testing.T) { both(t, momentum, momentum) }

func momentum[B body[B]](r *rig[B]) {
	for i, bounce := range []float64{0, 1} {
		y := float64(i) * 100
		heavy, light := r.AddDynamic(r.at(0, y), made(ball(10), 0, bounce)), r.AddDynamic(r.at(100, y), made(ball(10), 0, bounce))
		heavy.SetMass(3)
		heavy.ApplyImpulse(v(600, 0))
		light.SetVelocity(v(-100, 0))
		r.run(1)
		r.nearVec("momentum", heavy.Velocity().Mul(heavy.Mass()).Add(light.Velocity()), v(500, 0), 1e-9)
		r.near("speed of parting", light.Velocity().X-heavy.Velocity().X, 300*bounce, 1e-9)
	}
}

func TestFrictionAndDampingSlowBodies(t *testing.T) { both(t, slowing, slowing) }

func slowing[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.floor()
	crate, puff := r.AddDynamic(r.at(0, 5), made(box(40, 10), 0.5, 0)), r.AddDynamic(r.at(0, 200), ball(5))
	puff.SetGravityScale(0)
	puff.SetDamping(2)
	r.run(0.5)
	crate.SetVelocity(v(400, 0))
	puff.SetVelocity(v(400, 0))
	r.run(1)
	r.near("distance slid", crate.Position().X, 400*400/(2*0.5*1000), 2)
	r.near("damped speed", puff.Velocity().X, 400*math.Exp(-2), 1e-6)
}

func TestSpeedDoesNotDependOnFrameRate(t *testing.T) { both(t, frameRates, frameRates) }

func frameRates[B body[B]](r *rig[B]) {
	for _, rate := range []int{30, 60, 144} {
		n := r.at(0, float64(rate))
		r.AddDynamic(n, ball(5)).SetVelocity(v(100, 0))
		for range 2 * rate {
			r.game.Step(1 / float64(rate))
		}
		r.near("distance", n.Position().X, 200, 100*step)
	}
}

func TestTimeCanBeScaledHeldAndStepped(t *testing.T) { both(t, timing, timing) }

func timing[B body[B]](r *rig[B]) {
	n := r.at(0, 0)
	r.AddDynamic(n, ball(5)).SetVelocity(v(120, 0))
	covers := func(what string, want float64) {
		r.Helper()
		n.SetPosition(v(0, 0))
		r.run(1)
		r.near(what, n.Position().X, want, 1e-6)
	}
	r.SetTimeScale(0.25)
	covers("at a quarter", 30)
	r.SetTimeScale(-1)
	covers("at -1", 0)
	r.scene.SetTimeScale(-1)
	covers("at -1 of -1", 0)
	r.SetTimeScale(1)
	covers("on a clock that rewinds", 0)
	r.scene.SetTimeScale(2)
	covers("on a fast clock", 240)
	r.Pause()
	covers("paused", 0)
	r.Advance(2.5 * step)
	r.near("by hand", n.Position().X, 2, 1e-6)
	r.Resume()
	r.SetTimeScale(1e12)
	r.game.Tick() // must not hang
}

func TestBulletsStopAtThinWalls(t *testing.T) {
	bullets(arcade(t), func(*physics.Body) {})
	bullets(chipmunk(t), func(b *rigid.Body) { b.SetBullet(true) })
}

func bullets[B body[B]](r *rig[B], arm func(B)) {
	r.AddStatic(r.at(-5000.5, 0), box(1, 1e6))
	r.AddStatic(r.at(5000, 0), collide.Segment(v(0, -5e5), v(0, 5e5)))
	var shots []B
	for i := range 240 {
		shape := []collide.Shape{ball(2), box(8, 2), ball(0.25)}[i%3]
		shape.Filter = collide.Filter{Category: 2, Mask: new(collide.Bits(1))}
		n := r.at(float64(i)*1.37, 0)
		n.SetRotation(float64(i * 7))
		b := r.AddDynamic(n, shape)
		arm(b)
		b.SetVelocity(v(20000, 0).Rotate(float64(i%2*180 + i%5*12)))
		shots = append(shots, b)
	}
	hits := count(r)
	for range 60 {
		r.game.Tick()
		for i, b := range shots {
			if x := b.Position().X; math.Abs(x) > 5000 {
				r.Fatalf("shot %d is at %v, past the wall", i, x)
			}
		}
	}
	r.near("a head-on shot's place", shots[0].Position().X, 4998, 0.2)
	r.nearVec("its velocity", shots[0].Velocity(), v(0, 0), 1e-6)
	if hits.begins < len(shots) {
		r.Errorf("%d hits, want at least %d", hits.begins, len(shots))
	}
}

func TestRunnerNeverSnagsOnTiles(t *testing.T) {
	runner(arcade(t), func(*physics.Body) {})
	runner(chipmunk(t), func(b *rigid.Body) { b.SetFixedRotation(true) })
}

func runner[B body[B]](r *rig[B], upright func(B)) {
	r.SetGravity(down)
	r.AddStatic(r.at(0, 0), tiles(-502, 502)...)
	for _, tile := range tiles(0, 510) { // and the other half as a body each
		r.AddStatic(r.at(0, 0), tile)
	}
	for _, c := range []struct {
		shape collide.Shape
		speed float64
	}{{box(12, 20), 240}, {ball(10), 311}, {box(16, 20), -960}} {
		start := math.Copysign(8000, -c.speed)
		b := r.AddDynamic(r.at(start, 10), c.shape)
		upright(b)
		for tick := 1.0; math.Abs(b.Position().X-start) < 16000; tick++ {
			b.SetVelocity(v(c.speed, b.Velocity().Y))
			r.game.Tick()
			if at := b.Position(); math.Abs(at.X-start-c.speed*tick/60) > 1e-6 || math.Abs(at.Y-10) > 0.2 {
				r.Fatalf("at speed %v the runner is at %v after %v ticks", c.speed, at, tick)
			}
		}
		b.Remove()
	}
}

func TestOneWayFloorsHoldOnlyFromAbove(t *testing.T) { both(t, oneWays, oneWays) }

func oneWays[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	row := tiles(-3, 30)
	for i := range row {
		row[i].OneWay = true
	}
	r.AddStatic(r.at(0, 0), row...)
	b, short := r.AddDynamic(r.at(3, -60), box(20, 20)), r.AddDynamic(r.at(300, -60), box(20, 20))
	b.SetVelocity(v(0, 500))
	short.SetVelocity(v(0, 330))
	r.run(2)
	b.SetVelocity(v(100, 0))
	r.run(2)
	r.nearVec("position", b.Position(), v(203, 10), 1)
	if short.Position().Y > -100 {
		r.Errorf("a jump that fell short ended at %v", short.Position())
	}
}

func TestPyramidStands(t *testing.T) {
	t.Parallel()
	pyramid(arcade(t), 5)
	pyramid(chipmunk(t), 60)
}

func pyramid[B body[B]](r *rig[B], seconds float64) {
	r.SetGravity(down)
	r.floor()
	var crates []B
	var starts []geom.Vec
	for row := range 20 {
		for i := range 20 - row {
			at := v(float64(i)*32+float64(row)*16, 15+float64(row)*30)
			crates, starts = append(crates, r.AddDynamic(r.at(at.X, at.Y), made(box(30, 30), 0.8, 0))), append(starts, at)
		}
	}
	r.run(seconds)
	worst := 0.0
	for i, b := range crates {
		worst = max(worst, b.Position().Dist(starts[i]))
	}
	r.Logf("the furthest crate moved %v", worst)
	r.near("the furthest move", worst, 0, 3)
}

func TestConcaveShapesAndChainsHoldThings(t *testing.T) { both(t, hollows, hollows) }

func hollows[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.AddStatic(r.at(0, 0), collide.Polygon(v(-30, 60), v(-30, -20), v(30, -20), v(30, 60), v(20, 60), v(20, 0), v(-20, 0), v(-20, 60)))
	r.AddStatic(r.at(200, 0), collide.Chain(v(-50, 100), v(0, 0), v(50, 100)))
	inCup, inVee := r.AddDynamic(r.at(0, 100), box(10, 10), collide.Box(geom.R(-8, 5, 16, 4))), r.AddDynamic(r.at(220, 120), ball(10))
	r.run(4)
	r.nearVec("in the cup", inCup.Position(), v(0, 5), 0.2)
	r.nearVec("in the vee", inVee.Position(), v(200, 10*math.Sqrt(5)), 0.5)
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) { both(t, refusals, refusals) }

func refusals[B body[B]](r *rig[B]) {
	b, nan := r.AddDynamic(r.at(0, 0), ball(1)), math.NaN()
	testenv.Panics(r, func() { r.AddStatic(r.at(0, 0), ball(1), ball(-1)) }, "AddStatic", "shape 1", "radius is -1")
	testenv.Panics(r, func() { b.SetShapes(collide.Polygon(v(0, 0), v(9, 9), v(9, 0), v(0, 9))) }, "crosses itself")
	testenv.Panics(r, func() { b.SetMass(0) }, "SetMass", "mass is 0")
	testenv.Panics(r, func() { b.SetMass(math.Inf(1)) }, "mass is +Inf")
	testenv.Panics(r, func() { b.SetVelocity(v(nan, 0)) }, "SetVelocity", "NaN")
	testenv.Panics(r, func() { b.SetDamping(-1) }, "rate is -1")
	testenv.Panics(r, func() { b.SetKind(9) }, "no kind 9")
	testenv.Panics(r, func() { r.SetGravity(v(0, nan)) }, "SetGravity", "NaN")
	testenv.Panics(r, func() { r.Advance(-1) }, "Advance", "-1")
	testenv.Panics(r, func() { r.RayCast(v(nan, 0), v(0, 0), collide.Query{}) }, "RayCast", "NaN")
	testenv.Panics(r, func() { r.AddDynamic(r.scene, ball(1)) }, "its own world")
	testenv.Panics(r, func() { r.AddDynamic(nil, ball(1)) }, "node")
	b.SetVelocity(v(60, 0))
	r.run(1)
	r.nearVec("position after all that", b.Position(), v(60, 0), 1e-6)
}
