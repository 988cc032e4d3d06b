package physics

import "github.com/gocos/gocos/cocos/physics/internal/sim"

const (
	// With this many slow members a crowd costs most of a frame, so it takes two default steps as one.
	leastToPair = 1000
	// A slow member goes no further than this many times its narrower side in a second.
	slowSidesPerSecond = 15
	// A platform that pushes faster than this would overrun members that waited, so for a while none does.
	fastPushSidesPerSecond = 25
	stepsAfterFastPush     = 12
)

// pace says what the crowd does in the world's step.
type pace uint8

const (
	singleStep  pace = iota
	waitingStep      // the members stand still
	doubleStep       // and then move for both
)

// begin chooses the pace of a step. Both steps of a pair lie in one tick, so a game sees none wait.
func (c *crowd) begin(lastOfTick bool) {
	c.large = len(c.members) >= leastToPair
	switch {
	case c.pace == waitingStep:
		c.pace = doubleStep
	case c.mayPair && !lastOfTick && c.slow >= leastToPair && c.steps >= c.singleUntil:
		c.pace = waitingStep
		return
	default:
		c.pace = singleStep
	}
	c.reset()
}

// countIfSlow goes by the speed that a new member is steered at too, since its neighbours may be holding it back.
func (c *crowd) countIfSlow(m *member) {
	limit, velocity := slowSidesPerSecond*m.size, m.body.velocity
	if velocity.Dot(velocity) <= limit*limit && m.wish.Dot(m.wish) <= limit*limit {
		c.slow++
	}
}

// watchPlatform keeps to single steps from just before a fast platform reaches a member. It takes
// the platform's motion in a step of dt.
func (c *crowd) watchPlatform(platform *Body, by sim.Pose, dt float64) {
	if !c.mayPair || !c.large {
		return
	}
	const stepsAhead = 3
	core := &platform.world.core
	near := core.Borrow()
	for _, own := range platform.core.Parts {
		swing := own.Swing(by.Angle)
		near = core.Grid.Search(own.Bounds().Swept(by.At.Mul(stepsAhead)).Grown(stepsAhead*swing), own.ID, near[:0])
		for _, p := range near {
			b := p.Body.Outer
			if !own.Sensor && own.Filter.Meets(p.Filter) && b.runs() && by.At.Len()+swing > fastPushSidesPerSecond*b.narrowerSide()*dt {
				c.singleUntil = c.steps + stepsAfterFastPush
			}
		}
	}
	core.Return(near)
}

// seconds returns how long the members move for, in a step of dt.
func (c *crowd) seconds(dt float64) float64 {
	if c.pace == singleStep {
		return dt
	}
	return 2 * dt
}

// take reports whether the crowd sees to a dynamic body in this step.
func (c *crowd) take(b *Body, dt float64) bool {
	switch c.pace {
	case waitingStep:
		b.crowd.pressed = b.crowd.pressed && b.fitsCrowd(2*dt)
		if b.crowd.pressed {
			b.crowd.waitedAfter = c.steps
		}
		return b.crowd.pressed
	case doubleStep:
		return c.owes(b) && c.admit(b, 2*dt)
	default:
		return c.admit(b, dt)
	}
}

// waits reports whether a body stands still in this step, to move in the next.
func (c *crowd) waits(b *Body) bool { return c.pace == waitingStep && b.crowd.waitedAfter == c.steps }

// owes reports whether a body stood still in the step before.
func (c *crowd) owes(b *Body) bool { return c.pace == doubleStep && b.crowd.waitedAfter == c.steps-1 }
