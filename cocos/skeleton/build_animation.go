package skeleton

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/gametime"
)

func (b *builder) addAnimations() error {
	b.animations = make([]animation, len(b.spec.Animations))
	for i := range b.animations {
		spec := &b.spec.Animations[i]
		if err := b.fillAnimation(&b.animations[i], spec); err != nil {
			return fmt.Errorf("animation %q: %w", spec.Name, err)
		}
	}
	for a := range b.attachments {
		if start, ok := b.deforms[slotMesh{a.slot, a.mesh}]; ok {
			a.deform = start
		}
	}
	b.findVariants()
	b.initial = b.spec.Default
	if b.initial != "" {
		if _, err := b.animationNames.find(b.initial); err != nil {
			return fmt.Errorf("its default: %w", err)
		}
	} else if len(b.animations) > 0 {
		b.initial = b.animations[0].name
	}
	return nil
}

// attachments yields those of every skin, in no order.
func (m *model) attachments(yield func(*attachment) bool) {
	for _, skin := range m.skins {
		for _, list := range skin {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

func (b *builder) fillAnimation(a *animation, spec *AnimationSpec) (err error) {
	if !usable(spec.Seconds, spec.Fade) || spec.Seconds < 0 || spec.Fade < 0 {
		return fmt.Errorf("it lasts %v s and fades in over %v s; keep both from 0 to %g", spec.Seconds, spec.Fade, largestNumber)
	}
	if spec.Loops < 0 || spec.Loops > mostLoops {
		return fmt.Errorf("it loops %d times; give up to %d, or 0 for ever", spec.Loops, mostLoops)
	}
	*a = animation{name: spec.Name, seconds: gametime.Length(spec.Seconds), loops: spec.Loops, fade: spec.Fade}
	for _, t := range spec.Bones {
		if err := b.addBoneTrack(a, &t); err != nil {
			return fmt.Errorf("bone %q: %w", t.Bone, err)
		}
	}
	for _, t := range spec.Slots {
		if err := b.addSlotTrack(a, &t); err != nil {
			return fmt.Errorf("slot %q: %w", t.Slot, err)
		}
	}
	for _, t := range spec.Deforms {
		if err := b.addDeformTrack(a, &t); err != nil {
			return fmt.Errorf("the mesh of slot %q: %w", t.Slot, err)
		}
	}
	for _, t := range spec.IKs {
		if err := b.addIKTrack(a, &t); err != nil {
			return fmt.Errorf("IK %q: %w", t.IK, err)
		}
	}
	if a.order, err = newTrack(spec.DrawOrder, a.seconds, b.orderOf); err != nil {
		return fmt.Errorf("draw order: %w", err)
	}
	b.findMovedIKs(a)
	return b.addMoments(a, spec)
}

func checkNumber(n float64) (float64, error) {
	if !usable(n) {
		return 0, errNumber
	}
	return n, nil
}

func checkPoint(p geom.Vec) (geom.Vec, error) {
	if !usablePoint(p) {
		return p, errNumber
	}
	return p, nil
}

func (b *builder) addBoneTrack(a *animation, spec *BoneTrack) error {
	t := boneTrack{lead: spec.Lead, stretch: cmp.Or(spec.Stretch, 1)}
	if !usable(t.lead, t.stretch) || t.stretch < gametime.Shortest {
		return fmt.Errorf("its track leads by %v and is stretched by %v; make both finite, and the stretch above zero", t.lead, t.stretch)
	}
	var errs [5]error
	t.bone, errs[0] = b.boneNames.find(spec.Bone)
	t.position, errs[1] = newTrack(spec.Position, a.seconds, checkPoint)
	t.rotation, errs[2] = newTrack(spec.Rotation, a.seconds, checkNumber)
	t.skew, errs[3] = newTrack(spec.Skew, a.seconds, checkNumber)
	t.scale, errs[4] = newTrack(spec.Scale, a.seconds, checkPoint)
	t.position = simplified(t.position, unchanged.position)
	t.rotation = simplified(t.rotation, 0)
	t.skew = simplified(t.skew, 0)
	t.scale = simplified(t.scale, unchanged.scale)
	for _, angles := range [...]track[float64]{t.rotation, t.skew} {
		if len(angles) > 0 { // A loop does not undo the whole turns that it has made.
			last := &angles[len(angles)-1]
			last.next = last.value + math.Remainder(last.next-last.value, 360)
		}
	}
	a.bones = append(a.bones, t)
	return cmp.Or(errs[:]...)
}

func (b *builder) addSlotTrack(a *animation, spec *SlotTrack) error {
	slot, err := b.slotNames.find(spec.Slot)
	if err != nil {
		return err
	}
	attachments, attachmentErr := newTrack(spec.Attachment, a.seconds, func(index int) (int, error) {
		return index, b.checkChoice(slot, index)
	})
	tints, tintErr := newTrack(spec.Tint, a.seconds, func(tint Tint) (Tint, error) {
		if !tint.usable() {
			return tint, errNumber
		}
		return tint, nil
	})
	a.slots = append(a.slots, slotTrack{slot, attachments, tints})
	return cmp.Or(attachmentErr, tintErr)
}

func (b *builder) addDeformTrack(a *animation, spec *DeformTrack) error {
	slot, err := b.slotNames.find(spec.Slot)
	if err != nil {
		return err
	}
	target := b.meshes[spec.Mesh]
	if target == nil {
		return errors.New("it is in no skin; give the track the same *Mesh as the attachment")
	}
	count := len(target.vertices)
	start, known := b.deforms[slotMesh{slot, target}]
	if !known {
		start = len(b.setup.deform)
		if start+count > mostParts {
			return fmt.Errorf("over %d vertices are deformed; use fewer", mostParts)
		}
		b.deforms[slotMesh{slot, target}] = start
		b.setup.deform = append(b.setup.deform, make([]geom.Vec, count)...)
		b.deformed = append(b.deformed, deformSpan{slot, start, start + count})
	}
	offsets, err := newTrack(spec.Offsets, a.seconds, func(offsets []geom.Vec) ([]geom.Vec, error) {
		switch {
		case len(offsets) == 0:
			return b.setup.deform[start : start+count], nil
		case len(offsets) != count:
			return nil, fmt.Errorf("it has %d offsets for %d vertices; give one for each", len(offsets), count)
		case !usablePoints(offsets):
			return nil, errNumber
		}
		return slices.Clone(offsets), nil
	})
	target.slack = max(target.slack, offsets.greatest(furthest))
	a.deforms = append(a.deforms, deformTrack{start, offsets})
	return err
}

func (b *builder) addIKTrack(a *animation, spec *IKTrack) error {
	var t ikTrack
	var errs [3]error
	t.ik, errs[0] = b.ikNames.find(spec.IK)
	t.weight, errs[1] = newTrack(spec.Weight, a.seconds, func(weight float64) (float64, error) {
		if !isFraction(weight) {
			return 0, fmt.Errorf("the weight is %v; keep it from 0 to 1", weight)
		}
		return weight, nil
	})
	t.clockwise, errs[2] = newTrack(spec.Clockwise, a.seconds, func(bend bool) (bool, error) { return bend, nil })
	a.iks = append(a.iks, t)
	return cmp.Or(errs[:]...)
}

func (b *builder) orderOf(slotNames []string) ([]int, error) {
	if len(slotNames) == 0 {
		return b.setup.order, nil
	}
	order := make([]int, len(slotNames))
	for i, name := range slotNames {
		var err error
		if order[i], err = b.slotNames.find(name); err != nil {
			return nil, err
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(order)), b.setup.order) {
		return nil, errors.New("it leaves out a slot or repeats one; name each once")
	}
	return order, nil
}

// findMovedIKs tells, of the constraints that carry a turn over, which the animation starts afresh.
func (b *builder) findMovedIKs(a *animation) {
	if !slices.ContainsFunc(b.setup.iks, func(state ikPose) bool { return state.carry > 0 }) {
		return
	}
	moved := make([]bool, len(b.bones))
	for _, t := range a.bones {
		moved[t.bone] = max(len(t.position), len(t.rotation), len(t.skew), len(t.scale)) > 1
	}
	for _, next := range b.steps {
		if i := next.index; !next.solves && b.bones[i].parent >= 0 {
			moved[i] = moved[i] || moved[b.bones[i].parent]
		}
	}
	a.carries = make([]bool, len(b.iks))
	for i, constraint := range b.iks {
		a.carries[i] = !moved[constraint.root]
	}
	for _, t := range a.iks {
		a.carries[t.ik] = false
	}
}

func (b *builder) addMoments(a *animation, spec *AnimationSpec) error {
	for _, event := range spec.Events {
		event.Animation = a.name
		event.Ints, event.Floats, event.Strings = slices.Clone(event.Ints), slices.Clone(event.Floats), slices.Clone(event.Strings)
		a.moments = append(a.moments, moment{time: event.Time, event: &event})
	}
	for _, cue := range spec.Cues {
		made := moment{time: cue.Time, play: cue.Play, slot: -1}
		var err error
		if cue.Slot == "" {
			_, err = b.animationNames.find(cue.Play)
		} else {
			made.slot, err = b.slotNames.find(cue.Slot)
		}
		if err != nil {
			return fmt.Errorf("the cue at %v s: %w", cue.Time, err)
		}
		a.moments = append(a.moments, made)
	}
	for _, m := range a.moments {
		if !(m.time >= 0 && m.time <= spec.Seconds) {
			return fmt.Errorf("it has an event or a cue at %v s, and lasts %v s; move that inside", m.time, spec.Seconds)
		}
	}
	slices.SortStableFunc(a.moments, func(a, b moment) int { return cmp.Compare(a.time, b.time) })
	return nil
}
