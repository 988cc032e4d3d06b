package rigid_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

const degrees = 180 / math.Pi

func TestMassIsSpreadOverTheShapes(t *testing.T) {
	r := newRig(t, rigid.Options{})
	for _, c := range []struct {
		shapes []collide.Shape
		center geom.Vec
		moment float64
	}{
		{[]collide.Shape{collide.Box(geom.R(0, 0, 30, 10))}, v(15, 5), 1000.0 / 12},
		{[]collide.Shape{collide.Circle(v(3, 4), 10)}, v(3, 4), 50},
		{[]collide.Shape{collide.Segment(v(0, 0), v(12, 0))}, v(6, 0), 12},
		{[]collide.Shape{collide.Circle(v(0, 0), 2), collide.Circle(v(20, 0), 2)}, v(10, 0), 102},
		{[]collide.Shape{collide.Polygon(v(0, 0), v(12, 0), v(12, 6), v(6, 6), v(6, 12), v(0, 12))}, v(5, 5), 22},
	} {
		b := r.AddDynamic(r.at(0, 0), c.shapes...)
		b.SetMass(2)
		r.near("moment", b.Moment(), 2*c.moment, 1e-9)
		b.SetAngularVelocity(90)
		r.run(1)
		r.near("the centre's distance", b.CenterOfMass().Dist(c.center), 0, 1e-9)
		r.lies(b, c.center.Sub(c.center.Rotate(90)), 90, 1e-9)
		b.Remove()
	}
}

func TestForcesLastATickAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{30, 60, 240} {
		r := newRig(t, rigid.Options{})
		b := r.crate(0, 0)
		b.SetMass(2)
		b.SetMoment(50)
		for range rate {
			b.ApplyForce(v(100, 0))
			b.ApplyTorque(25)
			b.ApplyForceAt(v(0, -10), b.Position().Add(v(5, 0)))
			r.game.Step(1 / float64(rate))
		}
		r.run(0.5)
		r.near("velocity", b.Velocity().Dist(v(50, -5)), 0, 1e-9)
		r.near("spin", b.AngularVelocity(), 1.5*degrees, 1e-9)
	}
}

func TestImpulseOffCentreSpinsEvenBeforeEntering(t *testing.T) {
	r := newRig(t, rigid.Options{})
	for i, parked := range []bool{false, true} {
		n := r.at(0, 100*float64(i))
		n.SetParked(parked)
		b := r.AddDynamic(n, collide.Circle(v(10, 10), 10))
		b.ApplyImpulseAt(v(5, 0), n.Position().Add(v(10, 20)))
		n.SetParked(false)
		r.game.Tick()
		r.near("spin", b.AngularVelocity(), degrees, 1e-9)
		r.near("speed", b.Velocity().X, 5, 1e-9)
	}
}

func TestActionTurnsAPaddleThatThrowsABall(t *testing.T) {
	r := newRig(t, rigid.Options{})
	paddle := r.at(0, 0)
	r.AddKinematic(paddle, collide.Box(geom.R(0, -5, 100, 10)))
	b := r.AddDynamic(r.at(80, -15), collide.Circle(v(0, 0), 5))
	r.game.Tick()
	paddle.RunAction(action.RotateBy(0.1, 10))
	r.run(0.5)
	r.near("the paddle's angle", paddle.Rotation(), 10, 1e-9)
	r.near("the ball's speed", b.Velocity().Len(), 80*100/degrees, 6)
}

func TestStillBodiesSleepUntilDisturbed(t *testing.T) {
	for name, disturb := range map[string]func(r *rig, floor, b *rigid.Body){
		"impulse":       func(_ *rig, _, b *rigid.Body) { b.ApplyImpulse(v(0, 100)) },
		"force":         func(_ *rig, _, b *rigid.Body) { b.ApplyForce(v(0, 100)) },
		"wake":          func(_ *rig, _, b *rigid.Body) { b.Wake() },
		"gravity":       func(r *rig, _, _ *rigid.Body) { r.SetGravity(v(0, 10)) },
		"floor moved":   func(_ *rig, floor, _ *rigid.Body) { floor.Teleport(v(0, -100)) },
		"floor removed": func(_ *rig, floor, _ *rigid.Body) { floor.Remove() },
		"blow":          func(r *rig, _, _ *rigid.Body) { r.crate(0, 52).SetVelocity(v(0, -200)) },
	} {
		r := newRig(t, rigid.Options{Gravity: v(0, -1000), SleepAfter: 0.3})
		floor, low, high := r.floor(), r.crate(0, 10), r.crate(0, 30)
		ends := 0
		high.OnContactEnd(func(c *rigid.Contact) {
			if c.Other == low {
				ends++
			}
		})
		r.run(0.2)
		ends = 0
		r.run(2)
		if ends > 0 || !low.Sleeping() || !high.Sleeping() {
			t.Fatal("a still stack is awake, or lost a contact")
		}
		disturb(r, floor, low)
		for i := 0; i < 6 && high.Sleeping(); i++ {
			r.Advance(1.0 / 120)
		}
		if low.Sleeping() || high.Sleeping() || ends > 0 {
			t.Errorf("%s: asleep %v and %v, with %d ends", name, low.Sleeping(), high.Sleeping(), ends)
		}
	}
}

func TestCallbacksMayDoAnythingToSleepingPiles(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	r := newRig(t, rigid.Options{Gravity: v(0, -1000), SleepAfter: 0.05})
	r.floor()
	var bodies []*rigid.Body
	for i := range 60 {
		bodies = append(bodies, r.crate(float64(i%20)*45-450, 10+20*float64(i/20)))
	}
	meddle := func() {
		b, other := bodies[random.IntN(len(bodies))], bodies[random.IntN(len(bodies))]
		switch n := b.Node().AsNode(); random.IntN(9) {
		case 0:
			n.SetParked(!n.Parked())
		case 1:
			b.ApplyImpulseAt(v(0, 50), b.Position().Add(v(3, 0)))
		case 2:
			b.Teleport(v(random.Float64()*900-450, 80))
		case 3:
			b.SetKind([]collide.Kind{collide.Static, collide.Kinematic, collide.Dynamic, collide.Dynamic}[random.IntN(4)])
		case 4:
			b.SetShapes(b.Shapes()...)
		case 5:
			n.SetScale(0.8 + 0.2*random.Float64())
		case 6:
			b.SetFixedRotation(random.IntN(2) == 0)
		case 7:
			if b != other {
				rigid.Fixed(b, other, b.Position()).SetBreakForce(1500)
			}
		default:
			b.SetMass(1 + random.Float64())
		}
	}
	open, budget, slept := 0, 0, 0
	meddleIn := func(change int) func(*rigid.Contact) {
		return func(*rigid.Contact) {
			open += change
			if budget > 0 {
				budget--
				meddle()
			}
		}
	}
	r.OnContactBegin(meddleIn(1))
	r.OnContactEnd(meddleIn(-1))
	for range 150 {
		budget = 4
		bodies[random.IntN(len(bodies))].Teleport(v(random.Float64()*900-450, 70))
		r.run(0.4)
		if bodies[random.IntN(len(bodies))].Sleeping() {
			slept++
		}
	}
	budget = 0
	r.scene.RemoveAllChildren()
	if open != 0 || slept == 0 {
		t.Errorf("%d contacts never ended, and a sleeper was seen %d times", open, slept)
	}
}

func TestForcesDoNotPileUpWhileABodyIsHeld(t *testing.T) {
	r := newRig(t, rigid.Options{})
	b := r.crate(0, 0)
	n := b.Node().AsNode()
	for _, way := range []struct{ hold, free func() }{
		{r.Pause, r.Resume},
		{func() { n.SetParked(true) }, func() { n.SetParked(false) }},
	} {
		b.SetVelocity(v(0, 0))
		way.hold()
		for range 60 {
			b.ApplyForce(v(60, 0))
			r.game.Tick()
		}
		way.free()
		b.ApplyForce(v(60, 0))
		r.game.Tick()
		r.near("speed", b.Velocity().X, 1, 1e-9)
	}
}

func TestShapesRestOnSegmentsAndBoxes(t *testing.T) {
	for _, ground := range []collide.Shape{collide.Segment(v(-99, 0), v(99, 0)), collide.Box(geom.R(-99, -9, 198, 9))} {
		for _, shape := range []collide.Shape{
			collide.Circle(v(0, 10), 10), collide.Box(geom.R(-10, 0, 20, 20)),
			collide.Chain(v(-10, 20), v(-10, 0), v(10, 0), v(10, 20)),
		} {
			r := newRig(t, falling)
			r.AddStatic(r.scene, ground)
			b := r.AddDynamic(r.at(0, 20), shape)
			r.run(2)
			r.lies(b, v(0, 0), 0, 1)
		}
	}
}
