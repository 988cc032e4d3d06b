package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Box is a rectangle given by two opposite corners.
type Box struct{ X0, Y0, X1, Y1 float32 }

// BoxOf converts a rectangle.
func BoxOf(r geom.Rect) Box {
	return Box{float32(r.X), float32(r.Y), float32(r.X + r.W), float32(r.Y + r.H)}
}

// Rect returns the rectangle that b covers, whichever way round its corners are.
func (b Box) Rect() geom.Rect {
	x, y := float64(min(b.X0, b.X1)), float64(min(b.Y0, b.Y1))
	return geom.R(x, y, float64(max(b.X0, b.X1))-x, float64(max(b.Y0, b.Y1))-y)
}

// Quad is a rectangle of an image, drawn on a rectangle of the plane.
type Quad struct {
	// Image is the source. If it is nil the quad is plain white, to be tinted.
	Image *Image
	// Dst is where it goes, in points: the picture's bottom left corner at (X0, Y0)
	// and its top right at (X1, Y1). Swapping a pair mirrors the picture.
	Dst Box
	// Src is the part of the image, in pixels from its top left; X0 ≤ X1 and Y0 ≤ Y1.
	Src Box
	Style
	// Rotated says that the picture lies in Src turned a quarter turn clockwise.
	Rotated bool
}

// Quad draws q, unless it falls off the target.
func (c *Canvas) Quad(q *Quad, at *Placement) {
	m := &at.Transform
	// Corners are worked out alike, so quads that share an edge leave no crack.
	left, bottom, right, top := float64(q.Dst.X0), float64(q.Dst.Y0), float64(q.Dst.X1), float64(q.Dst.Y1)
	leftX, leftY, rightX, rightY := m.A*left+m.TX, m.B*left+m.TY, m.A*right+m.TX, m.B*right+m.TY
	bottomX, bottomY, topX, topY := m.C*bottom, m.D*bottom, m.C*top, m.D*top
	x0, y0 := float32(leftX+topX), float32(leftY+topY)
	x1, y1 := float32(rightX+topX), float32(rightY+topY)
	x2, y2 := float32(leftX+bottomX), float32(leftY+bottomY)
	x3, y3 := float32(rightX+bottomX), float32(rightY+bottomY)

	if clip := &c.clip; !reachesInto(clip.X0, clip.X1, x0, x1, x2, x3) || !reachesInto(clip.Y0, clip.Y1, y0, y1, y2, y3) {
		return
	}
	if q.Rotated {
		x0, y0, x1, y1, x2, y2, x3, y3 = x2, y2, x0, y0, x3, y3, x1, y1
	}

	img, src := q.Image, &q.Src
	if img == nil {
		img, src = c.solid(), &Box{0, 0, 1, 1}
	}
	b := &c.batch
	if img.ready != b.page || b.page == nil || q.Style != b.style || img.filter != b.imageFilter || len(b.vertices)+4 > sliceVertices {
		asked := img
		if img.ready == nil {
			held, place := c.resolve(img, *src)
			img, src = held, &place
		}
		c.reserve(img, asked, q.Style, 4)
	}
	n := len(b.vertices)
	b.vertices, b.primed = b.vertices[:n+4], min(b.primed, n)
	v := (*[4]ebiten.Vertex)(b.vertices[n:])

	u0, v0, u1, v1 := src.X0+img.x, src.Y0+img.y, src.X1+img.x, src.Y1+img.y
	tint := at.Tint.premultiplied()
	w, h := u1-u0-0.5, v1-v0-0.5
	setVertex(&v[0], x0, y0, u0, v0, tint, Box{0.5, 0.5, w, h})
	setVertex(&v[1], x1, y1, u1, v0, tint, Box{-w, 0.5, -0.5, h})
	setVertex(&v[2], x2, y2, u0, v1, tint, Box{0.5, -h, w, -0.5})
	setVertex(&v[3], x3, y3, u1, v1, tint, Box{-w, -h, -0.5, -0.5})
	if c.override != nil {
		c.override.finish(c, v[:], q.Rotated)
	}
}

// reachesInto reports whether the span of four values overlaps that from low to high.
func reachesInto(low, high, a, b, c, d float32) bool {
	return (a > low || b > low || c > low || d > low) && (a < high || b < high || c < high || d < high)
}

// setVertex stores field by field, as a literal would be built aside and copied.
func setVertex(out *ebiten.Vertex, x, y, u, v float32, tint Color, reach Box) {
	out.DstX, out.DstY = x, y
	setTexel(out, u, v, tint, reach)
}

// setTexel sets all of a vertex but its place.
func setTexel(out *ebiten.Vertex, u, v float32, tint Color, reach Box) {
	out.SrcX, out.SrcY = u, v
	out.ColorR, out.ColorG, out.ColorB, out.ColorA = tint.R, tint.G, tint.B, tint.A
	out.Custom0, out.Custom1, out.Custom2, out.Custom3 = reach.X0, reach.Y0, reach.X1, reach.Y1
}
