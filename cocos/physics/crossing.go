package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// crossings finds the fast bodies that meet in the middle of a step. Bodies move one after
// another, so each would otherwise find the other not yet there, or already gone.
type crossings struct {
	fast  []*Body
	paths grid.Grid[*Body]
	ids   []grid.ID
	near  []*Body
	found []obstacle // each at a fraction of the step
}

func (c *crossings) reset() {
	clear(c.fast)
	clear(c.found)
	c.fast, c.found = c.fast[:0], c.found[:0]
}

// consider notes a body that the step will take over a quarter of its size.
func (c *crossings) consider(b *Body, dt float64) {
	b.stepped = 0
	box := &b.core.Box
	if 4*dt*math.Abs(b.velocity.X) > box.Right-box.Left || 4*dt*math.Abs(b.velocity.Y) > box.Top-box.Bottom {
		if b.core.Solid && b.core.Awake() {
			c.fast = append(c.fast, b)
		}
	}
}

// find lists the crossings in order of time.
func (c *crossings) find(dt float64) {
	for _, b := range c.fast {
		path := b.core.Box.Moved(b.core.At).Swept(b.velocity.Mul(dt))
		c.near = c.paths.Search(path, 0, c.near[:0])
		for _, other := range c.near {
			c.findBetween(b, other, dt)
		}
		c.ids = append(c.ids, c.paths.Add(path, b))
	}
	for _, id := range c.ids {
		c.paths.Remove(id)
	}
	c.ids = c.ids[:0]
	clear(c.near[:cap(c.near)])
	slices.SortStableFunc(c.found, func(a, b obstacle) int { return cmp.Compare(a.fraction, b.fraction) })
}

func (c *crossings) findBetween(a, b *Body, dt float64) {
	offset, motion := a.core.At.Sub(b.core.At), a.velocity.Sub(b.velocity).Mul(dt)
	for _, own := range a.core.Parts {
		for _, other := range b.core.Parts {
			if own.Sensor || other.Sensor || !own.Filter.Meets(other.Filter) {
				continue
			}
			at, normal, ok := convex.Sweep(&own.Shape, &other.Shape, offset, motion, sim.Skin)
			if ok && at < 1 && blocks(own, other, normal) {
				c.found = append(c.found, obstacle{own, other, normal, at})
			}
		}
	}
}

// cross steps each pair that crosses up to the moment that it meets, and collides it there.
func (m *mover) cross(dt float64) {
	c := &m.world.crossings
	if len(c.fast) < 2 {
		return
	}
	c.find(dt)
	for _, o := range c.found {
		a, b := o.own.Body.Outer, o.other.Body.Outer
		m.stepTo(a, o.fraction, dt)
		m.stepTo(b, o.fraction, dt)
		if !a.runs() || !b.runs() || o.own.ID == 0 || o.other.ID == 0 {
			continue
		}
		// Either may have hit something else on the way. Gravity bends their paths a little.
		const leeway = 0.5
		m.take(a)
		gap, _ := convex.Gap(&o.own.Shape, &o.other.Shape, a.core.At.Sub(b.core.At))
		if gap < leeway && m.closing(o) > 0 && m.touch(o, m.closing(o)) {
			a.collide(o, dt)
			a.bump(o.normal)
			b.bump(o.normal.Neg())
		}
	}
}

func (m *mover) stepTo(b *Body, fraction, dt float64) {
	if b.runs() && fraction > b.stepped {
		share := fraction - b.stepped
		b.stepped = fraction
		m.step(b, share*dt)
	}
}
