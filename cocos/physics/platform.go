package physics

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// convoy is the bodies that one platform moves in one step: those that ride it or are in
// its way, and in turn those that ride them or are in theirs.
type convoy struct {
	number uint64
	shoves []shove
}

type shove struct {
	obstacle // as the shoved body sees it, unless it rides
	body     *Body
	by       geom.Vec
}

// drive runs a body that nothing stops for dt seconds.
func (w *World) drive(b *Body, dt float64) {
	core := &b.core
	by := core.TakeCarry()
	if core.Kind == collide.Kinematic {
		by.At = by.At.Add(b.velocity.Mul(dt))
	}
	b.driven = by.At.Mul(1 / dt)
	if by == (sim.Pose{}) {
		return
	}
	version := core.Version
	if core.Solid {
		w.convoy.number++
		b.conveyed = w.convoy.number
		w.convey(b, by, dt)
	}
	if core.Version == version {
		core.Pose = core.Plus(by)
		core.File()
	}
}

// convey moves the bodies that a carrier is about to take along.
func (w *World) convey(carrier *Body, by sim.Pose, dt float64) {
	c := &w.convoy
	base := len(c.shoves)
	w.findShoves(carrier, by)
	carrier.conveying = true
	defer func() {
		carrier.conveying = false
		clear(c.shoves[base:])
		c.shoves = c.shoves[:base]
	}()
	for i, end := base, len(c.shoves); i < end; i++ {
		if s := c.shoves[i]; s.body.conveyed != c.number && s.body.core.Awake() {
			w.shove(s, dt)
		}
	}
}

func (w *World) findShoves(carrier *Body, by sim.Pose) {
	core, c := &carrier.core, &w.convoy
	near := w.core.Borrow()
	for _, own := range core.Parts {
		if own.Sensor {
			continue
		}
		near = w.core.Grid.Search(own.Bounds().Swept(by.At).Grown(sim.Reach+own.Swing(by.Angle)), own.ID, near[:0])
		for _, p := range near {
			b := p.Body.Outer
			if p.Sensor || b.conveyed == c.number || !p.Filter.Meets(own.Filter) {
				continue
			}
			motion := by.At
			if arm := b.core.At.Sub(core.At); by.Angle != 0 {
				motion = motion.Add(arm.Rotate(by.Angle).Sub(arm))
			}
			if b.floor != nil && (b.floor == carrier || b.floor.conveying) && b.rides() {
				c.shoves = append(c.shoves, shove{body: b, by: motion})
				continue
			}
			if p.Body.Kind != collide.Dynamic || b.dropsThrough(own) {
				continue
			}
			at, normal, ok := convex.Sweep(&p.Shape, &own.Shape, p.Body.At.Sub(core.At), motion.Neg(), 0)
			if ok && blocks(p, own, normal) && !w.core.Refused(p, own) {
				depth := motion.Dot(normal)*(1-at) + sim.Skin
				c.shoves = append(c.shoves, shove{obstacle{own: p, other: own, normal: normal}, b, normal.Mul(depth)})
			}
		}
	}
	w.core.Return(near)
}

func (w *World) shove(s shove, dt float64) {
	b := s.body
	m := mover{world: w, near: w.core.Borrow()}
	defer func() { w.core.Return(m.near) }()
	m.take(b)
	if !b.core.Solid {
		return
	}
	if s.own != nil {
		if s.own.ID == 0 || s.other.ID == 0 || !m.touch(s.obstacle, m.closing(s.obstacle)) {
			return
		}
		b.collide(s.obstacle, dt)
	}
	if m.interrupted() {
		return
	}
	b.conveyed = w.convoy.number
	w.convey(b, sim.Pose{At: s.by}, dt)
	m.slide(s.by)
	if b.core.Awake() {
		b.core.File()
	}
}
