package cocos

import (
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

const (
	// A host that keeps no tick rate may fall this far behind, or five ticks. The rest is dropped.
	longestCatchUp = 5.0 / 60
	// The window is asked this often whether it is hidden.
	windowWatchInterval = 100 * time.Millisecond
)

// pace turns the host's Updates into ticks of a fixed length.
type pace struct {
	interval    float64
	owed        float64
	skipped     bool // the latest tick was left out, for the inspector
	lastUpdate  time.Time
	nanoseconds atomic.Int64 // of all ticks so far; a headless bus tells the time by it
}

// AnimationInterval returns the seconds that a tick lasts.
func (d *Director) AnimationInterval() float64 { return d.pace.interval }

// SetAnimationInterval sets the seconds that a tick lasts, from 0.0001 to 60.
func (d *Director) SetAnimationInterval(seconds float64) {
	if err := checkInterval(seconds); err != nil {
		panic(fmt.Sprintf("cocos: SetAnimationInterval: %v", err))
	}
	d.pace.interval, d.pace.owed = seconds, 0
}

// Update reads the window and runs the ticks that are due: one, when Ebitengine's tick
// rate is the Director's own. It returns the error of OnLaunch. Once the game has ended
// it does nothing and returns nil, so ask [Director.Ended].
func (d *Director) Update() error {
	ticks := 1
	if !d.headless {
		d.exclusively(d.readWindow)
		if due := d.pace.ticksDue(); d.life.launched {
			ticks = due
		}
	}
	for range ticks {
		if err := d.Step(d.pace.interval); err != nil {
			return err
		}
	}
	return nil
}

func (d *Director) readWindow() {
	if d.life.ended {
		return
	}
	d.syncScreen()
	// Asking the window waits for the main thread, and allocates.
	if now := time.Now(); now.Sub(d.life.lastWatched) >= windowWatchInterval {
		d.life.lastWatched = now
		d.watchWindow()
	}
	d.pollExtensions()
	d.pollInput()
}

func (p *pace) ticksDue() int {
	if rate := ebiten.TPS(); rate > 0 {
		p.owed += 1 / float64(rate)
	} else {
		now := time.Now()
		p.owed += min(now.Sub(p.lastUpdate).Seconds(), max(longestCatchUp, 5*p.interval))
		if p.lastUpdate.IsZero() {
			p.owed = 0
		}
		p.lastUpdate = now
	}
	ticks := math.Floor((p.owed + gametime.Tolerance) / p.interval)
	p.owed = max(p.owed-ticks*p.interval, 0)
	return int(ticks)
}

// Step runs one tick of dt seconds without reading the window. It is for tests and
// benchmarks, and for a host that keeps time itself.
func (d *Director) Step(dt float64) (err error) {
	must.Seconds("cocos: Step", dt)
	d.exclusively(func() { err = d.step(dt) })
	return err
}

func (d *Director) step(dt float64) error {
	if d.life.ended {
		return nil
	}
	began := time.Now()
	if d.headless {
		d.pollExtensions()
	}
	err := d.feed.runTick(dt)
	if d.pace.skipped {
		return nil
	}
	if err != nil || d.ending() {
		d.shutDown()
	}
	d.meter.noteTick(began)
	return err
}

// tick runs the four steps that the manual's page on architecture lists.
func (d *Director) tick(dt float64) error {
	if !d.beginTick(dt) {
		return nil
	}
	s := d.Scheduler()
	s.BeginSpan("input")
	err := d.deliverEvents(dt)
	s.EndSpan()
	if err != nil || d.ending() {
		return err
	}
	s.BeginSpan("updates")
	d.runScheduler(dt)
	s.BeginSpan("loads")
	d.deliverLoads()
	s.EndSpan()
	d.updateScenes(dt)
	s.EndSpan()
	return nil
}

// beginTick catches up with the host, and reports whether the game is to have the tick.
func (d *Director) beginTick(dt float64) bool {
	d.syncScreen()
	d.syncBackground()
	d.drainHaltedInput()
	switch {
	case d.ending() || d.life.background:
		return false
	case d.life.stopped && d.life.launched:
		d.Scheduler().RunPosted()
		return false
	}
	d.Scheduler().BeginTick()
	d.pace.nanoseconds.Add(int64(math.Round(dt * 1e9)))
	d.beginInterpolation()
	d.picture.idleSeconds += dt
	return true
}

// deliverEvents tells the game what has happened since the last tick, or in the first launches it.
func (d *Director) deliverEvents(dt float64) error {
	d.markDirtyIf(d.sound.Tick(dt)) // first, so that a sound begun in this tick gets none of its time
	if err := d.launch(); err != nil {
		return err
	}
	d.deliverSaveFailure()
	d.deliverInput(dt)
	return nil
}

// runScheduler runs actions, updates, timers and posted functions.
func (d *Director) runScheduler(dt float64) { d.markDirtyIf(d.Scheduler().Tick(dt)) }

func (d *Director) deliverLoads() {
	d.markDirtyIf(d.Assets().Pending() > 0)
	d.feed.deliverLoads()
}

// updateScenes changes scene if that was asked for, lays out the running ones and moves their cameras.
func (d *Director) updateScenes(dt float64) {
	d.markDirtyIf(d.stack.changed || d.stack.change != nil)
	if !d.ending() {
		d.changeScenes(dt)
	}
	d.announceLaunch()
	for s := range d.stack.eachRunning {
		s.stage.EndTick()
	}
}
