package physics

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// Hard bodies would jam at a door, as grain does in a funnel. People do not, since they squeeze
// together and one pushes through. Bodies that the game steers do the same.

const (
	// deepestSqueeze is the share of its narrower side by which a member under a heavy load sinks into another.
	deepestSqueeze = 0.145
	// A load is counted in the member's own push. It squeezes from the first, and fully at the second.
	lightLoad, heavyLoad = 1.1, 2.2
	// squeezeSeconds is about how long it takes to squeeze, or to recover.
	squeezeSeconds = 1.0
	// A member that makes less than this share of its speed for stallSeconds is stuck.
	stallShare, stallSeconds = 0.4, 0.1
	// shoveMass multiplies the mass of one that pushes through.
	shoveMass  = 30
	mostEffort = 4
)

// strain is how a body is faring in the crowd.
type strain struct {
	wish    geom.Vec // the velocity that the game last gave it
	load    float64  // on it, which fades unless the game goes on steering
	squeeze float64  // from 0 to 1
	stalled float64  // seconds so far
	shoving float64  // seconds to go
	effort  float64  // each shove is longer and harder than its last
}

// update follows a step in which the body moved by an offset.
func (s *strain) update(moved geom.Vec, dt float64) {
	rate := min(dt/squeezeSeconds, 1)
	s.squeeze += (min(max((s.load-lightLoad)/(heavyLoad-lightLoad), 0), 1) - s.squeeze) * rate
	s.load *= 1 - rate
	s.shoving = max(s.shoving-dt, 0)
	s.stalled += dt
	if moved.Dot(s.wish) >= stallShare*s.wish.Dot(s.wish)*dt {
		s.stalled = 0
	}
}

// sink returns how far two members may overlap.
func sink(a, b *member) float64 {
	return deepestSqueeze * min(a.size, b.size) * min(a.squeeze, b.squeeze)
}

// feel adds the pressure of a contact with a neighbour, if that is steered.
func (m *member) feel(neighbour *member, pressure float64) {
	if neighbour.steered {
		m.pressure += pressure
		m.jostled = true
	}
}

// assess weighs the load on a member that has just been steered, and lets it push through if it
// is stuck with open ground ahead, as the keystone of an arch is.
func (c *crowd) assess(m *mover, index int32) {
	self := &c.members[index]
	b, s := self.body, &self.body.crowd.strain
	speed := s.wish.Len()
	if speed == 0 {
		s.load, s.shoving = 0, 0
		return
	}
	s.load = min(self.pressure/(b.mass*speed), 2*heavyLoad)
	if s.stalled < stallSeconds {
		return
	}
	s.stalled = 0
	if self.jostled && !c.yields(self) && c.openAhead(m, self, s.wish.Mul(1.5*self.size/speed)) {
		s.effort = min(s.effort+1, mostEffort)
		s.shoving = min(self.size/speed, 1) * s.effort
		s.stalled = -2 * s.shoving // if it fails, a neighbour has the next turn
	}
}

// yields reports whether a member has a neighbour that is pushing through, or is too heavy to push past.
func (c *crowd) yields(self *member) bool {
	for _, n := range c.neighboursOf(self) {
		if other := c.members[n.member].body; other.crowd.shoving > 0 || other.mass > 4*self.body.mass {
			return true
		}
	}
	return false
}

// openAhead reports whether a line from the middle of a member meets nothing solid. In a throng, discs
// that are coming the other way do not count, or two streams would hold each other up for ever.
func (c *crowd) openAhead(m *mover, self *member, line geom.Vec) bool {
	b, throng := self.body, len(c.neighboursOf(self)) > 2
	box := b.core.Box
	c.probe.Points = append(c.probe.Points[:0], geom.V(box.Left+box.Right, box.Bottom+box.Top).Mul(0.5))
	c.probe.Radius = b.narrowerSide() / 10
	open := true
	test := func(_, other *part, offset geom.Vec) bool {
		const opposed = -0.8 // the cosine of 143 degrees
		outer := other.Body.Outer
		if throng && other.Radius > 0 && c.holds(outer) && outer.crowd.wish.Unit().Dot(line.Unit()) < opposed {
			return true
		}
		_, _, meets := convex.Sweep(&c.probe, &other.Shape, offset, line, 0)
		open = !meets
		return open
	}
	// The neighbour in front nearly always settles it, which saves a search.
	m.take(b)
	if p := c.discInFront(self, line); p != nil && m.mayMeet(p) {
		m.near = append(m.near, p)
		m.pairs(line, 0, test)
	}
	if open {
		m.gather(line)
		m.pairs(line, 0, test)
	}
	return open
}

// discInFront returns the part of the member's neighbour that lies most along a line, if that is a disc.
func (c *crowd) discInFront(self *member, line geom.Vec) (front *part) {
	most := 0.0
	for _, n := range c.neighboursOf(self) {
		if along := -n.normal.Dot(line); along > most && c.members[n.member].present() {
			most, front = along, c.discs[n.member].part
		}
	}
	return front
}

// sidestep returns the normal between two round members, turned a little if they walk
// exactly at each other. Nothing else would choose the side on which they pass.
func sidestep(a, b *member, normal geom.Vec) geom.Vec {
	if !a.steered || !b.steered {
		return normal
	}
	wishA, wishB := a.wish, b.wish
	if closing := wishB.Sub(wishA); math.Abs(closing.Cross(normal)) > closing.Dot(normal)/1000 {
		return normal
	}
	if wishA.Dot(normal) >= 0 || wishB.Dot(normal) <= 0 {
		return normal
	}
	return normal.Rotate(3)
}

// concentric reports whether two parts are discs with one centre, which have no normal of their own.
func concentric(own, other *part) bool {
	return len(own.Points) == 1 && len(other.Points) == 1 && own.Points[0].Add(own.Body.At) == other.Points[0].Add(other.Body.At)
}

// parting returns the normal between two members that are concentric.
func parting(index, otherIndex int32) geom.Vec { return spiral(index).Sub(spiral(otherIndex)).Unit() }

// spiral returns a member's point on Fermat's spiral. Concentric discs part as their points lie,
// so they spread all round and not in a row.
func spiral(index int32) geom.Vec {
	const goldenAngle = 137.5
	return geom.V(math.Sqrt(float64(index)), 0).Rotate(goldenAngle * float64(index))
}
