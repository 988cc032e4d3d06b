package sprite

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/texture"
)

// framed is what an animation needs of its node.
type framed interface {
	Frame() *texture.Frame
	SetFrame(*texture.Frame)
}

// Animate returns an action that plays an animation, with all its loops, on a [Sprite],
// a [NinePatch] or a type that embeds one. Each step shows from its own start until the
// next one's, and the last stays unless the animation restores the earlier frame, which
// it also does when stopped. The reverse plays the steps backwards.
//
// Later changes to the animation do not affect the action. It panics if a step's time is
// negative or not finite.
func Animate(animation texture.Animation) action.Action {
	if len(animation.Steps) == 0 {
		return action.Action{}
	}
	animation.Steps = slices.Clone(animation.Steps)
	timeline := newTimeline(animation)
	definition := action.Definition[framed, *texture.Frame]{
		Name:    "sprite.Animate",
		Seconds: timeline.seconds,
		Start:   framed.Frame,
		Apply: func(target framed, earlier *texture.Frame, progress float64) {
			frame := earlier
			if progress != 1 || !animation.Restore {
				frame = animation.Steps[timeline.stepAt(progress)].Frame
			}
			if frame != target.Frame() {
				target.SetFrame(frame)
			}
		},
		Restore: framed.SetFrame,
		Reverse: func() action.Action {
			backwards := animation
			backwards.Steps = slices.Clone(animation.Steps)
			slices.Reverse(backwards.Steps)
			return Animate(backwards)
		},
	}
	if animation.Restore {
		definition.Stop = framed.SetFrame
	}
	return action.Define(definition)
}

// AnimateWithNotes is [Animate] that also calls noted at the start of each step that has
// notes, even one that a long tick passes over. In its reverse, the call comes as the
// step ends.
func AnimateWithNotes(animation texture.Animation, noted func(texture.Step)) action.Action {
	must.Have("sprite: AnimateWithNotes", noted != nil, "function")
	frames := Animate(animation)
	var cues []action.Action
	for _, step := range animation.Steps {
		if len(step.Notes) > 0 {
			cues = append(cues, action.Call(func() { noted(step) }))
		}
		cues = append(cues, action.Delay(step.Seconds))
	}
	return action.Spawn(frames, action.Repeat(action.Sequence(cues...), max(animation.Loops, 1)))
}

// timeline tells which step shows when.
type timeline struct {
	ends    []float64 // of each step, within a loop
	seconds float64   // of all the loops
}

func newTimeline(animation texture.Animation) timeline {
	var r timeline
	var loop float64
	for _, step := range animation.Steps {
		must.Seconds("sprite: Animate", step.Seconds)
		loop += step.Seconds
		r.ends = append(r.ends, loop)
	}
	r.seconds = animation.Seconds()
	return r
}

func (r timeline) stepAt(progress float64) int {
	last := len(r.ends) - 1
	now := max(progress, 0)*r.seconds + rounding
	if now >= r.seconds {
		return last
	}
	step, _ := slices.BinarySearch(r.ends, math.Mod(now, r.ends[last]))
	return step
}
