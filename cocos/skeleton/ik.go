package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// ik turns root, and tip if that is its child, to a target.
type ik struct {
	root, tip, target int
	setupTurn         chainTurn
}

// turn is a rotation, as the unit vector that it takes the x axis to. Most constraints so need no
// trigonometry.
type turn geom.Vec

var noTurn = turn{X: 1}

// chainTurn is the turn of a root, and the further turn of its tip.
type chainTurn struct{ root, tip turn }

func turnBetween(from, to geom.Vec) turn {
	cos, sin := from.Dot(to), from.Cross(to)
	square := cos*cos + sin*sin
	if square == 0 {
		return noTurn
	}
	inverse := 1 / math.Sqrt(square)
	return turn{cos * inverse, sin * inverse}
}

func (t turn) share(share float64) turn {
	if share == 1 {
		return t
	}
	sin, cos := math.Sincos(math.Atan2(t.Y, t.X) * share)
	return turn{cos, sin}
}

func (t turn) of(v geom.Vec) geom.Vec { return geom.Vec{X: t.X*v.X - t.Y*v.Y, Y: t.Y*v.X + t.X*v.Y} }

// apply turns a bone about its own origin.
func (t turn) apply(m *geom.Affine) {
	m.A, m.B = t.X*m.A-t.Y*m.B, t.Y*m.A+t.X*m.B
	m.C, m.D = t.X*m.C-t.Y*m.D, t.Y*m.C+t.X*m.D
}

// carry turns a bone about the origin of its parent.
func (t turn) carry(m, parent *geom.Affine) {
	t.apply(m)
	arm := t.of(origin(m).Sub(origin(parent)))
	m.TX, m.TY = parent.TX+arm.X, parent.TY+arm.Y
}

func origin(m *geom.Affine) geom.Vec { return geom.Vec{X: m.TX, Y: m.TY} }

func (r *rig) constrain(i int) {
	c, state := &r.model.iks[i], &r.pose.iks[i]
	weight, carry := state.weight, state.carry
	if r.ikWeights != nil {
		weight *= r.ikWeights[i]
		carry *= r.ikWeights[i]
	}
	if carry > 0 {
		root, tip := &r.world[c.root], &r.world[c.tip]
		first := c.setupTurn.root.share(carry)
		first.apply(root)
		if c.tip != c.root {
			first.carry(tip, root)
			c.setupTurn.tip.share(carry).apply(tip)
		}
	}
	if weight > 0 {
		r.solve(c, weight, state.clockwise)
	}
}

// solve turns the bones of a constraint, and returns by how much.
func (r *rig) solve(c *ik, weight float64, clockwise bool) chainTurn {
	root, tip, target := &r.world[c.root], &r.world[c.tip], origin(&r.world[c.target])
	turns := chainTurn{noTurn, noTurn}
	if c.tip == c.root {
		turns.root = turnBetween(geom.V(root.A, root.B), target.Sub(origin(root))).share(weight)
		turns.root.apply(root)
		return turns
	}
	if above := r.model.bones[c.root].parent; above >= 0 && isMirrored(&r.world[above]) {
		clockwise = !clockwise
	}
	upper, lower := origin(tip).Sub(origin(root)), geom.V(tip.A, tip.B)
	length := r.model.bones[c.tip].length
	joint := jointDirection(target.Sub(origin(root)), upper.Dot(upper), lower.Dot(lower)*length*length, clockwise)
	whole := turnBetween(upper, joint)
	turns.root = whole.share(weight)
	turns.root.apply(root)
	turns.root.carry(tip, root)
	turns.tip = turnBetween(whole.of(lower), target.Sub(origin(tip))).share(weight)
	turns.tip.apply(tip)
	return turns
}

// jointDirection returns the way from the root of two bones to their joint, when they span a vector.
// It takes the squares of their lengths.
func jointDirection(span geom.Vec, upper, lower float64, clockwise bool) geom.Vec {
	// By the law of cosines, and both times the length of the span.
	square := span.Dot(span)
	along := (upper - lower + square) / 2
	aside := math.Sqrt(max(upper*square-along*along, 0))
	if aside == 0 && (along >= 0 || square > lower) {
		return span // It is out of reach.
	}
	if !clockwise {
		aside = -aside
	}
	return geom.Vec{X: span.X*along - span.Y*aside, Y: span.Y*along + span.X*aside}
}
