package dragonbones

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const mostFrames = 1_000_000

// Animation is the timelines of one animation.
type Animation struct {
	Name          string
	Seconds, Fade float64
	// Loops is how often it plays, or 0 for ever.
	Loops   int
	Bones   []BoneTimeline
	Slots   []SlotTimeline
	Deforms []DeformTimeline
	IKs     []IKTimeline
	Order   []Key[[]string]
	Actions []Action
}

// BoneTimeline changes a bone from its setup pose.
type BoneTimeline struct {
	Bone string
	// Lead is the seconds that it runs ahead of the animation, and Stretch multiplies its length.
	Lead, Stretch   float64
	Position, Scale []Key[Point]
	Rotation, Skew  []Key[float64]
}

// SlotTimeline sets what a slot shows.
type SlotTimeline struct {
	Slot    string
	Display []Key[int]
	Color   []Key[Color]
}

// DeformTimeline moves each vertex of a mesh.
type DeformTimeline struct {
	Slot string
	Mesh *Mesh
	Keys []Key[[]Point]
}

// IKTimeline changes a constraint.
type IKTimeline struct {
	IK   string
	Keys []Key[IKPose]
}

type animationJSON struct {
	Name                                   text
	Duration, PlayTimes, FadeInTime, Scale number
	Frame                                  []frameJSON
	ZOrder                                 struct{ Frame []frameJSON }
	Bone, Slot, FFD, IK                    []timelineJSON
	Timeline, Surface                      presence
}

type timelineJSON struct {
	Name, Skin, Slot            text
	Scale, Offset, DisplayIndex number

	Frame, TranslateFrame, RotateFrame, ScaleFrame, DisplayFrame, ColorFrame []frameJSON
}

type animationReader struct {
	*armatureReader
	out    Animation
	frames int
	// frameRate is the armature's, slowed by the animation's scale.
	frameRate float64
	// switched marks the slots that change display, and deformer has the first slot to deform a mesh of each name.
	switched map[string]bool
	deformer map[text]string
}

func (r *armatureReader) addAnimation(raw *animationJSON) error {
	a := &animationReader{armatureReader: r, frames: raw.Duration.whole(1), switched: map[string]bool{}, deformer: map[text]string{}}
	if a.frames < 0 || a.frames > mostFrames {
		return fmt.Errorf("it lasts %d frames; keep it from 0 to %d", a.frames, mostFrames)
	}
	scale := cmp.Or(raw.Scale.or(1), 1)
	if scale < 0 {
		return fmt.Errorf("its time is scaled by %v; make that above zero", scale)
	}
	a.frameRate = r.frameRate / scale
	a.out = Animation{
		Name: cmp.Or(string(raw.Name), "default"), Seconds: float64(a.frames) / a.frameRate,
		Fade: max(raw.FadeInTime.or(0), 0), Loops: raw.PlayTimes.whole(1),
	}
	if raw.Timeline || raw.Surface {
		r.note("the timelines of version 5.6 and later in animation %q", a.out.Name)
	}
	if err := a.addActions(raw.Frame, "", ""); err != nil {
		return fmt.Errorf("events: %w", err)
	}
	for _, group := range []struct {
		what      string
		timelines []timelineJSON
		add       func(*timelineJSON) error
	}{{"bone", raw.Bone, a.addBone}, {"slot", raw.Slot, a.addSlot}, {"mesh", raw.FFD, a.addDeform}, {"IK", raw.IK, a.addIK}} {
		for i := range group.timelines {
			timeline := &group.timelines[i]
			err := group.add(timeline)
			if errors.Is(err, errNoTarget) {
				r.note("the timeline of %q in animation %q, as there is no such %s", timeline.Name, a.out.Name, group.what)
			} else if err != nil {
				return fmt.Errorf("%s %q: %w", group.what, timeline.Name, err)
			}
			if group.what != "bone" && (timeline.Scale.or(1) != 1 || timeline.Offset.or(0) != 0) {
				r.note("the time scale and offset of %s %q in animation %q", group.what, timeline.Name, a.out.Name)
			}
		}
	}
	if err := a.addOrder(raw.ZOrder.Frame); err != nil {
		return fmt.Errorf("zOrder: %w", err)
	}
	r.Animations = append(r.Animations, a.out)
	return nil
}

// errNoTarget is for a timeline of something deleted, which the editor leaves in the file.
var errNoTarget = errors.New("no such target")

func (a *animationReader) addBone(raw *timelineJSON) error {
	if _, ok := a.parents[string(raw.Name)]; !ok {
		return errNoTarget
	}
	moves, turns, scales := raw.TranslateFrame, raw.RotateFrame, raw.ScaleFrame
	position := func(f *frameJSON) (Point, error) { return Point{f.X.or(0), f.Y.or(0)}, nil }
	rotation := func(f *frameJSON) (float64, error) { return f.Rotate.or(0), nil }
	skew := func(f *frameJSON) (float64, error) { return f.Skew.or(0), nil }
	scale := func(f *frameJSON) (Point, error) { return Point{f.X.or(1), f.Y.or(1)}, nil }
	if len(raw.Frame) > 0 {
		moves, turns, scales = raw.Frame, raw.Frame, raw.Frame
		position = func(f *frameJSON) (Point, error) { return f.transform().Position, nil }
		rotation = func(f *frameJSON) (float64, error) { return f.transform().Rotation, nil }
		skew = func(f *frameJSON) (float64, error) { return f.transform().Skew, nil }
		scale = func(f *frameJSON) (Point, error) { return f.transform().Scale, nil }
	}
	t := BoneTimeline{Bone: string(raw.Name), Lead: raw.Offset.or(0) * a.out.Seconds, Stretch: raw.Scale.or(1)}
	var errs [5]error
	t.Position, errs[0] = readKeys(a, moves, position)
	t.Rotation, errs[1] = readKeys(a, turns, rotation)
	t.Skew, errs[2] = readKeys(a, turns, skew)
	t.Scale, errs[3] = readKeys(a, scales, scale)
	errs[4] = a.addActions(raw.Frame, t.Bone, "")
	unwind(t.Rotation, turns)
	a.out.Bones = append(a.out.Bones, t)
	return cmp.Or(errs[:]...)
}

func (a *animationReader) addSlot(raw *timelineJSON) error {
	if a.slots[string(raw.Name)] == nil {
		return errNoTarget
	}
	displays, colors := raw.DisplayFrame, raw.ColorFrame
	if len(displays) == 0 {
		displays = raw.Frame
	}
	if len(colors) == 0 {
		colors = raw.Frame
	}
	t := SlotTimeline{Slot: string(raw.Name)}
	var errs [3]error
	t.Display, errs[0] = readKeys(a, displays, (*frameJSON).display)
	t.Color, errs[1] = readKeys(a, colors, (*frameJSON).color)
	errs[2] = a.addActions(displays, "", t.Slot)
	a.switched[t.Slot] = slices.ContainsFunc(t.Display, func(k Key[int]) bool { return k.Value != a.slots[t.Slot].DisplayIndex.whole(0) })
	a.out.Slots = append(a.out.Slots, t)
	return cmp.Or(errs[:]...)
}

func (a *animationReader) addDeform(raw *timelineJSON) error {
	slot, mesh := a.deformed(raw)
	if mesh == nil {
		return errNoTarget
	}
	// The official runtime tells meshes apart by name alone. It redraws the later ones of a name only
	// when their bones or their display change.
	first := cmp.Or(a.deformer[raw.Name], slot)
	a.deformer[raw.Name] = first
	if slot != first && mesh.Weights == nil && !a.switched[slot] {
		a.note("the deformation of slot %q in animation %q, as the official runtime leaves it out: its mesh has the name of that in slot %q", slot, a.out.Name, first)
		return nil
	}
	keys, err := readKeys(a, raw.Frame, func(f *frameJSON) ([]Point, error) {
		if err := a.spend(2 * len(mesh.Vertices)); err != nil {
			return nil, err
		}
		return f.offsets(len(mesh.Vertices))
	})
	a.out.Deforms = append(a.out.Deforms, DeformTimeline{slot, mesh, keys})
	return err
}

// deformed returns what a timeline deforms. Version 4.5 may give the slot as the name, with an index.
func (a *animationReader) deformed(raw *timelineJSON) (slot string, mesh *Mesh) {
	skin, slot, name := skinName(raw.Skin), string(raw.Slot), string(raw.Name)
	if slot == "" {
		return name, a.meshesAt[displayPlace{skin, name, raw.DisplayIndex.whole(0)}]
	}
	if a.slots[slot] == nil || len(a.Skins) == 0 {
		return "", nil
	}
	return slot, cmp.Or(a.meshes[meshName{skin, slot, name}], a.meshes[meshName{a.Skins[0].Name, slot, name}], a.meshes[meshName{skin, "", name}])
}

func (a *animationReader) addIK(raw *timelineJSON) error {
	if !a.iks[string(raw.Name)] {
		return errNoTarget
	}
	keys, err := readKeys(a, raw.Frame, func(f *frameJSON) (IKPose, error) {
		return IKPose{f.Weight.or(1), f.BendPositive.or(true)}, nil
	})
	// The official runtime steps from one weight to the next, whatever the ease.
	for i := range keys {
		keys[i].Hold = true
	}
	a.out.IKs = append(a.out.IKs, IKTimeline{string(raw.Name), keys})
	return err
}

func (a *animationReader) addOrder(frames []frameJSON) (err error) {
	a.out.Order, err = readKeys(a, frames, func(f *frameJSON) ([]string, error) {
		if err := a.spend(2 * len(a.Slots)); err != nil {
			return nil, err
		}
		return f.order(a.Slots)
	})
	return err
}

// addActions reads those of the animation's own timeline, or of a bone's or a slot's.
func (a *animationReader) addActions(frames []frameJSON, bone, slot string) error {
	at, err := starts(frames)
	if err != nil {
		return err
	}
	for i := range frames {
		f := &frames[i]
		for _, list := range [...]struct {
			actions actionList
			kind    ActionKind
		}{{f.Event, EventAction}, {f.Sound, SoundAction}, {f.Action, PlayAction}, {f.Events, EventAction}, {f.Actions, PlayAction}} {
			for _, action := range a.readActions(list.actions, list.kind) {
				action.Time = float64(min(at[i], a.frames)) / a.frameRate
				action.Bone, action.Slot = cmp.Or(action.Bone, bone), cmp.Or(action.Slot, slot)
				if err := a.addAction(action); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// addAction hands what a bone is told to play to each of its slots.
func (a *animationReader) addAction(action Action) error {
	if action.Kind != PlayAction || action.Slot != "" || action.Bone == "" {
		a.out.Actions = append(a.out.Actions, action)
		return nil
	}
	const numbersInAnAction = 16
	slots := a.slotsOn[action.Bone]
	if err := a.spend(numbersInAnAction * len(slots)); err != nil {
		return err
	}
	for _, action.Slot = range slots {
		a.out.Actions = append(a.out.Actions, action)
	}
	return nil
}
