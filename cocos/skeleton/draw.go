package skeleton

import (
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// buffers are reused for each mesh in turn.
type buffers struct {
	points   []geom.Vec
	matrices []geom.Affine
	vertices []render.Vertex
	// offsets has the material of each slot that has been drawn with a colour offset.
	offsets map[int]*offsetMaterial
}

// Draw draws the present pose. It makes the skeleton a [node.Drawer].
func (s *Skeleton) Draw(c *render.Canvas, at *render.Placement) {
	if at.Tint.A > 0 {
		s.drawSlots(c, at)
	}
	if s.showsBones {
		boneDrawer{s}.Draw(c, at)
	}
}

func (s *Skeleton) drawSlots(c *render.Canvas, at *render.Placement) {
	m := s.model
	if !s.unbounded && m.reach < largestNumber && !c.Sees(square(geom.Vec{}, m.reach), at) {
		return
	}
	s.solvePose()
	own := *at
	if s.mirrored {
		own.Transform.A, own.Transform.B = -own.Transform.A, -own.Transform.B
	}
	var placed render.Placement
	for _, i := range s.pose.order {
		a, tint := s.shown(i), &s.pose.slots[i].tint
		if a == nil || tint.Color.A <= 0 && tint.Offset.A <= 0 {
			continue
		}
		slot := &m.slots[i]
		placeAttachment(&placed.Transform, &a.transform, &s.world[slot.bone], &own.Transform)
		switch {
		case a.nested != nil:
			placed.Tint = own.Tint
			placed.Tint.A *= min(tint.Color.A, 1)
			s.nests[a.nest].drawSlots(c, &placed)
		case a.frame == nil:
		case a.mesh != nil:
			s.drawMesh(c, a, own)
		case a.frame.Mesh() != nil || tint.Offset != (render.Color{}):
			placed.Tint = own.Tint
			s.drawOutline(c, a, placed)
		default:
			quad := a.frame.Quad()
			quad.Blend = slot.blend
			a.moveToAnchor(&quad.Dst)
			placed.Tint = own.Tint.Mul(tint.Color)
			c.Quad(&quad, &placed)
		}
	}
}

// placeAttachment is local.Then(bone).Then(outer), with nothing copied.
func placeAttachment(out, local, bone, outer *geom.Affine) {
	a, b := outer.A*bone.A+outer.C*bone.B, outer.B*bone.A+outer.D*bone.B
	c, d := outer.A*bone.C+outer.C*bone.D, outer.B*bone.C+outer.D*bone.D
	x, y := outer.A*bone.TX+outer.C*bone.TY+outer.TX, outer.B*bone.TX+outer.D*bone.TY+outer.TY
	out.A, out.B = a*local.A+c*local.B, b*local.A+d*local.B
	out.C, out.D = a*local.C+c*local.D, b*local.C+d*local.D
	out.TX, out.TY = a*local.TX+c*local.TY+x, b*local.TX+d*local.TY+y
}

// moveToAnchor moves the box of a picture so that its anchor is at the origin.
func (a *attachment) moveToAnchor(box *render.Box) {
	pivot := pivotOf(a.frame, a.anchor)
	x, y := float32(pivot.X), float32(pivot.Y)
	box.X0, box.Y0, box.X1, box.Y1 = box.X0-x, box.Y0-y, box.X1-x, box.Y1-y
}

// corners returns the top left, top right, bottom right and bottom left of a picture.
func (a *attachment) corners() [4]geom.Vec {
	box := a.frame.Quad().Dst
	a.moveToAnchor(&box)
	left, bottom, right, top := float64(box.X0), float64(box.Y0), float64(box.X1), float64(box.Y1)
	return [4]geom.Vec{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

var (
	cornerUVs     = [4]geom.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}
	cornerIndices = []uint32{0, 1, 2, 2, 3, 0}
)

// drawOutline draws a picture that a quad cannot: a polygon frame, or one that needs a material.
func (s *Skeleton) drawOutline(c *render.Canvas, a *attachment, at render.Placement) {
	if polygon := a.frame.Mesh(); polygon != nil {
		at.Transform = geom.Translation(pivotOf(a.frame, a.anchor).Neg()).Then(at.Transform)
		s.drawTriangles(c, a, polygon.Vertices, polygon.Indices, at)
		return
	}
	corners := a.corners()
	s.drawTriangles(c, a, s.textured(a.frame, corners[:], cornerUVs[:]), cornerIndices, at)
}

func (s *Skeleton) drawMesh(c *render.Canvas, a *attachment, at render.Placement) {
	// An additive layer may deform it by more than any one animation does.
	if s.hasAdditive && a.deform >= 0 || c.Sees(s.meshBounds(a), &at) {
		s.drawTriangles(c, a, s.textured(a.frame, s.skinned(a), a.mesh.uvs), a.mesh.indices, at)
	}
}

// textured returns vertices at some points, for places in a frame.
func (s *Skeleton) textured(frame *texture.Frame, points, uvs []geom.Vec) []render.Vertex {
	quad := frame.Quad()
	src := quad.Src
	s.vertices = slices.Grow(s.vertices[:0], len(points))[:len(points)]
	for i, p := range points {
		u, v := float32(uvs[i].X), float32(uvs[i].Y)
		if quad.Rotated {
			u, v = 1-v, u
		}
		out := &s.vertices[i]
		out.X, out.Y, out.Color = float32(p.X), float32(p.Y), white
		out.U, out.V = src.X0+u*(src.X1-src.X0), src.Y0+v*(src.Y1-src.Y0)
	}
	return s.vertices
}

func (s *Skeleton) drawTriangles(c *render.Canvas, a *attachment, vertices []render.Vertex, indices []uint32, at render.Placement) {
	quad, tint := a.frame.Quad(), s.pose.slots[a.slot].tint
	triangles := render.Mesh{Image: quad.Image, Src: quad.Src, Style: quad.Style, Rotated: quad.Rotated, Vertices: vertices, Indices: indices}
	triangles.Blend = s.model.slots[a.slot].blend
	if tint.Offset == (render.Color{}) {
		at.Tint = at.Tint.Mul(tint.Color)
	} else {
		triangles.Material = s.offsetMaterial(c, a.slot, quad.Image)
	}
	c.Mesh(&triangles, &at)
}

// Images yields the images of all its skins. It makes the skeleton a [node.ImageUser].
func (s *Skeleton) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) { s.yieldImages(yield) }
}

func (s *Skeleton) yieldImages(yield func(*render.Image) bool) bool {
	for _, frame := range s.model.frames {
		if !yield(frame.Quad().Image) {
			return false
		}
	}
	for _, slot := range s.slotControls {
		if slot != nil && slot.frame != nil && !yield(slot.frame.Quad().Image) {
			return false
		}
	}
	return !slices.ContainsFunc(s.nests, func(n nest) bool { return !n.yieldImages(yield) })
}
