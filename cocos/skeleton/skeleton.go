package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/facing"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/playlist"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
)

// Skeleton is a node that plays the animations of a [Data] by name. It is in one state, such as
// "walk", which one-shots, such as "attack", play over. It keeps the time of its node, so it slows,
// pauses and rewinds with that, and it follows a hot reload. Its position is that of the origin of
// its bones, and presses find it by its hit boxes, or else by its bounds.
//
// A name that the data lacks panics, with what may have been meant.
type Skeleton struct {
	node.Node
	data *Data
	rig
	// mixed says that the pose is up to date, and placed that the bones are too.
	mixed, placed bool
	mirrored      bool
	// unbounded says that the game may have moved a part beyond the model's reach.
	unbounded   bool
	hasAdditive bool
	showsBones  bool
	heading     facing.Heading

	// choices has each slot's attachments in the skin.
	choices [][]attachment
	// slotControls has what the game has asked of each slot, or is nil.
	slotControls []*Slot
	layers       []*Layer
	nests        []nest
	// followed has the bones that have a node.
	followed []*Bone
	base     Layer

	// outer is the skeleton that this one is nested in, or nil.
	outer *Skeleton
	skin  string
	// What the game asks is kept by name, to outlast a reload.
	boneHandles map[string]*Bone
	slotHandles map[string]*Slot
	ikHandles   map[string]float64

	layerPose, fadePose pose
	buffers

	onEvent event.List[func(Event)]
	onEnd   event.List[func(EndEvent)]
}

// EndEvent tells of a one-shot, or of a state whose file gives it a number of loops, that has played out.
type EndEvent struct {
	_ grow.Room

	Name string
	// Layer is the one that played it, or nil for the skeleton itself.
	Layer *Layer
}

// New returns a skeleton in the default skin, which plays the default animation if there is one.
func New(data *Data) *Skeleton {
	must.Have("skeleton: New", data != nil && data.model != nil, "data")
	s := newSkeleton(data, nil)
	node.SetDrawer(s, s)
	node.AddDebugDrawer(s, boneDrawer{s})
	s.SetHitArea(s.contains)
	if frames := data.model.frames; len(frames) > 0 {
		texture.OnReload(frames[0], s, (*Skeleton).settle) // A paused game has no tick to notice in.
	}
	s.ScheduleUpdate(math.MaxInt, s.advance) // It goes last, so that it shows what this tick asked for.
	return s
}

func newSkeleton(data *Data, outer *Skeleton) *Skeleton {
	s := &Skeleton{data: data, outer: outer}
	s.base = newLayer(s)
	s.bind()
	s.showNested(false)
	s.base.change(playlist.List{State: s.model.initial})
	return s
}

// Data returns what the skeleton was made of.
func (s *Skeleton) Data() *Data { return s.data }

// Play fades to a state, which loops unless its file gives it a number of loops. Asking for the one
// that is set does not restart it, so call this in every tick. It waits for any one-shots.
func (s *Skeleton) Play(name string) { s.base.Play(name) }

// PlayOnce plays an animation now, in place of any other one-shots, and then goes back to the state.
// Asking for the one that is playing does not restart it.
func (s *Skeleton) PlayOnce(name string) { s.base.PlayOnce(name) }

// Queue plays an animation once, after the other one-shots or else at the end of the state's loop.
func (s *Skeleton) Queue(name string) { s.base.Queue(name) }

// Restart drops any one-shots, and plays the state from its start.
func (s *Skeleton) Restart() { s.base.Restart() }

// Stop drops the state and any one-shots, and fades to the setup pose. Layers play on.
func (s *Skeleton) Stop() { s.base.Stop() }

// Playing returns the name of the action's animation, the one-shot or the state that is shown, or "".
func (s *Skeleton) Playing() string { return s.base.Playing() }

// Has reports whether there is an animation of a name, in any direction.
func (s *Skeleton) Has(name string) bool { return s.data.model.variants[name] != nil }

// Time returns how many of its own seconds what is shown has played, over all its loops.
func (s *Skeleton) Time() float64 { return s.base.Time() }

// Seek goes to a time of the state or the one-shot, with no events, and ends any fade.
func (s *Skeleton) Seek(seconds float64) { s.base.Seek(seconds) }

// SetLoops sets how many times the state or the one-shot that is shown plays, in place of what its
// file says. Zero is for ever.
func (s *Skeleton) SetLoops(count int) { s.base.SetLoops(count) }

// Speed returns how fast it plays, where 1 is as the file says.
func (s *Skeleton) Speed() float64 { return s.base.speed }

// SetSpeed sets how fast it and its nested skeletons play and fade, from zero up. Each layer has a
// speed of its own.
func (s *Skeleton) SetSpeed(speed float64) { s.base.SetSpeed(speed) }

// SetFade sets the seconds that later changes of animation take, in place of what the file gives each.
func (s *Skeleton) SetFade(seconds float64) { s.base.SetFade(seconds) }

// Skin returns the name of the skin.
func (s *Skeleton) Skin() string {
	if skins := &s.data.model.skinNames; !skins.has(s.skin) && len(skins.list) > 0 {
		return skins.list[0]
	}
	return s.skin
}

// SetSkin changes the skin. The slots that it leaves out show the default skin.
func (s *Skeleton) SetSkin(name string) {
	s.refresh()
	s.model.skinNames.need("SetSkin", name)
	s.skin = name
	s.chooseAttachments()
	s.settle()
}

// OnEvent calls f for each event of what it and its layers play, in order for each, even one that a
// long tick passes over. None comes while rewinding, or from an animation that is fading out.
func (s *Skeleton) OnEvent(f func(Event)) event.Handle {
	must.Have("skeleton: OnEvent", f != nil, "function")
	return s.onEvent.Add(f)
}

// OnEnd calls f when an animation has played out, after whatever follows it has begun.
func (s *Skeleton) OnEnd(f func(EndEvent)) event.Handle {
	must.Have("skeleton: OnEnd", f != nil, "function")
	return s.onEnd.Add(f)
}

// Advance moves its time on by one tick, or back if the seconds are negative. A skeleton in a scene
// does so by itself, so this is for tools and servers.
func (s *Skeleton) Advance(seconds float64) {
	must.Finite("skeleton: Advance", seconds)
	s.advance(seconds)
}

// advance leaves the pose until something asks for it, which off screen nothing may.
func (s *Skeleton) advance(dt float64) {
	s.refresh()
	s.base.advance(dt)
	for _, l := range s.layers {
		l.advance(dt)
	}
	s.invalidate()
	if len(s.nests) > 0 && !s.base.driven.running {
		s.advanceNested(scaled(dt, s.base.speed))
	}
	s.moveNodes()
}

func (s *Skeleton) invalidate() { s.mixed, s.placed = false, false }

// settle takes up a change that was made between ticks.
func (s *Skeleton) settle() {
	s.refresh()
	s.invalidate()
	s.showNested(false)
	s.moveNodes()
}

// solvePose brings the pose and the bones up to date.
func (s *Skeleton) solvePose() {
	if !s.placed {
		s.mix()
		s.placeBones()
		s.placed = true
	}
}

// markUnbounded stops the skeleton, and those round it, from being culled by their reach.
func (s *Skeleton) markUnbounded() {
	for ; s != nil; s = s.outer {
		s.unbounded = true
	}
}
