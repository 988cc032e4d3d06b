package sprite

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/playlist"
	"github.com/gocos/gocos/cocos/texture"
)

// Animated is a sprite that plays the animations of a sheet by name. It is always in one state, such
// as "walk", which one-shots, such as "attack", play over. It keeps the time of its node, so it
// slows, pauses and rewinds with that, and it follows a hot reload of the sheet.
//
// A name that the sheet lacks panics, with what may have been meant.
type Animated struct {
	Sprite
	// What every tick reads lies together.
	asked geom.Vec // last of Face
	speed float64
	due   float64 // when something next happens, before which a tick only adds to the time
	playing
	clip
	orientation
	sheet *texture.Sheet
	// history holds what was playing before, for a rewind.
	history playlist.History[playing]

	onFrame event.List[func(FrameEvent)]
	onEnd   event.List[func(EndEvent)]
}

// playing is where the sprite is among its animations.
type playing struct {
	time float64 // since what is shown began
	list playlist.List
}

// FrameEvent tells of a step of an animation that has begun.
type FrameEvent struct {
	_ grow.Room

	// Name is what was asked for, with no direction.
	Name string
	// Index counts the steps of a loop from 0.
	Index int
	texture.Step
}

// EndEvent tells of a one-shot, or of a state whose file gives it a number of loops, that has played out.
type EndEvent struct {
	_ grow.Room

	Name string
}

// NewAnimated returns a sprite that plays the first animation of a sheet, which must have one.
func NewAnimated(sheet *texture.Sheet) *Animated {
	must.Have("sprite: NewAnimated", sheet != nil, "sheet")
	a := &Animated{sheet: sheet, speed: 1, history: playlist.NewHistory[playing]()}
	a.SetAnchor(geom.V(0.5, 0.5))
	a.list.State, a.mirrorsAnchor = a.firstState(), true
	a.begin()
	a.frame.Quad().Image.Share() // so that it batches with the tiles that it walks among
	texture.OnReload(a.frame, a, (*Animated).takeClip)
	a.ScheduleUpdate(math.MaxInt, a.advance) // last, so that it shows what this tick asked for
	return a
}

// SetSheet goes on with the same animation in another sheet, such as another choice of layers. That
// must have the state and the one-shots.
func (a *Animated) SetSheet(sheet *texture.Sheet) {
	const call = "sprite: SetSheet"
	must.Have(call, sheet != nil, "sheet")
	trial := Animated{sheet: sheet} // so that a sheet which is refused is not kept
	trial.check(call, a.list.State)
	for shots := a.list.Shots; shots.Length > 0; shots = shots.Rest() {
		trial.check(call, shots.First)
	}
	a.sheet = sheet
	a.takeClip()
	a.frame.Quad().Image.Share()
}

// Play sets the state, which loops unless its file gives it a number of loops. Asking for the one
// that is set does not restart it, so call this in every tick. It waits for any one-shots.
func (a *Animated) Play(name string) {
	if name == a.list.State {
		return
	}
	a.check("sprite: Play", name)
	next := a.list
	next.State, next.Waiting = name, false
	if a.list.InOneShot() {
		a.list = next
		return
	}
	a.change(next)
}

// PlayOnce plays an animation now, in place of any other one-shots, and then goes back to the state.
// Asking for the one that is playing does not restart it.
func (a *Animated) PlayOnce(name string) {
	if a.list.InOneShot() && name == a.Playing() {
		return
	}
	a.check("sprite: PlayOnce", name)
	a.change(playlist.Once(name, a.list.State))
}

// Queue plays an animation once, after the other one-shots or else at the end of the state's loop.
func (a *Animated) Queue(name string) {
	a.check("sprite: Queue", name)
	a.list.Add(name)
	a.findEnd()
}

// Restart drops any one-shots, and plays the state from its start.
func (a *Animated) Restart() { a.change(playlist.List{State: a.list.State}) }

// Playing returns the name of what is shown: a one-shot, or else the state.
func (a *Animated) Playing() string { return a.list.Shown() }

// Has reports whether the sheet has an animation of a name, in any direction.
func (a *Animated) Has(name string) bool {
	found, _ := a.find(name)
	return found != nil
}

// Speed returns how fast it plays, where 1 is as the file says.
func (a *Animated) Speed() float64 { return a.speed }

// SetSpeed sets how fast it plays, from zero up.
func (a *Animated) SetSpeed(speed float64) {
	playlist.CheckSpeed("sprite: SetSpeed", speed)
	a.speed = speed
}

// OnFrame calls f as each step begins, even one that a long tick passes over, and never while rewinding.
func (a *Animated) OnFrame(f func(FrameEvent)) event.Handle {
	must.Have("sprite: OnFrame", f != nil, "function")
	return a.onFrame.Add(f)
}

// OnEnd calls f when an animation has played out, after whatever follows it has begun.
func (a *Animated) OnEnd(f func(EndEvent)) event.Handle {
	must.Have("sprite: OnEnd", f != nil, "function")
	return a.onEnd.Add(f)
}

// change shows something else from its start.
func (a *Animated) change(next playlist.List) {
	if a.time > 0 {
		a.history.Push(a.playing)
	}
	a.playing = playing{list: next}
	a.begin()
}
