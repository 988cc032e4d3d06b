package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/shape"
)

// jointCard builds one contraption round a point.
type jointCard struct {
	name  string
	build func(center geom.Vec)
}

func (w *workshop) cards() []jointCard {
	const red, green, blue, yellow, violet = 0xf0626b, 0x63c88a, 0x5fb4f0, 0xffd166, 0xb592f0
	by := func(p geom.Vec, x, y float64) geom.Vec { return p.Add(geom.V(x, y)) }
	slot := shape.Style{Stroke: night, Width: 8, Round: true}
	return []jointCard{
		{"Pin", func(c geom.Vec) {
			shoulder, elbow := by(c, 0, 30), by(c, 32, 30)
			upper, lower := w.addBar("upper arm", shoulder, elbow, red), w.addBar("lower arm", elbow, by(c, 64, 30), yellow)
			rigid.Pin(nil, upper, shoulder)
			rigid.Pin(upper, lower, elbow)
		}},
		{"Distance", func(c geom.Vec) {
			nail, at := w.addNail(by(c, 0, 34)), by(c, -50, -4)
			w.ropes = append(w.ropes, rigid.Distance(nil, w.addBall("pendulum", at, green), nail, at))
		}},
		{"Limit", func(c geom.Vec) {
			nail, at := w.addNail(by(c, 0, 34)), by(c, 40, 26)
			w.ropes = append(w.ropes, rigid.Limit(nil, w.addBall("tethered", at, blue), nail, at, 0, 62))
		}},
		{"Spring", func(c geom.Vec) {
			at := by(c, 0, 20)
			ball := w.addBall("sprung", at, violet)
			for _, x := range []float64{-70, 70} {
				coil := rigid.SpringOptions{Stiffness: 45, Damping: 0.2, Length: new(45.0)}
				w.springs = append(w.springs, rigid.Spring(nil, ball, w.addNail(by(c, x, 16)), at, coil))
			}
		}},
		{"Groove", func(c geom.Vec) {
			from, to := by(c, -60, 30), by(c, 60, 10)
			w.fittings.Line(from, to, slot)
			rigid.Groove(nil, w.addBar("slider", from, by(from, 0, -40), blue), from, to, from)
		}},
		{"Rotary spring", func(c geom.Vec) {
			foot := by(c, 0, -32)
			stalk := w.addBar("stalk", foot, by(c, 0, 28), green)
			rigid.Pin(nil, stalk, foot)
			rigid.RotarySpring(nil, stalk, 2400, 15)
			stalk.SetAngularVelocity(500)
		}},
		{"Rotary limit", func(c geom.Vec) {
			hinge := by(c, -30, 0)
			w.fittings.Arc(hinge, 64, -30, 60, shape.Style{Fill: slate})
			lever := w.addBar("lever", hinge, by(c, 36, 0), yellow)
			rigid.Pin(nil, lever, hinge)
			rigid.RotaryLimit(nil, lever, -30, 30)
		}},
		{"Ratchet", func(c geom.Vec) {
			wheel := w.addCog("ratchet", c, 15, red)
			wheel.SetDamping(2)
			w.fittings.Line(by(c, 56, -18), by(c, 33, -2), shape.Style{Stroke: mist, Width: 5, Round: true})
			rigid.Ratchet(nil, wheel, 24)
		}},
		{"Gear", func(c geom.Vec) {
			large, small := w.addCog("large cog", by(c, -18, 0), 16, violet), w.addCog("small cog", by(c, 31, 0), 8, green)
			small.Node().AsNode().SetRotation(22.5)
			rigid.Gear(large, small, -2)
			large.SetAngularVelocity(200)
		}},
		{"Motor", func(c geom.Vec) {
			axle, crank, end := by(c, -48, 0), by(c, -32, 0), by(c, 40, 0)
			w.fittings.Line(by(c, 4, 0), by(c, 44, 0), slot)
			wheel, rod := w.addCog("motor", axle, 14, blue), w.addBar("rod", crank, end, yellow)
			rigid.Pin(wheel, rod, crank)
			rigid.Groove(nil, rod, by(c, 0, 0), by(c, 50, 0), end)
			rigid.Motor(nil, wheel, 150).SetMaxForce(60000)
		}},
		{"Fixed", func(c geom.Vec) {
			hinge, end := by(c, 0, 28), by(c, -46, 0)
			handle := w.addBar("handle", hinge, end, green)
			across := end.Sub(hinge).Unit().Rotate(90).Mul(14)
			rigid.Pin(nil, handle, hinge)
			rigid.Fixed(handle, w.addBar("head", end.Add(across), end.Sub(across), red), end)
		}},
		{"Breakable", func(c geom.Vec) {
			nail, at := w.addNail(by(c, 0, 34)), by(c, 0, -18)
			w.ropes = append(w.ropes, nil)
			w.hangFragile(w.addBall("fragile", at, yellow), nail, at, len(w.ropes)-1)
		}},
	}
}

// hangFragile hangs a ball on one of the ropes, and again soon after each time it snaps.
func (w *workshop) hangFragile(ball *rigid.Body, nail, at geom.Vec, rope int) {
	ball.Teleport(at)
	ball.SetVelocity(geom.Vec{})
	w.ropes[rope] = rigid.Limit(nil, ball, nail, at, 0, nail.Dist(at))
	w.ropes[rope].SetBreakForce(7000)
	w.ropes[rope].OnBreak(func() {
		w.ScheduleOnce(2.5, func() { w.hangFragile(ball, nail, at, rope) })
	})
}
