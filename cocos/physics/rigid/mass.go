package rigid

import (
	"cmp"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// Mass returns the mass, at first 1.
func (b *Body) Mass() float64 { return b.mass }

// SetMass sets the mass, which is spread evenly over the body's solid shapes.
func (b *Body) SetMass(mass float64) {
	b.checkInertia("SetMass", "the mass", mass)
	b.mass = mass
	b.commit()
}

// checkInertia refuses a number whose square would overflow or vanish in the solver.
func (b *Body) checkInertia(call, what string, got float64) {
	b.world.core.Positive(call, what, got)
	b.world.core.Require(got >= 1e-30 && got <= 1e30, call, what, got, "from 1e-30 to 1e30")
}

// Moment returns the moment of inertia about the centre of mass. Unless it has been set,
// it comes from the mass and the shapes, once the node has been active.
func (b *Body) Moment() float64 {
	b.core.Sync()
	return b.knownMoment()
}

func (b *Body) knownMoment() float64 { return cmp.Or(b.moment, b.mass*b.spread) }

// SetMoment sets the moment of inertia, whatever the mass and the shapes.
func (b *Body) SetMoment(moment float64) {
	b.checkInertia("SetMoment", "the moment", moment)
	b.moment = moment
	b.commit()
}

// SetFixedRotation stops a dynamic body from turning, as a character should not.
func (b *Body) SetFixedRotation(fixed bool) {
	b.fixedRotation = fixed
	b.commit()
	b.commitJoints()
}

// CenterOfMass returns the point of the world that a dynamic body turns about, once its
// node has been active. For other bodies it is the position.
func (b *Body) CenterOfMass() geom.Vec {
	pose := b.core.Place()
	return pose.At.Add(b.center.Rotate(pose.Angle))
}

// massProperties returns the centre of a body's parts, and their moment about it for a mass of 1.
// Sensors weigh nothing, unless there is nothing else.
func massProperties(parts []*part, solid bool) (center geom.Vec, spread float64) {
	var weight, moment float64
	add := func(area float64, at geom.Vec, ownSpread float64) {
		weight += area
		center = center.Add(at.Mul(area))
		moment += area * (ownSpread + at.Dot(at))
	}
	var origin geom.Vec // near the parts, to keep the digits of a body far from its anchor
	if len(parts) > 0 {
		origin = parts[0].Unturned[0]
	}
	for _, p := range parts {
		if p.Sensor && solid {
			continue
		}
		switch a := p.Unturned[0].Sub(origin); len(p.Unturned) {
		case 1:
			add(math.Pi*p.Radius*p.Radius, a, p.Radius*p.Radius/2)
		case 2: // as a rod 1 point thick
			rod := p.Unturned[1].Sub(p.Unturned[0])
			add(rod.Len(), a.Add(rod.Mul(0.5)), rod.Dot(rod)/12)
		default:
			for i := 2; i < len(p.Unturned); i++ {
				u, v := p.Unturned[i-1].Sub(p.Unturned[0]), p.Unturned[i].Sub(p.Unturned[0])
				add(u.Cross(v)/2, a.Add(u.Add(v).Mul(1.0/3)), (u.Dot(u)+v.Dot(v)-u.Dot(v))/18)
			}
		}
	}
	if weight == 0 {
		return geom.Vec{}, 1
	}
	center = center.Mul(1 / weight)
	spread = moment/weight - center.Dot(center)
	center = center.Add(origin)
	if center.Len() < 1e-9 {
		center = geom.Vec{}
	}
	return center, spread
}
