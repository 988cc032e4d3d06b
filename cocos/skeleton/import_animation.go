package skeleton

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/dragonbones"
)

func (im *importer) addAnimations(spec *Spec, source *dragonbones.Armature) {
	exists := map[string]bool{}
	for _, a := range source.Animations {
		exists[a.Name] = true
	}
	spec.Default = im.ifPlayable(source.Default, exists[source.Default])
	for i := range source.Animations {
		made := im.animation(&source.Animations[i])
		for _, a := range source.Animations[i].Actions {
			if a.Kind != dragonbones.PlayAction {
				made.Events = append(made.Events, Event{
					Name: a.Name, Time: a.Time, Sound: a.Kind == dragonbones.SoundAction,
					Bone: a.Bone, Slot: a.Slot, Ints: a.Ints, Floats: a.Floats, Strings: a.Strings,
				})
			} else if a.Slot != "" || im.ifPlayable(a.Name, exists[a.Name]) != "" {
				made.Cues = append(made.Cues, Cue{Time: a.Time, Play: a.Name, Slot: a.Slot})
			}
		}
		spec.Animations = append(spec.Animations, made)
	}
}

// ifPlayable returns the name of an animation that exists. The editor leaves actions behind for
// those that were renamed, which are noted and left out.
func (im *importer) ifPlayable(name string, exists bool) string {
	if exists || name == "" {
		return name
	}
	im.note("the action that plays %q, as there is no such animation", name)
	return ""
}

func (im *importer) animation(source *dragonbones.Animation) AnimationSpec {
	a := AnimationSpec{
		Name: source.Name, Seconds: source.Seconds, Loops: source.Loops, Fade: source.Fade,
		DrawOrder: importKeys(source.Order, identity),
	}
	for _, t := range source.Bones {
		a.Bones = append(a.Bones, BoneTrack{
			Bone: t.Bone, Lead: t.Lead, Stretch: t.Stretch,
			Position: importKeys(t.Position, yUp), Scale: importKeys(t.Scale, asIs),
			Rotation: importKeys(t.Rotation, identity), Skew: importKeys(t.Skew, identity),
		})
	}
	for _, t := range source.Slots {
		a.Slots = append(a.Slots, SlotTrack{Slot: t.Slot, Attachment: importKeys(t.Display, identity), Tint: importKeys(t.Color, importColor)})
	}
	for _, t := range source.Deforms {
		a.Deforms = append(a.Deforms, im.deform(t))
	}
	for _, t := range source.IKs {
		a.IKs = append(a.IKs, IKTrack{
			IK:        t.IK,
			Weight:    importKeys(t.Keys, func(p dragonbones.IKPose) float64 { return p.Weight }),
			Clockwise: importKeys(t.Keys, func(p dragonbones.IKPose) bool { return p.Clockwise }),
		})
	}
	return a
}

func (im *importer) deform(source dragonbones.DeformTimeline) DeformTrack {
	// The offsets go to the same space as the vertices did.
	turn := geom.Identity()
	if source.Mesh.Weights != nil {
		turn = importMatrix(source.Mesh.SlotPose)
		turn.TX, turn.TY = 0, 0
	}
	offsets := importKeys(source.Keys, func(points []dragonbones.Point) []geom.Vec {
		return convertAll(points, func(p dragonbones.Point) geom.Vec { return turn.Apply(yUp(p)) })
	})
	return DeformTrack{Slot: source.Slot, Mesh: im.mesh(source.Mesh), Offsets: offsets}
}

func importKeys[S, T any](keys []dragonbones.Key[S], convert func(S) T) []Key[T] {
	return convertAll(keys, func(k dragonbones.Key[S]) Key[T] {
		return Key[T]{Time: k.Time, Value: convert(k.Value), Ease: k.Ease, Hold: k.Hold}
	})
}

func identity[T any](value T) T { return value }
