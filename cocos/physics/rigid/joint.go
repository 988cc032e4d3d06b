package rigid

import (
	"fmt"
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Joint ties two bodies together. Either may be nil, which stands for the world itself.
//
// The points that make a joint are in the world, and its lengths and angles count from
// how the nodes lie at that call. It acts while both nodes are active, and goes when
// either body is removed.
type Joint struct {
	world *World
	a, b  *Body
	// onA and onB are in the space of each body's node.
	onA         [2]geom.Vec
	onB         geom.Vec
	turns       bool // it holds only angles
	make        func(ends) []*cp.Constraint
	adjust      func(*cp.Constraint)
	constraints []*cp.Constraint // none unless it is in the space

	maxForce, breakForce float64
	collides, removed    bool
	couldTurn            bool // some end could, when the constraints were made
	onBreak              event.List[func()]
}

// ends are a joint's bodies and points as the solver has them.
type ends struct {
	a, b     *cp.Body
	onA, toA cp.Vector
	onB      cp.Vector
}

func newJoint(call string, a, b *Body, onA, toA, onB geom.Vec) *Joint {
	switch {
	case a == b:
		panic(fmt.Sprintf("rigid: %s: both ends are the same; give two bodies, or one and nil for the world", call))
	case a != nil && b != nil && a.world != b.world:
		panic(fmt.Sprintf("rigid: %s: the bodies are in different worlds; add both to one", call))
	}
	j := &Joint{a: a, b: b, maxForce: cp.INFINITY, breakForce: math.Inf(1)}
	if a != nil {
		j.world = a.world
	} else {
		j.world = b.world
	}
	must.Finite("rigid: "+call, onA.X, onA.Y, toA.X, toA.Y, onB.X, onB.Y)
	j.onA, j.onB = [2]geom.Vec{a.toNode(onA), a.toNode(toA)}, b.toNode(onB)
	return j
}

// Remove undoes the joint. Removing twice does nothing.
func (j *Joint) Remove() {
	j.removed = true
	j.commit()
}

// Removed reports whether the joint has broken, been removed, or lost a body.
func (j *Joint) Removed() bool { return j.removed || j.a.gone() || j.b.gone() }

// SetCollide sets whether the two bodies collide with each other. At first they do not.
func (j *Joint) SetCollide(collides bool) {
	j.collides = collides
	j.commit()
}

// Force returns what the joint bore in the last step: a torque if it holds only angles,
// and otherwise a force.
func (j *Joint) Force() float64 {
	if j.constraints == nil {
		return 0
	}
	return math.Abs(j.constraints[0].Class.GetImpulse()) / j.world.core.Step
}

// SetMaxForce makes the joint slip under more than a force, or gives a motor its torque.
// At first there is no limit. Springs have none.
func (j *Joint) SetMaxForce(force float64) {
	j.world.core.NotNegative("SetMaxForce", "the force", force)
	j.maxForce = force
	j.commit()
}

// SetBreakForce makes the joint break when [Joint.Force] is more than a limit.
func (j *Joint) SetBreakForce(limit float64) {
	j.world.core.Positive("SetBreakForce", "the limit", limit)
	j.breakForce = limit
}

// OnBreak calls f when the joint has broken, but not when it is removed.
func (j *Joint) OnBreak(f func()) event.Handle {
	must.Have("rigid: OnBreak", f != nil, "function")
	return j.onBreak.Add(f)
}

func (w *World) breakJoints() {
	var broken []*Joint
	for _, j := range w.joints {
		if !math.IsInf(j.breakForce, 1) && j.Force() > j.breakForce {
			broken = append(broken, j)
		}
	}
	for _, j := range broken {
		if j.Removed() {
			continue
		}
		j.Remove()
		j.Anchors() // which brings the nodes up to date for the callbacks
		for f := range j.onBreak.All() {
			f()
		}
	}
}

// Anchors returns the points of the world where the joint holds each body, to draw a rope
// or a spring between.
func (j *Joint) Anchors() (a, b geom.Vec) { return j.a.toWorld(j.onA[0]), j.b.toWorld(j.onB) }
