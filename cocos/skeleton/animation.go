package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// animation is a checked [AnimationSpec].
type animation struct {
	name          string
	seconds, fade float64
	loops         int

	bones   []boneTrack
	slots   []slotTrack
	deforms []deformTrack
	iks     []ikTrack
	order   track[[]int]
	// moments are in order of time.
	moments []moment
	// carries says which constraints keep their turn from the setup pose.
	carries []bool
}

type boneTrack struct {
	bone            int
	lead, stretch   float64
	position, scale track[geom.Vec]
	rotation, skew  track[float64]
}

type slotTrack struct {
	slot       int
	attachment track[int]
	tint       track[Tint]
}

type deformTrack struct {
	start   int
	offsets track[[]geom.Vec]
}

type ikTrack struct {
	ik        int
	weight    track[float64]
	clockwise track[bool]
}

// moment is an event, or else a cue to play an animation in a slot or, at -1, in place of this one.
type moment struct {
	time  float64
	event *Event
	play  string
	slot  int
}

// playheadAt returns where it is after some seconds of a number of loops, where 0 is for ever.
func (a *animation) playheadAt(elapsed float64, loops int) playhead {
	if elapsed >= 0 && elapsed < a.seconds-rounding {
		return playhead{elapsed, loops != 1}
	}
	if a.seconds == 0 {
		return playhead{}
	}
	loop := math.Floor((elapsed + rounding) / a.seconds)
	if loops > 0 && loop >= float64(loops) {
		return playhead{time: a.seconds}
	}
	return playhead{min(max(elapsed-loop*a.seconds, 0), a.seconds), loops == 0 || loop < float64(loops-1)}
}

// apply sets what the animation has tracks for, and leaves the rest of the pose.
func (a *animation) apply(p *pose, elapsed float64, loops int) {
	now := a.playheadAt(elapsed, loops)
	for i := range a.bones {
		t := &a.bones[i]
		if t.lead == 0 && t.stretch == 1 {
			t.apply(&p.bones[t.bone], now)
		} else {
			t.apply(&p.bones[t.bone], a.playheadAt(elapsed/t.stretch+t.lead, loops))
		}
	}
	for i := range a.slots {
		a.slots[i].apply(&p.slots[a.slots[i].slot], now)
	}
	for i := range a.deforms {
		a.deforms[i].apply(p.deform, now)
	}
	for i := range a.iks {
		a.iks[i].apply(&p.iks[a.iks[i].ik], now)
	}
	for i, carries := range a.carries {
		if !carries || elapsed == 0 {
			p.iks[i].carry = 0
		}
	}
	if len(a.order) > 0 {
		k, _ := a.order.at(now)
		p.order = k.value
	}
}

func (t *boneTrack) apply(l *local, now playhead) {
	*l = unchanged
	if len(t.position) > 0 {
		k, progress := t.position.at(now)
		l.position = k.value.Lerp(k.next, progress)
	}
	if len(t.rotation) > 0 {
		k, progress := t.rotation.at(now)
		l.rotation = geom.Lerp(k.value, k.next, progress)
	}
	if len(t.skew) > 0 {
		k, progress := t.skew.at(now)
		l.skew = geom.Lerp(k.value, k.next, progress)
	}
	if len(t.scale) > 0 {
		k, progress := t.scale.at(now)
		l.scale = k.value.Lerp(k.next, progress)
	}
}

func (t *slotTrack) apply(s *slotPose, now playhead) {
	if len(t.attachment) > 0 {
		k, _ := t.attachment.at(now)
		s.attachment = k.value
	}
	if len(t.tint) > 0 {
		k, progress := t.tint.at(now)
		s.tint = k.value.towards(k.next, progress)
	}
}

func (t *deformTrack) apply(deform []geom.Vec, now playhead) {
	if len(t.offsets) == 0 {
		return
	}
	k, progress := t.offsets.at(now)
	for i, from := range k.value {
		deform[t.start+i] = from.Lerp(k.next[i], progress)
	}
}

func (t *ikTrack) apply(state *ikPose, now playhead) {
	if len(t.weight) > 0 {
		k, progress := t.weight.at(now)
		state.weight = geom.Lerp(k.value, k.next, progress)
	}
	if len(t.clockwise) > 0 {
		k, _ := t.clockwise.at(now)
		state.clockwise = k.value
	}
}
