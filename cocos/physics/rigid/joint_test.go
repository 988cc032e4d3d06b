package rigid_test

import (
	"math"
	"runtime"
	"testing"
	"weak"

	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestPendulumPeriod(t *testing.T) {
	const length, swing = 200, 5 / degrees
	r := newRig(t, falling)
	at := v(0, -length).Rotate(swing * degrees)
	bob := r.crate(at.X, at.Y)
	rigid.Distance(nil, bob, v(0, 0), at)
	got, want := r.period(func() float64 { return bob.Position().X }), 2*math.Pi*math.Sqrt(length/1000.0)*(1+swing*swing/16)
	t.Logf("period %v of %v", got, want)
	r.near("period", got, want, want*0.001)
}

func TestSpringPeriods(t *testing.T) {
	r := newRig(t, rigid.Options{})
	weight, wheel := r.crate(120, 0), r.crate(0, 300)
	rigid.Spring(nil, weight, v(0, 0), weight.Position(), rigid.SpringOptions{Stiffness: 100, Length: new(100.0)})
	r.near("period", r.period(func() float64 { return weight.Position().X - 100 }), 2*math.Pi/10, 0.001)

	wheel.Node().AsNode().SetRotation(40)
	rigid.RotarySpring(nil, wheel, 100, 0)
	wheel.SetAngularVelocity(100)
	r.near("rotary period", r.period(func() float64 { return angleOf(wheel) - 40 }), 2*math.Pi*math.Sqrt(wheel.Moment()/(100*degrees)), 0.001)
}

func TestJointsHoldPoints(t *testing.T) {
	r := newRig(t, rigid.Options{Gravity: v(0, -1000), Damping: 3})
	door, roped, bead, shelf := r.crate(30, 0), r.crate(220, 0), r.crate(400, 0), r.crate(620, 0)
	hinge := rigid.Pin(nil, door, v(0, 0))
	rigid.Limit(nil, roped, v(200, 0), roped.Position(), 0, 80)
	rigid.Groove(nil, bead, v(400, 0), v(450, -50), bead.Position())
	shelf.Node().AsNode().SetRotation(15)
	rigid.Fixed(r.AddStatic(r.at(600, 0)), shelf, v(610, 0))
	r.run(8)
	r.lies(door, v(0, -30), 90, 0.01)
	r.lies(roped, v(200, -80), 0, 0.1)
	r.lies(bead, v(450, -50), 0, 0.1)
	r.lies(shelf, v(620, 0), 15, 0.01)
	r.near("the hinge's load", hinge.Force(), 1000, 1)
	if a, b := hinge.Anchors(); a != v(0, 0) || b.Len() > 0.01 {
		t.Errorf("anchors = %v and %v, want both at the origin", a, b)
	}
}

func TestJointsHoldAngles(t *testing.T) {
	r := newRig(t, rigid.Options{})
	driver, driven, lever, pawl := r.crate(0, 0), r.crate(100, 0), r.crate(200, 0), r.crate(300, 0)
	driven.Node().AsNode().SetRotation(10)
	motor := rigid.Motor(nil, driver, 90)
	rigid.Gear(driver, driven, -2)
	rigid.RotaryLimit(nil, lever, -10, 30)
	rigid.Ratchet(nil, pawl, 20)
	lever.SetAngularVelocity(50)
	pawl.SetAngularVelocity(50)
	r.run(1)
	r.near("the driver", angleOf(driver), 90, 1)
	r.near("the driven wheel", angleOf(driven), 10-2*angleOf(driver), 0.1)
	r.near("the pawl", angleOf(pawl), 50, 0.1)
	motor.SetSpeed(-motor.Speed())
	turn := func(torque float64) {
		for range 120 {
			lever.ApplyTorque(torque)
			pawl.ApplyTorque(-200)
			r.game.Tick()
		}
	}
	turn(200)
	r.near("the lever", angleOf(lever), 30, 0.5)
	turn(-200)
	r.near("the lever, back", angleOf(lever), -10, 0.5)
	r.near("the pawl, back", angleOf(pawl), 40, 0.5)
	r.near("the driver's speed", driver.AngularVelocity(), -90, 0.01)

	weak := r.crate(400, 0)
	rigid.Motor(nil, weak, 1e6).SetMaxForce(weak.Moment())
	r.run(1)
	r.near("a weak motor's speed", weak.AngularVelocity(), degrees, 1e-6)
}

func TestJointBreaksUnderItsLimit(t *testing.T) {
	r := newRig(t, falling)
	b, breaks := r.crate(0, 0), 0
	j := rigid.Pin(nil, b, v(0, 10))
	j.SetBreakForce(1500)
	j.OnBreak(func() { breaks++; j.Remove() })
	r.run(1)
	r.lies(b, v(0, 0), 0, 0.01)
	b.SetMass(2)
	r.run(1)
	if breaks != 1 || !j.Removed() || b.Position().Y > -400 {
		t.Errorf("%d breaks, removed %v, and the body at %v", breaks, j.Removed(), b.Position())
	}
}

func TestJoinedBodiesCollideOnlyOnRequest(t *testing.T) {
	r := newRig(t, rigid.Options{})
	a, b := r.crate(0, 0), r.crate(5, 0)
	j := rigid.Limit(a, b, a.Position(), b.Position(), 0, 100)
	r.run(1)
	r.lies(b, v(5, 0), 0, 1e-9)
	j.SetCollide(true)
	r.run(2)
	r.near("their distance", a.Position().Dist(b.Position()), 20, 0.2)
}

func TestDragPullsABodyAlong(t *testing.T) {
	r := newRig(t, falling)
	b := r.crate(0, 0)
	drag := rigid.Drag(b, b.Position())
	drag.MoveTo(v(100, 50))
	r.run(1)
	r.lies(b, v(100, 50), 0, 0.01)
}

func TestJointWaitsForBothNodesAndKeepsNeitherAlive(t *testing.T) {
	r := newRig(t, falling)
	hook, weight := r.AddStatic(r.at(0, 0)), r.crate(0, -50)
	rigid.Distance(hook, weight, v(0, 0), v(0, -50))
	for _, b := range []*rigid.Body{weight, hook} {
		weight.Node().AsNode().SetParked(true)
		b.Node().AsNode().SetParked(true)
		r.run(0.5)
		weight.Node().AsNode().SetParked(false)
		b.Node().AsNode().SetParked(false)
		r.run(0.5)
		r.lies(weight, v(0, -50), 0, 0.01)
	}
	gone := weak.Make(hook.Node().AsNode())
	hook.Node().AsNode().RemoveFromParent()
	r.run(0.5)
	runtime.GC()
	if gone.Value() != nil || weight.Position().Y > -150 {
		t.Errorf("the hook is reachable: %v; the weight is at %v", gone.Value() != nil, weight.Position())
	}
}

func TestJointsThatCannotActDoNoHarm(t *testing.T) {
	r := newRig(t, falling)
	upright := r.crate(0, 0)
	rigid.Fixed(nil, upright, v(0, 0))
	rigid.Motor(nil, upright, 90)
	rigid.Pin(nil, r.floor(), v(0, 0))
	r.run(0.1)
	upright.SetFixedRotation(true)
	angle := angleOf(upright)
	r.run(1)
	r.near("angle", angleOf(upright), angle, 0.5)
}

func TestBadJointsAreRefusedWithTheirCause(t *testing.T) {
	r := newRig(t, falling)
	a, b, o := r.crate(0, 0), r.crate(50, 0), v(0, 0)
	testenv.Panics(t, func() { rigid.Pin(a, a, o) }, "Pin", "both ends")
	testenv.Panics(t, func() { rigid.Pin(nil, nil, o) }, "both ends")
	testenv.Panics(t, func() { rigid.Pin(a, newRig(t, falling).crate(0, 0), o) }, "different worlds")
	testenv.Panics(t, func() { rigid.Pin(a, b, v(math.NaN(), 0)) }, "NaN")
	testenv.Panics(t, func() { rigid.Distance(a, b, o, o) }, "use Pin")
	testenv.Panics(t, func() { rigid.Limit(a, b, o, o, 5, 4) }, "longest is 4")
	testenv.Panics(t, func() { rigid.Spring(a, b, o, o, rigid.SpringOptions{}) }, "Stiffness is 0")
	testenv.Panics(t, func() { rigid.Groove(a, b, o, o, o) }, "slot is 0")
	testenv.Panics(t, func() { rigid.Gear(a, b, 0) }, "ratio is 0")
	testenv.Panics(t, func() { rigid.Ratchet(a, b, 0) }, "tooth is 0")
	testenv.Panics(t, func() { a.SetMoment(-1) }, "moment is -1")
}

func TestMovingAHookWakesWhatHangsFromIt(t *testing.T) {
	r := newRig(t, rigid.Options{Gravity: falling.Gravity, SleepAfter: 0.2})
	hook, crate := r.AddStatic(r.at(0, 100)), r.crate(0, 0)
	rigid.Distance(hook, crate, hook.Position(), crate.Position())
	r.run(1)
	if !crate.Sleeping() {
		t.Fatal("the crate is awake")
	}
	hook.Teleport(v(0, 150))
	r.run(2)
	r.lies(crate, v(0, 50), 0, 0.5)
}
