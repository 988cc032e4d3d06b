package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
)

// span bounds a bone over all animations and any mix of them.
type span struct {
	// distance is from its parent's origin, and later from the skeleton's.
	distance float64
	// stretch is the most that it magnifies a length.
	stretch float64
	skew    float64
}

// findReach bounds the skeleton whichever way its bones turn, so that one that is far off screen
// need not even be posed.
func (b *builder) findReach() {
	spans := b.changeSpans()
	for _, next := range b.steps {
		if next.solves {
			continue
		}
		bone, own := &b.bones[next.index], &spans[next.index]
		own.distance += bone.setup.position.Len()
		own.stretch *= largerSide(bone.setup.scale) * math.Sqrt(1+min((own.skew+math.Abs(bone.setup.skew))*math.Pi/180, 1))
		if bone.parent < 0 {
			continue
		}
		parent := spans[bone.parent]
		if bone.ignores&ParentPosition == 0 {
			own.distance = parent.distance + parent.stretch*own.distance
		} else {
			own.distance += 2 * parent.distance // IK may swing it about its parent.
		}
		if bone.ignores&ParentScale == 0 {
			own.stretch *= parent.stretch
		}
	}
	for a := range b.attachments {
		a.circles(b.model, func(bone int, radius float64) {
			b.reach = max(b.reach, spans[bone].distance+spans[bone].stretch*radius)
		})
	}
}

// changeSpans bounds what the animations do to each bone.
func (b *builder) changeSpans() []span {
	spans := make([]span, len(b.bones))
	for i := range spans {
		spans[i].stretch = 1
	}
	for i := range b.animations {
		for _, t := range b.animations[i].bones {
			s := &spans[t.bone]
			s.distance = max(s.distance, t.position.greatest(geom.Vec.Len))
			s.stretch = max(s.stretch, t.scale.greatest(largerSide))
			s.skew = max(s.skew, t.skew.greatest(math.Abs))
		}
	}
	return spans
}

func largerSide(v geom.Vec) float64 { return max(math.Abs(v.X), math.Abs(v.Y)) }

// circles calls f with a radius, in the space of each of some bones. All that the attachment draws
// lies among those circles.
func (a *attachment) circles(m *model, f func(bone int, radius float64)) {
	var radius float64
	switch {
	case a.mesh != nil && a.mesh.bindings != nil:
		for i := range a.mesh.bindings {
			bound := &a.mesh.bindings[i]
			f(bound.bone, bound.radius+a.mesh.slack*stretchOf(&bound.toBone))
		}
		return
	case a.mesh != nil:
		radius = a.mesh.radius + a.mesh.slack
	case a.nested != nil:
		radius = a.nested.model.reach
	case a.frame != nil:
		pivot := pivotOf(a.frame, a.anchor)
		size := a.frame.Size()
		radius = math.Hypot(max(pivot.X, size.W-pivot.X), max(pivot.Y, size.H-pivot.Y))
	default:
		return
	}
	f(m.slots[a.slot].bone, origin(&a.transform).Len()+radius*stretchOf(&a.transform))
}

// pivotOf returns the point of a frame that is placed.
func pivotOf(frame *texture.Frame, anchor *geom.Vec) geom.Vec {
	size, share := frame.Size(), frame.Anchor()
	if anchor != nil {
		share = *anchor
	}
	return geom.Vec{X: size.W * share.X, Y: size.H * share.Y}
}

// stretchOf returns the most that a transform magnifies a length.
func stretchOf(m *geom.Affine) float64 {
	turning, mirroring := geom.V(m.A+m.D, m.B-m.C), geom.V(m.A-m.D, m.B+m.C)
	return (math.Sqrt(turning.Dot(turning)) + math.Sqrt(mirroring.Dot(mirroring))) / 2
}

// square returns the rectangle round a circle.
func square(center geom.Vec, radius float64) geom.Rect {
	return geom.R(center.X-radius, center.Y-radius, 2*radius, 2*radius)
}
