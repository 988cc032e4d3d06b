package render

import "github.com/hajimehoshi/ebiten/v2"

// PlacedQuad is a quad with its own transform and tint, for [Canvas.Quads].
type PlacedQuad struct {
	Quad *Quad
	Placement
}

// Quads draws each quad with its own placement and then at's, leaving out the clear ones that would
// change nothing. The picture is that of a call of [Canvas.Quad] for each, in less time.
func (c *Canvas) Quads(quads []PlacedQuad, at *Placement) {
	for len(quads) > 0 {
		if len(c.batch.vertices)+4 > sliceVertices {
			c.submit()
		}
		count := c.joinBatch(quads, at)
		if count == 0 {
			c.drawPlaced(&quads[0], at)
			count = 1
		}
		quads = quads[count:]
	}
}

func (c *Canvas) drawPlaced(q *PlacedQuad, at *Placement) {
	placed := Placement{q.Transform.Then(at.Transform), at.Tint.Mul(q.Tint)}
	if placed.Tint.A > 0 || q.Quad.Blend == BlendCopy {
		c.Quad(q.Quad, &placed)
	}
}

// joinBatch draws the first quads for as long as they can join the batch as it is, and returns how
// many. It has the sums of [Canvas.Quad], but calls nothing and copies no large struct, since
// both are slow in WebAssembly.
func (c *Canvas) joinBatch(quads []PlacedQuad, at *Placement) (count int) {
	b := &c.batch
	if b.page == nil || c.override != nil {
		return 0
	}
	used, room := len(b.vertices), (*[sliceVertices]ebiten.Vertex)(b.vertices[:sliceVertices])
	up, clip := &at.Transform, &c.clip
	for quads = quads[:min(len(quads), (sliceVertices-used)/4)]; count < len(quads); count++ {
		p := &quads[count]
		q, own := p.Quad, &p.Transform
		img := q.Image
		if img == nil {
			img = c.white
		}
		if img == nil || img.ready != b.page || q.Style != b.style || img.filter != b.imageFilter {
			break
		}
		tint := at.Tint.Mul(p.Tint).premultiplied()
		if !(tint.A > 0) && q.Blend != BlendCopy {
			continue
		}

		acrossX, acrossY := up.A*own.A+up.C*own.B, up.B*own.A+up.D*own.B
		upX, upY := up.A*own.C+up.C*own.D, up.B*own.C+up.D*own.D
		originX, originY := up.A*own.TX+up.C*own.TY+up.TX, up.B*own.TX+up.D*own.TY+up.TY
		left, bottom, right, top := float64(q.Dst.X0), float64(q.Dst.Y0), float64(q.Dst.X1), float64(q.Dst.Y1)
		leftX, leftY, rightX, rightY := acrossX*left+originX, acrossY*left+originY, acrossX*right+originX, acrossY*right+originY
		bottomX, bottomY, topX, topY := upX*bottom, upY*bottom, upX*top, upY*top
		x0, y0 := float32(leftX+topX), float32(leftY+topY)
		x1, y1 := float32(rightX+topX), float32(rightY+topY)
		x2, y2 := float32(leftX+bottomX), float32(leftY+bottomY)
		x3, y3 := float32(rightX+bottomX), float32(rightY+bottomY)
		if !(x0 > clip.X0 && x0 < clip.X1 && y0 > clip.Y0 && y0 < clip.Y1) {
			if !reachesInto(clip.X0, clip.X1, x0, x1, x2, x3) || !reachesInto(clip.Y0, clip.Y1, y0, y1, y2, y3) {
				continue
			}
		}
		if q.Rotated {
			x0, y0, x1, y1, x2, y2, x3, y3 = x2, y2, x0, y0, x3, y3, x1, y1
		}
		v := (*[4]ebiten.Vertex)(room[used:])
		v[0].DstX, v[0].DstY, v[1].DstX, v[1].DstY = x0, y0, x1, y1
		v[2].DstX, v[2].DstY, v[3].DstX, v[3].DstY = x2, y2, x3, y3
		start := used
		used += 4

		src := q.Src
		if q.Image == nil {
			src = Box{0, 0, 1, 1}
		}
		u0, v0, u1, v1 := src.X0+img.x, src.Y0+img.y, src.X1+img.x, src.Y1+img.y
		likeFirst := u0 == room[0].SrcX && v0 == room[0].SrcY && u1 == room[3].SrcX && v1 == room[3].SrcY &&
			tint.A == room[0].ColorA && tint.R == room[0].ColorR && tint.G == room[0].ColorG && tint.B == room[0].ColorB
		if likeFirst && start < b.primed {
			continue
		}
		b.primed = min(b.primed, start)
		if start == 0 || likeFirst && start == b.primed {
			b.primed = used
		}
		w, h := u1-u0-0.5, v1-v0-0.5
		setTexel(&v[0], u0, v0, tint, Box{0.5, 0.5, w, h})
		setTexel(&v[1], u1, v0, tint, Box{-w, 0.5, -0.5, h})
		setTexel(&v[2], u0, v1, tint, Box{0.5, -h, w, -0.5})
		setTexel(&v[3], u1, v1, tint, Box{-w, -h, -0.5, -0.5})
	}
	b.vertices = b.vertices[:used]
	return count
}
