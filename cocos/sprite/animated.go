package sprite

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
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
	history history

	onFrame event.List[func(FrameEvent)]
	onEnd   event.List[func(EndEvent)]
}

// playing is where the sprite is among its animations.
type playing struct {
	time  float64 // since what is shown began
	state string
	// shots holds the one-shot that is shown, if any, and then those that wait. It is never changed in
	// place, so history can share it.
	shots queue
	// waiting says that the state is shown to the end of its loop before the first of the shots.
	waiting bool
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
	a := &Animated{sheet: sheet, speed: 1, history: history{ring: new([mostRemembered]playing)}}
	a.SetAnchor(geom.V(0.5, 0.5))
	a.state, a.mirrorsAnchor = a.firstState(), true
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
	trial.check(call, a.state)
	for shots := a.shots; shots.length > 0; shots = shots.next() {
		trial.check(call, shots.first)
	}
	a.sheet = sheet
	a.takeClip()
	a.frame.Quad().Image.Share()
}

// Play sets the state, which loops unless its file gives it a number of loops. Asking for the one
// that is set does not restart it, so call this in every tick. It waits for any one-shots.
func (a *Animated) Play(name string) {
	if name == a.state {
		return
	}
	a.check("sprite: Play", name)
	next := a.playing
	next.state, next.waiting = name, false
	if a.inOneShot() {
		a.playing = next
		return
	}
	a.change(next)
}

// PlayOnce plays an animation now, in place of any other one-shots, and then goes back to the state.
// Asking for the one that is playing does not restart it.
func (a *Animated) PlayOnce(name string) {
	if a.inOneShot() && name == a.Playing() {
		return
	}
	a.check("sprite: PlayOnce", name)
	a.change(playing{state: a.state, shots: queue{}.with(name)})
}

// Queue plays an animation once, after the other one-shots or else at the end of the state's loop.
func (a *Animated) Queue(name string) {
	a.check("sprite: Queue", name)
	a.waiting = !a.inOneShot()
	a.shots = a.shots.with(name)
	a.findEnd()
}

// Restart drops any one-shots, and plays the state from its start.
func (a *Animated) Restart() { a.change(playing{state: a.state}) }

// Playing returns the name of what is shown: a one-shot, or else the state.
func (a *Animated) Playing() string {
	if a.inOneShot() {
		return a.shots.first
	}
	return a.state
}

func (p *playing) inOneShot() bool { return p.shots.length > 0 && !p.waiting }

// Has reports whether the sheet has an animation of a name, in any direction.
func (a *Animated) Has(name string) bool {
	found, _ := a.find(name)
	return found != nil
}

// Speed returns how fast it plays, where 1 is as the file says.
func (a *Animated) Speed() float64 { return a.speed }

// SetSpeed sets how fast it plays, from zero up.
func (a *Animated) SetSpeed(speed float64) {
	must.Finite("sprite: SetSpeed", speed)
	if speed < 0 {
		panic("sprite: SetSpeed: the speed is negative; to rewind, give the node a negative time scale")
	}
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
func (a *Animated) change(next playing) {
	if a.time > 0 {
		a.history.push(a.playing)
	}
	next.time = 0
	a.playing = next
	a.begin()
}

// queue is a list of names that allocates nothing while it has only one.
type queue struct {
	length int
	first  string
	rest   []string
}

func (q queue) with(name string) queue {
	if q.length == 0 {
		return queue{length: 1, first: name}
	}
	return queue{q.length + 1, q.first, append(slices.Clip(q.rest), name)}
}

func (q queue) next() queue {
	if q.length <= 1 {
		return queue{}
	}
	return queue{q.length - 1, q.rest[0], q.rest[1:]}
}

// A rewind goes back through this many changes of animation.
const mostRemembered = 16

// history is a stack that forgets its oldest. It has all its room from the start, so that no change
// of state allocates.
type history struct {
	ring       *[mostRemembered]playing
	top, count int
}

func (h *history) push(p playing) {
	h.top = (h.top + 1) % mostRemembered
	h.ring[h.top], h.count = p, min(h.count+1, mostRemembered)
}

func (h *history) pop() playing {
	p := h.ring[h.top]
	h.top, h.count = (h.top+mostRemembered-1)%mostRemembered, h.count-1
	return p
}
