package action

import "github.com/gocos/gocos/cocos/internal/gametime"

// fastPath is the steps that are under way, until the next moment at which any part or lap
// ends. Most ticks fall before that, and go straight to them without walking the tree.
type fastPath struct {
	until       float64
	activeSteps []activeStep
	room        [2]activeStep
}

type activeStep struct {
	step  step
	at    int
	start float64 // in the run's time
}

// replan looks ahead from where the playback is.
func (c *fastPath) replan(p *playback) {
	if c.activeSteps == nil {
		c.activeSteps = c.room[:0]
	}
	c.until, c.activeSteps = p.seconds, c.activeSteps[:0]
	c.add(p.root, 0, 0, p.at)
	c.until -= 2 * gametime.Tolerance
}

// add adds the steps under way at local time t, whose zero is the run's time start.
func (c *fastPath) add(s step, at int, start, t float64) {
	// The cases are concrete, as the runtime allocates now and then to cache a test for an interface.
	switch s := s.(type) {
	case rest:
	case *sequence:
		s.plan(c, at, start, t)
	case *spawn:
		s.plan(c, at, start, t)
	case *repeat:
		s.plan(c, at, start, t)
	default:
		c.activeSteps = append(c.activeSteps, activeStep{s, at, start})
	}
}

func (c *fastPath) seek(p *playback, from, to float64) {
	for i := range c.activeSteps {
		if !p.stillRunning(0) {
			return
		}
		activeStep := &c.activeSteps[i]
		activeStep.step.seek(p, activeStep.at, from-activeStep.start, to-activeStep.start)
	}
}

func (s *sequence) plan(c *fastPath, at int, start, t float64) {
	i, t := s.locate(t)
	part := &s.parts[i]
	c.until = min(c.until, start+part.end)
	c.add(part.step, at+part.states, start+part.start, t)
}

func (s *spawn) plan(c *fastPath, at int, start, t float64) {
	for i := range s.parts {
		if part := &s.parts[i]; s.local(part, t) < part.seconds {
			c.until = min(c.until, start+part.seconds)
			c.add(part.step, at+part.states, start, t)
		}
	}
}

func (r *repeat) plan(c *fastPath, at int, start, t float64) {
	lap, t := r.locate(t)
	start += float64(lap) * r.lap
	c.until = min(c.until, start+r.lap)
	c.add(r.step, at, start, t)
}
