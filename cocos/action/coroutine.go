package action

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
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

	// What the script waits for.
	players []player
	until   func() bool
	after   uint64 // the tick that must be over
	last    bool   // nothing follows this wait

	elapsed float64
	spare   float64 // the part of this tick that no wait has used
	dt      float64
	ticks   uint64

	turn     chan struct{} // control passes both ways through it; nil until begun
	inside   bool
	halted   bool
	returned bool
	complete bool   // it got to its end, and was not stopped on the way
	failure  string // a panic, on its way to the game goroutine
}

func (s *script) start(on target) *coroutine {
	if s.target != nil {
		on = target{inner: s.target}
	}
	return &coroutine{script: s, target: on}
}

func (c *coroutine) advance(dt float64) (spare float64, done bool) {
	if dt < 0 {
		c.rewind(dt * c.speed)
		return c.spare / c.speed, c.returned
	}
	c.elapsed += dt
	if c.returned {
		c.spare += dt * c.speed
		return c.spare / c.speed, true
	}
	c.ticks++
	c.dt, c.spare = dt*c.speed, dt*c.speed
	if c.until != nil || c.after != 0 {
		c.spare = 0 // the condition comes true now, not at the start of the tick
	}
	for idle, waits := 0, 0; !c.returned; idle, waits = idle+1, waits+1 {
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
		c.resume()
	}
	return c.spare / c.speed, c.complete || !c.halted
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
	if c.returned {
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

// resume runs the script until it next waits, or ends.
func (c *coroutine) resume() {
	c.inside = true
	if c.turn == nil {
		c.turn = make(chan struct{})
		go c.run()
	} else {
		c.turn <- struct{}{}
	}
	<-c.turn
	c.inside = false
	if failure := c.failure; failure != "" {
		c.failure = ""
		panic(failure)
	}
}

func (c *coroutine) run() {
	defer func() {
		if value := recover(); value != nil {
			c.failure = fmt.Sprintf("action: a script panicked: %v\n\n%s", value, debug.Stack())
		}
		c.returned = true
		c.turn <- struct{}{}
	}()
	c.body(&Actor{coroutine: c})
	c.complete = true
}

// yield gives control back to the game goroutine until the wait is over.
func (c *coroutine) yield() {
	if !c.halted {
		c.turn <- struct{}{}
		<-c.turn
	}
	if c.halted {
		runtime.Goexit()
	}
}

func (c *coroutine) mustBeRunning() {
	if !c.inside {
		panic("action: an Actor was used outside its script; wait only in the script's own function, not in callbacks")
	}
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
	if c.turn != nil && !c.returned {
		c.resume()
	}
}

func (c *coroutine) releasePlayers() {
	for _, p := range c.players {
		p.release()
	}
	clear(c.players)
	c.players = c.players[:0]
}
