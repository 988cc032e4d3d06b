package particle

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Emitters update late, so that particles are born where the game has just moved them to.
const updatePriority = 1000

// Emitter is a node that emits particles from its origin, and draws them in one batch, the
// oldest at the back. Its colour and opacity apply to them all.
type Emitter struct {
	node.Node
	config      Config
	start, end  render.Color // the means of its colours
	particleSet particleSet
	random      rand.PCG
	seeded      bool

	on        bool
	fresh     bool    // it has had no tick since it was started
	elapsed   float64 // since then
	owed      float64 // the fraction of a particle that is due
	nextBurst int
	waiting   int      // particles asked for outside a scene
	last      geom.Vec // where it was at the last tick, if placed
	placed    bool
	busy      bool
	onDone    event.List[func()]
}

// New returns an emitter that starts with its first tick in a scene. It panics if a number is
// not finite or is out of range, or if particles have no life.
func New(c Config) *Emitter {
	c.check("particle: New")
	e := new(Emitter)
	e.configure(c)
	e.Start()
	node.SetDrawer(e, (*drawer)(e))
	e.ScheduleUpdate(updatePriority, e.update)
	e.OnActiveChange(func(bool) { e.placed = false })
	return e
}

// Config returns a copy of the emitter's settings.
func (e *Emitter) Config() Config {
	c := e.config
	c.Bursts = slices.Clone(c.Bursts)
	return c
}

// SetConfig changes the settings, without restarting. Living particles keep what they drew at
// birth, but a change of Mode or Space clears them. It allocates only to make more room.
func (e *Emitter) SetConfig(c Config) {
	c.check("particle: SetConfig")
	if c.Mode != e.config.Mode || c.Space != e.config.Space {
		e.Clear()
		e.placed = false
	}
	e.seeded = e.seeded && c.Seed == e.config.Seed
	e.configure(c)
}

func (e *Emitter) configure(c Config) {
	c.Bursts = append(e.config.Bursts[:0], c.Bursts...)
	slices.SortStableFunc(c.Bursts, func(a, b Burst) int { return cmp.Compare(a.Time, b.Time) })
	e.config, e.start, e.end = c, render.ColorOf(c.StartColor.Mean), render.ColorOf(c.EndColor.Mean)
	for e.nextBurst = 0; !e.fresh && e.burstDue(); {
		e.nextBurst++
	}
	e.particleSet.reserve(c.limit(), c.Mode == RadiusMode)
}

// Start begins emitting from the start of Seconds and Bursts, and with a Seed from the start
// of its numbers. Particles that are alive stay.
func (e *Emitter) Start() {
	e.on, e.fresh, e.busy, e.placed, e.seeded = true, true, true, false, false
	e.elapsed, e.owed, e.nextBurst = 0, 0, 0
}

// Stop ends emitting. Particles that are alive live out their lives.
func (e *Emitter) Stop() { e.on = false }

// Clear removes every particle at once. It does not stop the emitter.
func (e *Emitter) Clear() {
	e.particleSet.clear()
	e.waiting = 0
}

// Burst emits particles now, as many as there is room for, even if the emitter is stopped.
// Outside a running scene they wait for its first tick.
func (e *Emitter) Burst(count int) {
	must.Count("particle: Burst", count)
	e.busy = true
	if !e.Running() {
		e.waiting = min(e.waiting+min(count, MaxParticles), MaxParticles)
		return
	}
	from := e.emitterPose()
	e.emit(&from, count, 0)
}

// Emitting reports whether Rate or Bursts have more particles to come.
func (e *Emitter) Emitting() bool {
	c := &e.config
	flows := c.Rate > 0 && (c.Seconds == 0 || e.elapsed+gametime.Tolerance < c.Seconds)
	return e.on && (flows || e.nextBurst < len(c.Bursts))
}

// Count returns the number of living particles.
func (e *Emitter) Count() int { return e.particleSet.living }

// OnFinish calls f in each tick that finds the emitter newly done: not emitting, and with no
// particle left. If f starts it again, RemoveOnFinish does not remove it.
func (e *Emitter) OnFinish(f func()) event.Handle {
	must.Have("particle: OnFinish", f != nil, "function")
	return e.onDone.Add(f)
}

func (e *Emitter) update(dt float64) {
	if dt <= 0 { // particles do not rewind
		return
	}
	from := e.emitterPose()
	if e.fresh {
		e.fresh = false
		const step, longest = 1.0 / 60, 60
		for range int(math.Round(min(e.config.Prewarm, longest) / step)) {
			e.advance(&from, step)
		}
	}
	if e.placed {
		from.velocity = from.origin.Sub(e.last).Mul(1 / dt)
	}
	e.last, e.placed = from.origin, true
	e.advance(&from, dt)

	if e.Emitting() || e.Count() > 0 {
		e.busy = true
	} else if e.busy {
		e.busy = false
		for f := range e.onDone.All() {
			f()
		}
		if e.config.RemoveOnFinish && !e.busy {
			e.RemoveFromParent()
		}
	}
}

// advance gives each new particle the age that it has at the end of the step, so that a
// stream is even at any frame rate.
func (e *Emitter) advance(from *emitterPose, dt float64) {
	c := &e.config
	e.particleSet.advance(0, c, dt)
	e.emit(from, e.waiting, dt)
	e.waiting = 0
	if !e.on {
		return
	}
	flowing := dt
	if c.Seconds > 0 {
		flowing = min(dt, c.Seconds-e.elapsed)
	}
	e.elapsed += dt
	for ; e.burstDue(); e.nextBurst++ {
		b := c.Bursts[e.nextBurst]
		e.emit(from, b.Count, max(e.elapsed-b.Time, 0))
	}

	switch {
	case flowing < gametime.Tolerance || c.Rate == 0:
	case math.IsInf(c.Rate*flowing, 1):
		e.emit(from, e.particleSet.room(), dt-flowing)
	default:
		e.owed += c.Rate * flowing
		due := math.Floor(e.owed + gametime.Shortest)
		e.owed -= due
		for younger := int(min(due, float64(e.particleSet.room()))) - 1; younger >= 0; younger-- {
			e.emit(from, 1, max(dt-flowing+(e.owed+float64(younger))/c.Rate, 0))
		}
	}
}

func (e *Emitter) burstDue() bool {
	bursts := e.config.Bursts
	return e.nextBurst < len(bursts) && bursts[e.nextBurst].Time <= e.elapsed+gametime.Tolerance
}
