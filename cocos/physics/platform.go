package physics

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// platformPush is the bodies that one platform moves in one step: those that ride it or are in
// its way, and in turn those that ride them or are in theirs.
type platformPush struct {
	number uint64
	pushes []push
}

type push struct {
	obstacle // as the pushed body sees it, unless it rides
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
		w.crowd.watchPlatform(b, by, dt)
		w.platformPush.number++
		b.pushedIn = w.platformPush.number
		w.moveRiders(b, by, dt)
	}
	if core.Version == version {
		core.Pose = core.Plus(by)
		core.File()
	}
}

// moveRiders moves the bodies that a carrier is about to take along.
func (w *World) moveRiders(carrier *Body, by sim.Pose, dt float64) {
	c := &w.platformPush
	base := len(c.pushes)
	w.findPushes(carrier, by)
	carrier.movingRiders = true
	defer func() {
		carrier.movingRiders = false
		clear(c.pushes[base:])
		c.pushes = c.pushes[:base]
	}()
	for i, end := base, len(c.pushes); i < end; i++ {
		if s := c.pushes[i]; s.body.pushedIn != c.number && s.body.core.Awake() {
			w.push(s, dt)
		}
	}
}

func (w *World) findPushes(carrier *Body, by sim.Pose) {
	core, c := &carrier.core, &w.platformPush
	near := w.core.Borrow()
	for _, own := range core.Parts {
		if own.Sensor {
			continue
		}
		near = w.core.Grid.Search(own.Bounds().Swept(by.At).Grown(sim.Reach+own.Swing(by.Angle)), own.ID, near[:0])
		for _, p := range near {
			b := p.Body.Outer
			if p.Sensor || b.pushedIn == c.number || !p.Filter.Meets(own.Filter) {
				continue
			}
			motion := by.At
			if arm := b.core.At.Sub(core.At); by.Angle != 0 {
				motion = motion.Add(arm.Rotate(by.Angle).Sub(arm))
			}
			if b.floor != nil && (b.floor == carrier || b.floor.movingRiders) && b.rides() {
				c.pushes = append(c.pushes, push{body: b, by: motion})
				continue
			}
			if p.Body.Kind != collide.Dynamic || b.dropsThrough(own) {
				continue
			}
			at, normal, ok := convex.Sweep(&p.Shape, &own.Shape, p.Body.At.Sub(core.At), motion.Neg(), 0)
			if ok && blocks(p, own, normal) && !w.core.Refused(p, own) {
				depth := motion.Dot(normal)*(1-at) + sim.Skin
				c.pushes = append(c.pushes, push{obstacle{own: p, other: own, normal: normal}, b, normal.Mul(depth)})
			}
		}
	}
	w.core.Return(near)
}

func (w *World) push(s push, dt float64) {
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
	b.pushedIn = w.platformPush.number
	w.moveRiders(b, sim.Pose{At: s.by}, dt)
	m.slide(s.by)
	if b.core.Awake() {
		b.core.File()
	}
}
