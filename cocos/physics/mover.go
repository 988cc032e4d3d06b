package physics

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// mover takes one body at a time through the world. Bodies stop a skin short of what
// they hit, and so never catch on the seam between two tiles.
type mover struct {
	world   *World
	body    *Body
	version uint32
	near    []*part  // the solid parts of other bodies in area
	area    grid.Box // empty until they are gathered
	inCrowd bool     // the crowd sees to the body's neighbours in it
}

// obstacle is a part of another body that one of the mover's meets.
type obstacle struct {
	own, other *part
	normal     geom.Vec
	fraction   float64 // of the motion, that leaves a skin
}

func (m *mover) take(b *Body) {
	m.body, m.version, m.near, m.area = b, b.core.Version, m.near[:0], grid.Box{Left: math.Inf(1)}
	m.inCrowd = false
}

// interrupted reports whether a callback has moved, reshaped or removed the body.
func (m *mover) interrupted() bool { return m.body.core.Version != m.version }

// gather makes sure that near holds all that the body could meet in a motion.
func (m *mover) gather(motion geom.Vec) {
	b := &m.body.core
	box := b.Box.Moved(b.At).Swept(motion)
	if m.area.Holds(box.Grown(sim.Reach)) {
		return
	}
	m.area = box.Grown(4 * sim.Reach)
	found := m.world.core.Grid.Search(m.area, b.Parts[0].ID, m.near[:0])
	m.near = found[:0]
	for _, p := range found {
		if m.mayMeet(p) {
			m.near = append(m.near, p)
		}
	}
}

// mayMeet reports whether a part can be in the body's way, filters aside.
func (m *mover) mayMeet(p *part) bool {
	return !p.Sensor && p.Body != &m.body.core && !p.Body.Outer.movingRiders && !m.body.dropsThrough(p)
}

// pairs yields the solid parts that may meet in a motion, or come within a margin.
func (m *mover) pairs(motion geom.Vec, margin float64, yield func(own, other *part, offset geom.Vec) bool) {
	b := &m.body.core
	for _, own := range b.Parts {
		if own.Sensor {
			continue
		}
		box := own.Bounds().Swept(motion).Grown(margin)
		for _, other := range m.near {
			if m.inCrowd && m.world.crowd.mingle(own, other) {
				continue
			}
			if other.Bounds().Overlaps(box) && other.ID != 0 && own.Filter.Meets(other.Filter) &&
				!yield(own, other, b.At.Sub(other.Body.At)) {
				return
			}
		}
	}
}

func blocks(own, other *part, normal geom.Vec) bool {
	return other.Blocks(normal) && own.Blocks(normal.Neg())
}

// Two segments stay this far apart. One that lay exactly on another would be on neither side of it.
const segmentGap = sim.Skin / 10

func thickness(own, other *part) float64 {
	if len(own.Points) == 2 && len(other.Points) == 2 {
		return segmentGap
	}
	return 0
}

// first returns what the body would hit first in a motion.
func (m *mover) first(motion geom.Vec) (hit obstacle, ok bool) {
	m.gather(motion)
	soonest := math.Inf(1)
	m.pairs(motion, segmentGap, func(own, other *part, offset geom.Vec) bool {
		at, normal, meets := convex.Sweep(&own.Shape, &other.Shape, offset, motion, thickness(own, other))
		if !meets || at > soonest+1e-9 || !blocks(own, other, normal) || m.world.core.Refused(own, other) {
			return true
		}
		// Where a floor and the side of the next tile tie, the floor stops it sooner.
		short := max(at+sim.Skin/min(motion.Dot(normal), -1e-12), 0)
		if at < soonest-1e-9 || short < hit.fraction {
			soonest, hit, ok = at, obstacle{own, other, normal, short}, true
		}
		return true
	})
	return hit, ok
}

// touch tells the world of a contact, and reports whether it is to be solid.
func (m *mover) touch(o obstacle, speed float64) bool {
	b, other, core := &m.body.core, o.other.Body, &m.world.core
	if !core.Watches(b, other) {
		return true
	}
	point := convex.Meeting(&o.own.Shape, &o.other.Shape, b.At.Sub(other.At), o.normal).Add(other.At)
	b.File() // for a callback that searches
	return core.Touch(o.own, o.other, sim.Touching{Point: point, Normal: o.normal, Speed: max(speed, 0)})
}

// drop leaves a part out of the rest of the move.
func (m *mover) drop(p *part) {
	if i := slices.Index(m.near, p); i >= 0 {
		m.near = slices.Delete(m.near, i, i+1)
	}
}

// escape takes the body out of whatever it overlaps, deepest first, but never through
// anything else.
func (m *mover) escape() {
	const tries = 4
	for try := 0; try < tries && !m.interrupted(); try++ {
		var worst obstacle
		least := sim.Skin / 2
		m.pairs(geom.Vec{}, least, func(own, other *part, offset geom.Vec) bool {
			gap, normal := convex.Gap(&own.Shape, &other.Shape, offset)
			passing := (own.OneWay || other.OneWay) && (gap < -sim.Reach || !blocks(own, other, normal))
			if gap < least && !passing && !m.world.core.Refused(own, other) && (gap < 0 || faces(own, other, offset, gap, normal)) {
				least, worst = gap, obstacle{own: own, other: other, normal: normal}
			}
			return true
		})
		if worst.own == nil {
			return
		}
		if !m.touch(worst, m.closing(worst)) || m.interrupted() {
			continue
		}
		way := worst.normal.Mul(sim.Skin - least)
		if hit, ok := m.first(way); ok {
			way, try = way.Mul(hit.fraction), tries
			// Bodies that are hemmed in on top of each other can part only as a crowd.
			if least < -sim.Reach {
				joinCrowd(worst.own, worst.other)
			}
		}
		m.body.core.At = m.body.core.At.Add(way)
	}
}

// faces reports whether two parts that are a gap apart would meet if it closed, and are
// not just corner to corner.
func faces(own, other *part, offset geom.Vec, gap float64, normal geom.Vec) bool {
	_, _, ok := convex.Sweep(&own.Shape, &other.Shape, offset, normal.Mul(-gap-sim.Skin), 0)
	return ok
}

// closing returns how fast the body is heading into an obstacle.
func (m *mover) closing(o obstacle) float64 {
	return o.other.Body.Outer.pace().Sub(m.body.velocity).Dot(o.normal)
}

// findContacts reports what the body has come to rest against, and notes what supports it.
func (m *mover) findContacts(rising bool, each func(obstacle)) {
	b, w := m.body, m.world
	var found support
	m.gather(geom.Vec{})
	m.pairs(geom.Vec{}, sim.Reach, func(own, other *part, offset geom.Vec) bool {
		gap, normal := convex.Gap(&own.Shape, &other.Shape, offset)
		if gap > sim.Reach || (gap >= 0 && !faces(own, other, offset, gap, normal)) {
			return true
		}
		if own.OneWay || other.OneWay {
			if landed := gap > -sim.Reach && (!rising || !other.OneWay) && blocks(own, other, normal); !landed && !w.core.Refused(own, other) {
				found.amidOneWay = true
				return true
			}
		}
		o := obstacle{own: own, other: other, normal: normal}
		if m.touch(o, m.closing(o)) {
			found.add(o, w)
			each(o)
		}
		return !m.interrupted()
	})
	if m.interrupted() {
		return
	}
	if found.onFloor {
		found.reshapes = b.reshapes + found.floor.reshapes
	}
	if found.onFloor || rising {
		b.dropping = nil
	}
	b.support = found
}

func (f *support) add(o obstacle, w *World) {
	rise := o.normal.Dot(w.up)
	if !(rise >= w.floorRise) {
		f.addSide(o.normal, rise, w)
		return
	}
	f.onOneWay = o.other.OneWay && (f.onOneWay || !f.onFloor)
	if !f.onFloor || rise > f.floorNormal.Dot(w.up) || o.other.Body.Outer.moving() {
		f.onFloor, f.floor, f.floorNormal = true, o.other.Body.Outer, o.normal
		f.floorPart = o.other
		f.friction, _ = mix(o.own, o.other)
	}
}

// addSide notes a ceiling or a wall.
func (f *support) addSide(normal geom.Vec, rise float64, w *World) {
	if rise <= -w.floorRise {
		f.onCeiling = true
	} else {
		f.wallNormal = normal
	}
}

func mix(a, b *part) (friction, bounce float64) {
	frictionA, bounceA := a.Material()
	frictionB, bounceB := b.Material()
	return frictionA * frictionB, bounceA * bounceB
}
