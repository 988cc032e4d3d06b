package physics

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// DropThrough lets the body fall through the one-way floor that it stands on, and
// reports whether it was on one.
func (b *Body) DropThrough() bool {
	if !b.onOneWay {
		return false
	}
	floor := b.floorPart
	b.core.Nudge(b.Position().Sub(b.floorNormal.Mul(4 * sim.Reach)))
	b.support, b.dropping = support{}, floor
	return true
}

// dropsThrough reports whether a part is the floor that the body is dropping through, or one level
// with it. A lift that is going down would otherwise get beneath the body again.
func (b *Body) dropsThrough(p *part) bool {
	floor := b.dropping
	return floor != nil && p.OneWay && p.Body == floor.Body && math.Abs(p.Box.Top-floor.Box.Top) < sim.Reach
}

// regainFloor lifts a body out of a one-way floor that it was above, if turning or a change to the
// shapes of either has sunk it in. It would otherwise count as being on its way through.
func (m *mover) regainFloor() {
	b, up := m.body, m.world.up
	box := b.core.Box
	reachBelow := max(-box.Left*up.X, -box.Right*up.X) + max(-box.Bottom*up.Y, -box.Top*up.Y)
	grown := reachBelow - b.reachBelow
	b.reachBelow = reachBelow
	reshapedOn := b.onOneWay && b.floor != nil && b.reshapes+b.floor.reshapes != b.support.reshapes
	if !reshapedOn && !(grown > 0) {
		return
	}
	reach := geom.V(box.Right-box.Left, box.Top-box.Bottom).Len()
	lift := 0.0
	m.gather(geom.Vec{})
	m.pairs(geom.Vec{}, 0, func(own, other *part, offset geom.Vec) bool {
		if !other.OneWay {
			return true
		}
		if gap, _ := convex.Gap(&own.Shape, &other.Shape, offset); gap >= 0 {
			return true
		}
		// It is lowered onto the floor from well above.
		above := up.Mul(2 * reach)
		at, normal, ok := convex.Sweep(&own.Shape, &other.Shape, offset.Add(above), above.Neg(), sim.Skin)
		needed := 2 * reach * (1 - at)
		stoodOn := reshapedOn && (other == b.floorPart || !b.amidOneWay && needed < reach/2)
		if ok && other.Blocks(normal) && (stoodOn || needed <= grown+2*sim.Skin) {
			lift = max(lift, needed)
		}
		return true
	})
	way := up.Mul(lift)
	if hit, ok := m.first(way); ok {
		way = way.Mul(hit.fraction)
	}
	b.core.At = b.core.At.Add(way)
	if reshapedOn {
		b.support.reshapes = b.reshapes + b.floor.reshapes
	}
}
