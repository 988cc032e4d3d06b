package action

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

type mover interface {
	Position() geom.Vec
	SetPosition(geom.Vec)
}

// path is a step that moves its target. It adds only the change in its own offset, so
// that it stacks with other paths and with outside changes.
type path struct {
	seconds float64
	by      geom.Vec // the whole way, for a straight line with no goal
	// offset gives the way from the start. Only a path with a goal is told the start.
	// It is nil for a straight line.
	offset   func(start geom.Vec, progress float64) geom.Vec
	goal     *geom.Vec
	name     string
	reversed func() Action
	leaps    bool // its offset may not start at zero
}

type pathState struct {
	displacement
	starts *history[geom.Vec] // only with a goal
	stale  bool               // offset is that of a lap since undone
}

// displacement is how far a path has moved its target.
type displacement struct {
	target mover
	// The target is at origin + offset unless something else has moved it. Keeping the
	// two apart spares an undisturbed move the rounding of many small additions.
	origin, offset geom.Vec
}

// action checks the path, and the points that it was made from.
func (m *path) action(points ...geom.Vec) Action {
	for _, point := range points {
		if !point.IsFinite() {
			must.Finite("action: "+m.name, point.X, point.Y)
		}
	}
	m.seconds = length(m.name, m.seconds)
	return Action{step: m, seconds: m.seconds, states: 1}
}

func (m *path) prepare(p *playback, on target) {
	s := new(pathState)
	s.target = resolve[mover](m.name, on)
	if m.goal != nil {
		s.starts = new(history[geom.Vec])
	}
	p.states = append(p.states, s)
	if m.offset == nil {
		p.newCache = newRunCache
	}
}

func (m *path) begin(p *playback, at int) {
	s := p.states[at].(*pathState)
	s.origin, s.offset, s.stale = s.target.Position(), geom.Vec{}, false
	if m.goal != nil {
		s.starts.push(p, s.origin)
	}
}

func (m *path) seek(p *playback, at int, from, to float64) {
	s := p.states[at].(*pathState)
	if m.leaps && from == unplayed && m.startsOffset(s) {
		s.target.SetPosition(m.shift(s, from, m.offsetAt(s, 0)))
		skipInterpolation(s.target)
	}
	next := m.shift(s, from, m.offsetAt(s, to))
	if m.goal != nil && to == m.seconds && next.Dist(*m.goal) < rounding {
		next = *m.goal
	}
	s.target.SetPosition(next)
}

func (m *path) undo(p *playback, at int, from float64) {
	s := p.states[at].(*pathState)
	if from != unplayed {
		s.target.SetPosition(m.shift(s, from, geom.Vec{}))
		if m.leaps && m.startsOffset(s) {
			skipInterpolation(s.target)
		}
	}
	if m.goal != nil {
		s.starts.pop()
	}
	s.stale = true
}

const rounding = 1e-9

func (m *path) startsOffset(s *pathState) bool { return m.offsetAt(s, 0).Len() > rounding }

// skipInterpolation keeps a jump from being drawn, or felt by physics, as a motion.
func skipInterpolation(target mover) {
	if n, ok := target.(interface{ SkipInterpolation() }); ok {
		n.SkipInterpolation()
	}
}

// shift changes the offset, and returns the position that follows from it.
func (m *path) shift(s *pathState, from float64, offset geom.Vec) geom.Vec {
	if s.stale {
		s.offset, s.stale = m.offsetAt(s, from), false
	}
	return s.shift(offset)
}

func (d *displacement) shift(offset geom.Vec) geom.Vec {
	if position := d.target.Position(); position != d.origin.Add(d.offset) {
		d.origin = position.Sub(d.offset)
	}
	d.offset = offset
	return d.origin.Add(offset)
}

// line returns the whole way of a straight path.
func (m *path) line(s *pathState) geom.Vec {
	if m.goal != nil {
		return m.goal.Sub(s.starts.start)
	}
	return m.by
}

// along returns a fraction of a line. The conversions keep it from being fused with a later sum,
// so that it is rounded alike wherever it is inlined.
func along(line geom.Vec, progress float64) geom.Vec {
	return geom.V(float64(line.X*progress), float64(line.Y*progress))
}

func (m *path) offsetAt(s *pathState, t float64) geom.Vec {
	if m.offset == nil {
		return along(m.line(s), progress(t, m.seconds))
	}
	var start geom.Vec
	if m.goal != nil {
		start = s.starts.start
	}
	return m.offset(start, progress(t, m.seconds))
}

func (m *path) reverse() Action { return opposite(m.name, m.reversed) }
