package skeleton

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Part is what a slot shows, in the present pose and the space of the skeleton's node.
type Part struct {
	_ grow.Room

	// Slot is the slot's name. That of a nested skeleton is as in "arm/hand".
	Slot string
	// Frame is nil for a hit box.
	Frame *texture.Frame
	// Vertices are those of a mesh or a hit box, or the top left, top right, bottom right and
	// bottom left of a trimmed picture.
	Vertices []geom.Vec
	Tint     Tint
	Blend    render.Blend
}

// Parts returns the pictures and meshes that are shown, back to front, in new slices.
func (s *Skeleton) Parts() []Part { return s.collect(true) }

// HitBoxes returns the hit boxes that are shown, back to front, in new slices.
func (s *Skeleton) HitBoxes() []Part { return s.collect(false) }

func (s *Skeleton) collect(pictures bool) (parts []Part) {
	s.visit(geom.Identity(), 1, func(v visit) {
		if pictures != (v.attachment.frame != nil) {
			return
		}
		owner, slot := v.owner, v.attachment.slot
		part := Part{
			Slot: s.pathTo(owner, slot), Frame: v.attachment.frame, Vertices: slices.Clone(v.vertices()),
			Tint: owner.pose.slots[slot].tint, Blend: owner.model.slots[slot].blend,
		}
		part.Tint.Color.A *= v.alpha
		parts = append(parts, part)
	})
	return parts
}

// Bounds returns the upright rectangle round the pictures and meshes of the present pose.
func (s *Skeleton) Bounds() geom.Rect {
	least, most := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	s.visit(geom.Identity(), 1, func(v visit) {
		if v.attachment.frame == nil {
			return
		}
		for _, p := range v.vertices() {
			least = geom.V(min(least.X, p.X), min(least.Y, p.Y))
			most = geom.V(max(most.X, p.X), max(most.Y, p.Y))
		}
	})
	if least.X > most.X {
		return geom.Rect{}
	}
	return geom.R(least.X, least.Y, most.X-least.X, most.Y-least.Y)
}

// HitTest returns the slot of the front hit box that holds a point of the node's space.
func (s *Skeleton) HitTest(p geom.Vec) (slot string, hit bool) {
	front, _ := s.frontHitBox(p)
	if front.owner == nil {
		return "", false
	}
	return s.pathTo(front.owner, front.attachment.slot), true
}

func (s *Skeleton) contains(p geom.Vec) bool {
	front, hasAny := s.frontHitBox(p)
	return front.owner != nil || !hasAny && s.Bounds().Contains(p)
}

func (s *Skeleton) frontHitBox(p geom.Vec) (front visit, hasAny bool) {
	s.visit(geom.Identity(), 1, func(v visit) {
		if v.attachment.frame != nil {
			return
		}
		hasAny = true
		if encloses(v.vertices(), p) {
			front = v
		}
	})
	return front, hasAny
}

// encloses counts the edges of a polygon that lie to the right of a point.
func encloses(corners []geom.Vec, p geom.Vec) (inside bool) {
	from := corners[len(corners)-1]
	for _, to := range corners {
		if from.Y > p.Y != (to.Y > p.Y) && p.X < from.X+(to.X-from.X)*(p.Y-from.Y)/(to.Y-from.Y) {
			inside = !inside
		}
		from = to
	}
	return inside
}

// visit is a picture, a mesh or a hit box of a skeleton, or of one that is nested in it.
type visit struct {
	owner      *Skeleton
	attachment *attachment
	toOuter    geom.Affine
	alpha      float32
}

func (s *Skeleton) visit(toOuter geom.Affine, alpha float32, f func(visit)) {
	if s.model != s.data.model {
		s.settle()
	}
	s.solvePose()
	toOuter = s.facing().Then(toOuter)
	for _, i := range s.pose.order {
		switch a := s.shown(i); {
		case a == nil:
		case a.nested != nil:
			s.nests[a.nest].visit(s.placement(a).Then(toOuter), alpha*s.pose.slots[i].tint.Color.A, f)
		case a.frame != nil || len(a.hitBox) > 0:
			f(visit{s, a, toOuter, alpha})
		}
	}
}

// vertices last until the next call.
func (v visit) vertices() []geom.Vec {
	s, a := v.owner, v.attachment
	switch {
	case a.mesh != nil:
		transformAll(s.skinned(a), v.toOuter)
		return s.points
	case a.frame != nil:
		corners := a.corners()
		s.points = append(s.points[:0], corners[:]...)
	default:
		s.points = append(s.points[:0], a.hitBox...)
	}
	transformAll(s.points, s.placement(a).Then(v.toOuter))
	return s.points
}

// pathTo names a slot of this skeleton, or of one that is nested in it.
func (s *Skeleton) pathTo(owner *Skeleton, slot int) string {
	path := owner.model.slotNames.list[slot]
	for ; owner != s; owner = owner.outer {
		nests := owner.outer.nests
		holder := nests[slices.IndexFunc(nests, func(n nest) bool { return n.Skeleton == owner })]
		path = owner.outer.model.slotNames.list[holder.attachment.slot] + "/" + path
	}
	return path
}
