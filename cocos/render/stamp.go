package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Stamp is one copy of a quad: scaled and turned about the origin, then moved.
type Stamp struct {
	X, Y, Scale float32
	// Rotation is in degrees clockwise.
	Rotation float32
	Tint     Color
}

// Stamps draws copies of q, in order, for much less than a call of [Canvas.Quad] each, and
// best 512 at a time. It is less precise, so it is for particles, not tiles that must meet.
func (c *Canvas) Stamps(q *Quad, stamps []Stamp, at *Placement) {
	img, src := q.Image, q.Src
	if img == nil {
		img, src = c.solid(), Box{0, 0, 1, 1}
	}
	asked := img
	img, src = c.resolve(img, src)
	for len(stamps) > 0 {
		some := stamps[:min(len(stamps), sliceVertices/4)]
		stamps = stamps[len(some):]
		c.reserve(img, asked, q.Style, 0)
		c.submit()
		out := c.stamping.prime(Box{src.X0 + img.x, src.Y0 + img.y, src.X1 + img.x, src.Y1 + img.y}, 4*len(some))
		own := c.batch.vertices
		c.batch.vertices = out[:c.stamp(out, some, q, at)]
		if c.override != nil && len(c.batch.vertices) > 0 {
			c.override.finish(c, c.batch.vertices, q.Rotated)
			c.stamping.vertices = c.stamping.vertices[:0] // They are no longer primed.
		}
		c.submit()
		c.batch.vertices = own
	}
}

// stamping is vertices that already hold what all copies of a picture share, which is half
// of each vertex.
type stamping struct {
	src      Box
	vertices []ebiten.Vertex
}

func (s *stamping) prime(src Box, count int) []ebiten.Vertex {
	if src != s.src {
		s.src, s.vertices = src, s.vertices[:0]
	}
	s.vertices = slices.Grow(s.vertices, sliceVertices-len(s.vertices))
	w, h := src.X1-src.X0-0.5, src.Y1-src.Y0-0.5
	for n := len(s.vertices); n < count; n += 4 {
		s.vertices = s.vertices[:n+4]
		v := s.vertices[n:]
		setVertex(&v[0], 0, 0, src.X0, src.Y0, Color{}, Box{0.5, 0.5, w, h})
		setVertex(&v[1], 0, 0, src.X1, src.Y0, Color{}, Box{-w, 0.5, -0.5, h})
		setVertex(&v[2], 0, 0, src.X0, src.Y1, Color{}, Box{0.5, -h, w, -0.5})
		setVertex(&v[3], 0, 0, src.X1, src.Y1, Color{}, Box{-w, -h, -0.5, -0.5})
	}
	return s.vertices[:count]
}

func placeVertex(out *ebiten.Vertex, x, y float32, tint Color) {
	out.DstX, out.DstY = x, y
	out.ColorR, out.ColorG, out.ColorB, out.ColorA = tint.R, tint.G, tint.B, tint.A
}

// stamp returns how many vertices it wrote, which leaves out copies off the target.
func (c *Canvas) stamp(out []ebiten.Vertex, stamps []Stamp, q *Quad, at *Placement) int {
	// Once turned, the middle of q and half of each side are these times the cosine and sine.
	type swing struct{ cosX, cosY, sinX, sinY float32 }
	m := at.Transform
	linear := geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D}
	swingOf := func(x, y float32) swing {
		still, turned := linear.Apply(geom.V(float64(x), float64(y))), linear.Apply(geom.V(float64(y), float64(-x)))
		return swing{float32(still.X), float32(still.Y), float32(turned.X), float32(turned.Y)}
	}
	d := q.Dst
	middle, across, down := swingOf((d.X0+d.X1)/2, (d.Y0+d.Y1)/2), swingOf((d.X1-d.X0)/2, 0), swingOf(0, (d.Y0-d.Y1)/2)
	if q.Rotated {
		across, down = swingOf(0, (d.Y1-d.Y0)/2), across
	}
	reach := float32(linear.Bounds(geom.R(0, 0, 1, 1)).Size().Vec().Len() * d.Rect().Size().Vec().Len() / 2)
	a, b, cc, dd, tx, ty := float32(m.A), float32(m.B), float32(m.C), float32(m.D), float32(m.TX), float32(m.TY)
	clip, tint := c.clip, at.Tint

	n := 0
	for i := range stamps {
		s := &stamps[i]
		sin, cos := quickSinCos(s.Rotation)
		sin, cos = sin*s.Scale, cos*s.Scale
		x := a*s.X + cc*s.Y + tx + middle.cosX*cos + middle.sinX*sin
		y := b*s.X + dd*s.Y + ty + middle.cosY*cos + middle.sinY*sin
		r := reach * s.Scale
		if r < 0 {
			r = -r
		}
		if !(x+r > clip.X0 && x-r < clip.X1 && y+r > clip.Y0 && y-r < clip.Y1) {
			continue
		}
		acrossX, acrossY := across.cosX*cos+across.sinX*sin, across.cosY*cos+across.sinY*sin
		downX, downY := down.cosX*cos+down.sinX*sin, down.cosY*cos+down.sinY*sin
		color := s.Tint.Mul(tint).premultiplied()
		v := (*[4]ebiten.Vertex)(out[n:])
		topX, topY, bottomX, bottomY := x-downX, y-downY, x+downX, y+downY
		placeVertex(&v[0], topX-acrossX, topY-acrossY, color)
		placeVertex(&v[1], topX+acrossX, topY+acrossY, color)
		placeVertex(&v[2], bottomX-acrossX, bottomY-acrossY, color)
		placeVertex(&v[3], bottomX+acrossX, bottomY+acrossY, color)
		n += 4
	}
	return n
}

const turnSteps = 1024

var stepSinCos = func() (table [turnSteps][2]float32) {
	for i := range table {
		sin, cos := geom.SinCos(float64(i) * 360 / turnSteps)
		table[i] = [2]float32{float32(sin), float32(cos)}
	}
	return table
}()

// quickSinCos is right to about 2e-5, and small enough to be inlined.
func quickSinCos(degrees float32) (sin, cos float32) {
	steps := degrees * (turnSteps / 360.0)
	whole := int64(steps)
	rest, near := (steps-float32(whole))*(2*math.Pi/turnSteps), &stepSinCos[whole&(turnSteps-1)]
	return near[0] + near[1]*rest, near[1] - near[0]*rest
}

// Dot returns a small white disc that fades towards its edge, to draw
// on this canvas in this frame. All who need one thus share it.
func (c *Canvas) Dot() *Image {
	if c.dot != nil && c.dot.page == c.atlas.page {
		return c.dot
	}
	const side = 32
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range pixels.Pix {
		distance := math.Hypot(float64(i/4%side)+0.5-side/2, float64(i/4/side)+0.5-side/2) / (side / 2)
		inside := max(1-distance*distance, 0)
		pixels.Pix[i] = uint8(math.Round(0xff * inside * inside))
	}
	c.dot = NewImage(pixels)
	c.atlas.place(c.dot)
	return c.dot
}
