package particle

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/portable"
)

// particleSet holds particles in the order of their births, which keeps them from flickering past
// each other. The dead leave holes, closed only now and then, as that moves all the rest.
type particleSet struct {
	// A tick needs only the motions, so the looks are kept out of its way.
	motions       []motion
	looks         []look
	orbits        []orbit // in RadiusMode
	living, limit int
}

// At most one part in this many is holes.
const holeShare = 8

type motion struct {
	x, y               float32 // from where the emitter was at its birth
	left               float32 // the share of its life; exactly 0 once it is dead
	rate               float32 // at which that runs down
	vx, vy             float32
	radial, tangential float32
	scale              float32 // of the emitter, which gravity takes on
}

type look struct {
	originX, originY float32
	size, rotation   ramp
	r, g, b, a       ramp
}

type orbit struct{ radius, angle ramp }

// ramp is a number that changes evenly over a particle's life.
type ramp struct{ end, back float32 }

func between(start, end float64) ramp { return ramp{float32(end), float32(start - end)} }

func (r ramp) at(left float32) float32 { return r.end + r.back*left }

func (s *particleSet) reserve(limit int, orbiting bool) {
	s.limit = limit
	more := max(limit+limit/holeShare-len(s.motions), 0)
	s.motions, s.looks = slices.Grow(s.motions, more), slices.Grow(s.looks, more)
	if orbiting {
		s.orbits = slices.Grow(s.orbits, cap(s.motions)-len(s.orbits))
	}
}

func (s *particleSet) room() int { return max(s.limit-s.living, 0) }

func (s *particleSet) clear() {
	s.motions, s.looks, s.orbits, s.living = s.motions[:0], s.looks[:0], s.orbits[:0], 0
}

// makeRoom returns the index that the next particle will have.
func (s *particleSet) makeRoom(count int) int {
	if len(s.motions)+count > min(cap(s.motions), cap(s.looks)) {
		s.closeHoles()
	}
	return len(s.motions)
}

func (s *particleSet) closeHoles() {
	kept := 0
	for i := range s.motions {
		if s.motions[i].left <= 0 {
			continue
		}
		s.motions[kept], s.looks[kept] = s.motions[i], s.looks[i]
		if len(s.orbits) > 0 {
			s.orbits[kept] = s.orbits[i]
		}
		kept++
	}
	s.motions, s.looks, s.orbits = s.motions[:kept], s.looks[:kept], s.orbits[:min(kept, len(s.orbits))]
}

// Rounding must not give a particle a tick more than its life.
const lastBreath = 1e-5

// advance ages and moves the particles from an index on.
func (s *particleSet) advance(first int, c *Config, seconds float64) {
	motions, dt := s.motions[first:], float32(seconds)
	gravityX, gravityY := float32(c.Gravity.X)*dt, float32(c.Gravity.Y)*dt
	kept, orbiting := float32(1), c.Mode == RadiusMode
	if c.Drag != 0 {
		kept = float32(portable.Exp(-c.Drag * seconds))
	}
	for i := range motions {
		m := &motions[i]
		if m.left <= 0 {
			continue
		}
		m.left -= m.rate * dt
		if m.left < lastBreath {
			m.left = 0
			s.living--
			continue
		}
		if orbiting {
			o := &s.orbits[first+i]
			sin, cos := geom.SinCos(float64(o.angle.at(m.left)))
			radius := o.radius.at(m.left)
			m.x, m.y = float32(cos)*radius, -float32(sin)*radius
			continue
		}
		vx, vy := m.vx*kept+gravityX*m.scale, m.vy*kept+gravityY*m.scale
		if m.radial != 0 || m.tangential != 0 {
			if squared := m.x*m.x + m.y*m.y; squared > 0 {
				step := dt / float32(math.Sqrt(float64(squared)))
				vx += (m.x*m.radial + m.y*m.tangential) * step
				vy += (m.y*m.radial - m.x*m.tangential) * step
			}
		}
		m.vx, m.vy, m.x, m.y = vx, vy, m.x+vx*dt, m.y+vy*dt
	}
	if first == 0 && len(s.motions)-s.living > len(s.motions)/holeShare {
		s.closeHoles()
	}
}
