package action

import (
	"math"
	"slices"
)

// A script that waits more often than this in a tick is held until the next, so that no
// loop of waits can hang the game.
const (
	mostIdleWaits = 1000 // in a row, without using any time
	mostWaits     = 250_000
)

// coroutine plays a script. It uses a goroutine and not iter.Pull, which is fatal to
// stop from a goroutine locked to its thread, as Ebitengine's main one is.
type coroutine struct {
	*script
	target target
	actor  *Actor

	// What the script waits for.
	players []player
	until   func() bool
	after   uint64 // the tick that must be over
	last    bool   // nothing follows this wait

	elapsed float64
	spare   float64 // the part of this tick that no wait has used
	dt      float64
	ticks   uint64

	halted bool
}

func (s *script) start(on target) *coroutine {
	if s.target != nil {
		on = target{inner: s.target}
	}
	return &coroutine{script: s, target: on, actor: new(Actor)}
}

func (c *coroutine) advance(dt float64) (spare float64, done bool) {
	if dt < 0 {
		c.rewind(dt * c.speed)
		return c.spare / c.speed, c.actor.returned
	}
	c.elapsed += dt
	if c.actor.returned {
		c.spare += dt * c.speed
		return c.spare / c.speed, true
	}
	c.ticks++
	c.dt, c.spare = dt*c.speed, dt*c.speed
	if c.until != nil || c.after != 0 {
		c.spare = 0 // the condition comes true now, not at the start of the tick
	}
	for idle, waits := 0, 0; !c.actor.returned; idle, waits = idle+1, waits+1 {
		before := c.spare
		if over := c.waitIsOver(); !over || c.halted {
			return 0, over && c.last
		}
		if c.spare < before {
			idle = 0
		}
		if idle == mostIdleWaits || waits == mostWaits {
			return 0, false
		}
		c.actor.resume(c)
	}
	return c.spare / c.speed, c.actor.complete || !c.halted
}

func (c *coroutine) waitIsOver() bool {
	if c.halted || c.after == c.ticks || (c.until != nil && !c.until()) {
		return false
	}
	c.until, c.after = nil, 0
	if len(c.players) == 0 {
		return true
	}
	least, allDone := math.Inf(1), true
	for _, p := range c.players {
		if c.halted {
			return false
		}
		spare, done := p.advance(c.spare)
		least, allDone = min(least, spare), allDone && done
	}
	if allDone {
		c.spare = min(least, c.spare)
		c.releasePlayers()
	}
	return allDone
}

func (c *coroutine) rewind(dt float64) {
	moved := 0.0
	if c.actor.returned {
		moved = max(dt, -c.spare)
		c.spare += moved
	}
	for _, p := range slices.Backward(c.players) {
		before := p.time()
		p.advance(dt)
		moved = min(moved, p.time()-before)
	}
	c.elapsed += moved / c.speed
}

func (c *coroutine) time() float64 { return c.elapsed }

func (c *coroutine) halt() {
	c.halted = true
	for _, p := range c.players {
		p.halt()
	}
}

func (c *coroutine) release() {
	c.halted = true
	c.releasePlayers()
	if c.actor.waiting() {
		c.actor.resume(c)
	}
}

func (c *coroutine) releasePlayers() {
	for _, p := range c.players {
		p.release()
	}
	clear(c.players)
	c.players = c.players[:0]
	clear(c.actor.nested)
	c.actor.nested = c.actor.nested[:0]
}
