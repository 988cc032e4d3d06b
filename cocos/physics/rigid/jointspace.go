package rigid

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// The methods of Body below take nil as the world.

func (b *Body) toNode(p geom.Vec) geom.Vec {
	if b == nil {
		return p
	}
	b.core.Sync()
	fromWorld, _ := b.world.core.Locate(b.core.Node).Inverse()
	return fromWorld.Apply(p)
}

func (b *Body) toWorld(p geom.Vec) geom.Vec {
	if b == nil {
		return p
	}
	b.core.Sync()
	return b.world.core.Locate(b.core.Node).Apply(p)
}

func (b *Body) fromNode(p geom.Vec) geom.Vec {
	if b == nil {
		return p
	}
	return b.core.Form().Apply(p).Sub(b.center)
}

func (b *Body) present() bool { return b == nil || b.in }

func (b *Body) gone() bool { return b != nil && b.core.Removed() }

func (b *Body) yields(turns bool) bool {
	return b != nil && b.as == collide.Dynamic && (!turns || !b.fixedRotation)
}

// hold keeps a joint on a body's list, or off it.
func (b *Body) hold(j *Joint, held bool) {
	if b == nil {
		return
	}
	switch i := slices.Index(b.joints, j); {
	case held && i < 0:
		b.joints = append(b.joints, j)
	case !held && i >= 0:
		b.joints = slices.Delete(b.joints, i, i+1)
	}
}

func (b *Body) commitJoints() {
	for i := len(b.joints) - 1; i >= 0; i-- { //nolint:modernize // a joint may take itself off the list
		b.joints[i].commit()
	}
}

func (j *Joint) solver(b *Body) *cp.Body {
	if b == nil {
		return j.world.space.StaticBody
	}
	return b.solver
}

// commit brings Chipmunk's space into line with the joint, or waits until it may.
func (j *Joint) commit() {
	w := j.world
	if w.locked {
		w.waitingJoints = append(w.waitingJoints, j)
		return
	}
	j.removed = j.Removed()
	// A body in the world lets go of a joint whose other end is out of it, or the world
	// would keep that end's node alive. The other end holds it meanwhile.
	hasA, hasB := j.a.present(), j.b.present()
	j.a.hold(j, !j.removed && (hasB || !hasA))
	j.b.hold(j, !j.removed && (hasA || !hasB))

	// With nothing that can give way, the solver would divide by zero.
	wanted := !j.removed && hasA && hasB && (j.a.yields(j.turns) || j.b.yields(j.turns))
	if j.constraints != nil && (!wanted || j.couldTurn != j.endsTurn()) {
		for _, c := range j.constraints {
			w.space.RemoveConstraint(c)
		}
		i := slices.Index(w.joints, j)
		j.constraints, w.joints = nil, slices.Delete(w.joints, i, i+1)
	}
	if wanted && j.constraints == nil {
		j.couldTurn = j.endsTurn()
		j.constraints = j.make(ends{
			j.solver(j.a), j.solver(j.b),
			cp.Vector(j.a.fromNode(j.onA[0])), cp.Vector(j.a.fromNode(j.onA[1])), cp.Vector(j.b.fromNode(j.onB)),
		})
		for _, c := range j.constraints {
			evenOutJoint(c, w.core.Step)
			w.space.AddConstraint(c)
		}
		w.joints = append(w.joints, j)
	}
	for _, c := range j.constraints {
		c.SetMaxForce(j.maxForce)
		c.SetCollideBodies(j.collides)
		if j.adjust != nil {
			j.adjust(c)
		}
	}
}

func (j *Joint) endsTurn() bool { return j.a.yields(true) || j.b.yields(true) }

func (e engine) Outline(pen *sim.Pen) {
	for _, j := range e.joints {
		if j.turns {
			continue
		}
		place := func(b *Body, p geom.Vec) geom.Vec {
			return geom.Vec(j.solver(b).LocalToWorld(cp.Vector(b.fromNode(p))))
		}
		from, to, end := place(j.a, j.onA[0]), place(j.a, j.onA[1]), place(j.b, j.onB)
		pen.Line(from, to)
		pen.Line(from, end)
		pen.Cross(from)
		pen.Cross(end)
	}
}
