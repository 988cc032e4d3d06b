package action

import "github.com/gocos/gocos/cocos/geom"

// fitsCache reports whether the steps under way are at most one straight move and one rotation.
func (c *fastPath) fitsCache() bool {
	moves, rotations := 0, 0
	for _, active := range c.activeSteps {
		var seconds float64
		switch s := active.step.(type) {
		case *path:
			if s.offset != nil {
				return false
			}
			seconds = s.seconds
			moves++
		case *rotation:
			seconds = s.Seconds
			rotations++
		default:
			return false
		}
		// After months of play, rounding could carry a step to its end within the fast path.
		if c.until-active.start >= seconds {
			return false
		}
	}
	return moves <= 1 && rotations <= 1
}

// cachedMove is a straight path between its ends.
type cachedMove struct {
	displacement
	by             geom.Vec
	start, seconds float64
}

func (c *cachedMove) fill(m *path, s *pathState, start float64) {
	*c = cachedMove{s.displacement, m.line(s), start, m.seconds}
}

func (c *cachedMove) seek(to float64) {
	c.target.SetPosition(c.shift(along(c.by, (to-c.start)/c.seconds)))
}

// cachedRotation is a rotation between its ends.
type cachedRotation struct {
	target         rotator
	from, degrees  float64
	start, seconds float64
}

func (c *cachedRotation) fill(r *rotation, s *rotationState, start float64) {
	*c = cachedRotation{s.target, s.start, r.degrees, start, r.Seconds}
}

func (c *cachedRotation) seek(to float64) {
	rotate(c.target, c.from, c.degrees, (to-c.start)/c.seconds)
}
