// Package sim is what the two physics worlds have in common: bodies that follow nodes,
// fixed steps, the life of contacts, sensors, searches and debug drawing. An [Engine]
// adds the way that solid bodies move.
//
// The type parameter B is the engine's own body type, which games see.
package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// Engine moves the bodies of a world.
type Engine[B any] interface {
	// Changed tells of something that happened to a body, perhaps in the middle of a step.
	Changed(b B, how Change)
	// Begin tells that some seconds are about to be run in some steps, perhaps none.
	Begin(seconds float64, steps int)
	// Step moves the bodies, and reports the solid ones that meet to [World.Touch].
	Step(dt float64)
	// Resting reports whether a body is left out of steps, so that its contacts stand.
	Resting(b B) bool
	// Waiting reports whether a body has put this step off until the next, so that its contacts go on.
	Waiting(b B) bool
	// Outline draws what the world holds besides bodies.
	Outline(pen *Pen)
}

// Change is a set of things that can happen to a body.
type Change uint8

// The changes.
const (
	Joined Change = 1 << iota
	Left
	Teleported
	Reshaped // perhaps as it joined
	Carried  // an action has taken its node ahead
)

const (
	defaultStep = 1.0 / 120
	// A tick drops what is owed beyond this, so that a huge time scale cannot hang a game.
	mostStepsInATick = 1024
)

// World holds bodies and runs them on a node's clock.
type World[B any] struct {
	// Name is that of the engine's package, for panics.
	Name     string
	Step     float64
	Messages collide.Phases
	Listeners[B]
	Owner *node.Node
	// Bodies are those whose nodes are active, with nil where one has lately left.
	Bodies []*Body[B]
	// Live is the part of Bodies that a tick must look at: all but the static ones that are still.
	Live   []*Body[B]
	Grid   grid.Grid[*Part[B]]
	Paused bool
	// Heard says that there is, or once was, a listener to some contact.
	Heard bool

	engine    Engine[B]
	timeScale float64
	owed      float64 // seconds too few for a step
	stepsLeft int
	stepping  bool
	// holdsInactive says that some bodies may have nodes that are not active: they were added
	// so, or the owner itself was inactive.
	holdsInactive bool
	born          uint64
	steps         uint64 // that have been run
	holes         int
	liveHoles     bool
	liveUnsorted  bool
	fresh         []*Body[B] // woken, but yet to be placed
	dirty         []*Body[B] // those whose nodes may have moved
	stale         bool       // bodies have moved since the grid was told
	spare         [][]*Part[B]
	debug         *node.Node
	frames        frameCache
	contacts      contactTable[B]
	sensing       sensing[B]
	scenery       scenery
	hits          []found[B]
	searcher      convex.Shape
	searches      uint64
	bus           *message.Bus
}

// Start sets the world going on its owner's clock.
func (w *World[B]) Start(owner node.Noder, engine Engine[B], step float64, messages collide.Phases) {
	must.Have(w.Name+": NewWorld", owner != nil && owner.AsNode() != nil, "node")
	w.Step, w.Messages = cmp.Or(step, defaultStep), messages
	w.Owner, w.engine, w.timeScale = owner.AsNode(), engine, 1
	w.Require(w.Step >= 1e-5 && w.Step <= 1, "NewWorld", "the step", w.Step, "from 0.00001 to 1 second")
	w.Heard = w.Messages != 0
	w.Owner.ScheduleSystem(0, func(dt float64) {
		s := w.Owner.Scene().Services().Scheduler
		s.BeginSpan("physics")
		w.tick(dt)
		s.EndSpan()
	})
	node.AddDebugDrawer(w.Owner, &outlines[B]{world: w})
	w.Owner.OnCleanup(w.dropInactive)
	w.Owner.OnActiveChange(func(bool) { w.holdsInactive = true })
}

// Require panics, with the fix, unless a number is finite and ok.
func (w *World[B]) Require(ok bool, call, what string, got float64, want string) {
	if !ok || got-got != 0 {
		panic(fmt.Sprintf("%s: %s: %s is %v; give a finite number %s", w.Name, call, what, got, want))
	}
}

// Positive panics unless a number is above 0.
func (w *World[B]) Positive(call, what string, got float64) {
	w.Require(got > 0, call, what, got, "above 0")
}

// NotNegative panics unless a number is 0 or more.
func (w *World[B]) NotNegative(call, what string, got float64) {
	w.Require(got >= 0, call, what, got, "of 0 or more")
}

// Finite panics on NaN or infinity.
func (w *World[B]) Finite(call string, v geom.Vec) {
	if !v.IsFinite() {
		must.Finite(w.Name+": "+call, v.X, v.Y)
	}
}

// TimeScale returns the speed of the world's time against its owner's.
func (w *World[B]) TimeScale() float64 { return w.timeScale }

// SetTimeScale sets the speed of the world's time.
func (w *World[B]) SetTimeScale(scale float64) {
	w.Finite("SetTimeScale", geom.V(scale, 0))
	w.timeScale = scale
}

func (w *World[B]) tick(dt float64) {
	if w.Paused || dt <= 0 || w.timeScale <= 0 {
		w.dropInactive()
		w.dropCarries()
		w.Sync()
		w.engine.Begin(0, 0) // or the forces of each tick would pile up
	} else {
		w.advance(min(dt*w.timeScale, mostStepsInATick*w.Step))
	}
	w.announceScenery()
}

// Stepping reports whether steps are under way.
func (w *World[B]) Stepping() bool { return w.stepping }

// LastStep reports whether the step under way is the last of its tick.
func (w *World[B]) LastStep() bool { return w.stepsLeft == 1 }

// Advance runs the whole steps that fit in some seconds.
func (w *World[B]) Advance(seconds float64) {
	w.NotNegative("Advance", "the time", seconds)
	if w.stepping || w.contacts.calling > 0 {
		panic(w.Name + ": Advance called from a callback of the world; let the callback return first")
	}
	if w.Owner.Active() {
		w.advance(seconds)
	}
}

func (w *World[B]) advance(seconds float64) {
	w.dropInactive()
	w.Sync()
	w.owed += seconds
	steps := math.Floor(w.owed/w.Step + 1e-6)
	w.owed -= steps * w.Step
	w.engine.Begin(seconds, int(steps))
	if steps == 0 {
		return
	}
	w.stepping = true
	defer func() { w.stepping, w.frames.parentsMoved = false, false }()
	for w.stepsLeft = int(steps); w.stepsLeft > 0 && w.Owner.Active(); w.stepsLeft-- {
		w.dropInactive()
		w.placeFresh()
		w.readySensors()
		w.engine.Step(w.Step)
		w.sense()
		w.endStep()
		w.steps++
	}
	w.publish()
}

// Sync brings every body to where its node is.
func (w *World[B]) Sync() {
	w.placeFresh()
	if w.stepping || w.contacts.calling > 0 {
		for _, b := range w.Live {
			if b != nil {
				b.Sync()
			}
		}
		return
	}
	w.tidy()
	for _, b := range w.dirty {
		b.link.unchanged = false
	}
	w.forgetDirty()
	w.frames.forget()
	w.tidyLive()
	for i, b := range w.Live {
		w.fetchLink(i)
		if !b.link.unchanged || b.fresh {
			b.pull()
			b.link.unchanged = b.hearsAllMoves() && !b.link.spun
		}
		if b.Kind == collide.Static {
			b.settle()
		}
	}
	w.frames.forget()
}

// syncDirty is Sync for only the bodies whose nodes have changed.
func (w *World[B]) syncDirty() {
	for i := 0; i < len(w.dirty); i++ { //nolint:intrange // moving a node adds the bodies under it
		w.dirty[i].Sync()
	}
	w.forgetDirty()
}

func (w *World[B]) forgetDirty() {
	for _, b := range w.dirty {
		b.dirty = false
	}
	clear(w.dirty)
	w.dirty = w.dirty[:0]
}

// dropInactive lets go of the bodies whose nodes are not active.
func (w *World[B]) dropInactive() {
	if !w.holdsInactive {
		return
	}
	for i := 0; i < len(w.Bodies); i++ { //nolint:intrange // callbacks may change the list
		if b := w.Bodies[i]; b != nil && !b.Node.Active() {
			b.leave()
		}
	}
	w.holdsInactive = false
}

func (w *World[B]) placeFresh() {
	for _, b := range w.fresh {
		if b.fresh {
			b.Sync()
		}
	}
	clear(w.fresh)
	w.fresh = w.fresh[:0]
}

func (w *World[B]) tidy() {
	w.announceEnds() // a panic may have left some
	w.contacts.tidy()
	if w.holes > 0 {
		w.holes = 0
		w.Bodies = slices.DeleteFunc(w.Bodies, func(b *Body[B]) bool { return b == nil })
		for i, b := range w.Bodies {
			b.index = int32(i)
		}
		for _, list := range w.spare {
			clear(list[:cap(list)])
		}
	}
}

// Borrow returns an empty list for a search. Callbacks may search too, so there are several.
func (w *World[B]) Borrow() []*Part[B] {
	if len(w.spare) == 0 {
		return make([]*Part[B], 0, 64)
	}
	list := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	return list
}

// Return gives a borrowed list back.
func (w *World[B]) Return(list []*Part[B]) {
	w.spare = append(w.spare, list[:0])
}
