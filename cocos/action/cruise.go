package action

import "github.com/gocos/gocos/cocos/internal/gametime"

// cruise is the steps that are under way, until the next moment at which any part or lap
// ends. Most ticks fall before that, and go straight to them without walking the tree.
type cruise struct {
	until float64
	legs  []leg
	room  [2]leg
}

type leg struct {
	step  step
	at    int
	start float64 // in the run's time
}

// planner is a step that only passes time on to others.
type planner interface {
	// plan adds the steps under way at local time t, whose zero is the run's time start.
	plan(c *cruise, at int, start, t float64)
}

// replan looks ahead from where the playback is.
func (c *cruise) replan(p *playback) {
	if c.legs == nil {
		c.legs = c.room[:0]
	}
	c.until, c.legs = p.seconds, c.legs[:0]
	c.add(p.root, 0, 0, p.at)
	c.until -= 2 * gametime.Tolerance
}

func (c *cruise) add(s step, at int, start, t float64) {
	switch s := s.(type) {
	case rest:
	case planner:
		s.plan(c, at, start, t)
	default:
		c.legs = append(c.legs, leg{s, at, start})
	}
}

func (c *cruise) seek(p *playback, from, to float64) {
	for i := range c.legs {
		if !p.proceeds(0) {
			return
		}
		leg := &c.legs[i]
		leg.step.seek(p, leg.at, from-leg.start, to-leg.start)
	}
}

func (s *sequence) plan(c *cruise, at int, start, t float64) {
	i, t := s.locate(t)
	part := &s.parts[i]
	c.until = min(c.until, start+part.end)
	c.add(part.step, at+part.states, start+part.start, t)
}

func (s *spawn) plan(c *cruise, at int, start, t float64) {
	for i := range s.parts {
		if part := &s.parts[i]; s.local(part, t) < part.seconds {
			c.until = min(c.until, start+part.seconds)
			c.add(part.step, at+part.states, start, t)
		}
	}
}

func (r *repeat) plan(c *cruise, at int, start, t float64) {
	lap, t := r.locate(t)
	start += float64(lap) * r.lap
	c.until = min(c.until, start+r.lap)
	c.add(r.step, at, start, t)
}
