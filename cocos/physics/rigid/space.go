package rigid

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// commit brings Chipmunk's space into line with the body, or waits until it may.
func (b *Body) commit() {
	w := b.world
	if w.locked {
		if !b.waiting {
			b.waiting, w.waitingBodies = true, append(w.waitingBodies, b)
		}
		return
	}
	changes, as := b.changes, b.core.Kind
	b.changes = 0
	if as == collide.Static && b.idle < settlingSeconds {
		as = collide.Kinematic
	}
	if b.in && (changes&(sim.Left|sim.Reshaped) != 0 || as != b.as) {
		b.exit()
		w.exits++
		if w.exits > mostExits {
			w.discardSpace()
			b.forgetSolver()
		}
	}
	if changes&sim.Reshaped != 0 {
		b.shapes, b.oneWayState.reshapedAt = nil, w.steps
	}
	switch {
	case !b.in && b.core.Awake():
		b.enter(as)
	case !b.in:
		return
	case changes&sim.Teleported != 0:
		b.place()
	}
	if as == collide.Dynamic {
		b.tune()
	}
}

var solverTypes = [...]int{collide.Static: cp.BODY_STATIC, collide.Kinematic: cp.BODY_KINEMATIC, collide.Dynamic: cp.BODY_DYNAMIC}

func (b *Body) enter(as collide.Kind) {
	w := b.world
	b.as, b.in, b.solver.UserData = as, true, b
	b.solver.SetType(solverTypes[as])
	if b.shapes == nil {
		b.build()
	}
	b.solver.SetVelocityUpdateFunc(cp.BodyUpdateVelocity)
	if as == collide.Dynamic {
		pendingImpulse := b.pendingImpulse.torque - about(b.center.Rotate(b.core.Angle), b.pendingImpulse.force).torque
		b.unsent = motion{b.velocity, b.spin + b.spinFrom(pendingImpulse)}
		b.solver.SetVelocityVector(cp.Vector{})
		b.solver.SetAngularVelocity(0)
		b.tune()
	}
	b.pendingImpulse = load{}
	b.place()
	w.space.AddBody(b.solver)
	for _, s := range b.shapes {
		s.UserData = b.core.Parts[s.part]
	}
	if b.needsPrepare() {
		b.schedulePrepare()
	}
	b.commitJoints()
}

func (b *Body) exit() {
	w := b.world
	b.velocity, b.spin, b.unsent = b.Velocity(), b.AngularVelocity(), motion{}
	b.in = false
	b.commitJoints()
	for _, s := range b.shapes {
		s.UserData = nil
	}
	w.pairs.unindex(b)
	b.solver.Activate()
	if b.as == collide.Static {
		b.solver.ActivateStatic(nil)
	}
	if b.collided {
		b.collided = false
		w.space.FilterArbiters(b.solver, nil)
	}
	w.space.RemoveBody(b.solver)
	b.solver.UserData = nil
	if !b.core.Awake() {
		b.applied, b.owed, b.acting, b.idle = load{}, load{}, load{}, settlingSeconds
		if b.toPrepare {
			i := slices.Index(w.toPrepare, b)
			b.toPrepare, w.toPrepare = false, slices.Delete(w.toPrepare, i, i+1)
		}
	}
}

// place puts the solver's origin, which is the centre of mass, where the body is.
func (b *Body) place() {
	b.solver.SetAngle(toRadians(b.core.Angle))
	b.solver.SetPosition(cp.Vector(b.centerInWorld()))
	b.world.pairs.file(b)
	b.world.disturbed = b.world.disturbed || (b.as == collide.Static && (b.core.Solid || len(b.joints) > 0))
}

func (b *Body) centerInWorld() geom.Vec { return b.core.At.Add(b.center.Rotate(b.core.Angle)) }

// tune gives the solver a dynamic body's settings, and wakes it.
func (b *Body) tune() {
	s := b.solver
	s.SetMass(b.mass)
	s.SetMoment(b.inertia())
	s.SetVelocityVector(s.Velocity().Add(cp.Vector(b.unsent.velocity)))
	s.SetAngularVelocity(s.AngularVelocity() + toRadians(b.unsent.spin))
	b.unsent = (motion{})
	if b.fixedRotation {
		s.SetAngularVelocity(0)
	}
	if b.gravityScale != 1 || b.drag != 1 || b.world.drag != 1 {
		s.SetVelocityUpdateFunc(accelerate)
	}
}

func (b *Body) inertia() float64 {
	if b.fixedRotation {
		return math.Inf(1)
	}
	return b.knownMoment()
}

// build makes Chipmunk's shapes. Sensors are left to the core, which sweeps them.
func (b *Body) build() {
	b.center, b.spread = geom.Vec{}, 1
	if b.core.Kind == collide.Dynamic {
		b.center, b.spread = massProperties(b.core.Parts, b.core.Solid)
	}
	b.shapes = []solid{}
	for i, p := range b.core.Parts {
		if p.Sensor {
			continue
		}
		points := make([]cp.Vector, len(p.Unturned))
		for j, point := range p.Unturned {
			points[j] = cp.Vector(point.Sub(b.center))
		}
		var s *cp.Shape
		switch {
		case len(points) == 1:
			s = cp.NewCircle(b.solver, p.Radius, points[0])
		case skinOf(p) > 0:
			s = cp.NewPolyShapeRaw(b.solver, 4, rod(points[0], points[1]), 0)
		case len(points) == 2:
			s = cp.NewSegment(b.solver, points[0], points[1], 0)
		default:
			s = cp.NewPolyShapeRaw(b.solver, len(points), points, 0)
		}
		friction, bounce := p.Material()
		s.SetFriction(friction)
		s.SetElasticity(bounce)
		s.Filter.Categories, s.Filter.Mask = uint(p.Filter.Category), uint(p.Filter.Mask)
		if b.core.Kind == collide.Static {
			s.SetCollisionType(scenery)
		}
		b.world.oneWays = b.world.oneWays || p.OneWay
		b.world.shapesMade++
		s.SetHashId(b.world.shapesMade)
		b.shapes = append(b.shapes, newSolid(s, b, i, len(points) == 1))
	}
	b.measureThickness()
}

// A dynamic segment is a rod that reaches this far to each side. With no thickness, it could not
// rest on another segment.
const rodSkin = 0.5

// skinOf returns how much thicker the solver's shape is than the part.
func skinOf(p *part) float64 {
	if len(p.Unturned) == 2 && p.Body.Kind == collide.Dynamic {
		return rodSkin
	}
	return 0
}

func rod(from, to cp.Vector) []cp.Vector {
	side := to.Sub(from).Normalize().Perp().Mult(rodSkin)
	return []cp.Vector{from.Sub(side), to.Sub(side), to.Add(side), from.Add(side)}
}
