package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// Curves become lines that stray from them by no more pixels than this.
	tolerance = 0.1
	// However large it is drawn, one curve gets no more lines than this.
	mostLines = 256
	// Points closer than this many pixels count as one.
	samePoint = 0.01
)

// tessellation is figures as triangles, in pixels, at one stretch. Every edge has a fringe,
// a pixel wide and centred on it, across which the colour fades to nothing.
type tessellation struct {
	stretch  geom.Affine
	parts    []part
	vertices []render.Vertex
	indices  []uint32

	first   int        // the first vertex of the figure being built
	outline []geom.Vec // its points, before the stretch
	ears    earClipper
}

// part is the triangles of one figure.
type part struct {
	vertices, indices span
	built             bool
}

func (t *tessellation) clear() {
	t.parts, t.vertices, t.indices = t.parts[:0], t.vertices[:0], t.indices[:0]
}

// suits reports whether the fringes would still be about a pixel wide at another stretch.
func (t *tessellation) suits(s geom.Affine) bool {
	const slack = 0.03
	return t != nil && math.Abs(s.A-t.stretch.A) <= slack*s.A &&
		math.Abs(s.C-t.stretch.C)+math.Abs(s.D-t.stretch.D) <= slack*s.D
}

func (t *tessellation) build(f *figure, steps []step) part {
	t.first = len(t.vertices)
	firstIndex := len(t.indices)
	t.flatten(steps)
	ring := t.outline
	if end := len(ring) - 1; end > 0 && t.together(ring[0], ring[end]) {
		ring = ring[:end]
	}
	if f.fill.A > 0 {
		t.fill(ring, f.fill)
	}
	if f.stroke.A > 0 {
		s := stroker{tessellation: t, figure: f}
		if f.closed && len(ring) > 2 {
			s.strokeRing(ring)
		} else {
			s.strokeLine(t.outline)
		}
	}
	return part{span{t.first, len(t.vertices)}, span{firstIndex, len(t.indices)}, true}
}

func (t *tessellation) flatten(steps []step) {
	from := steps[0].to
	t.outline = append(t.outline[:0], from)
	for _, s := range steps[1:] {
		if s.curved {
			a, b := s.controls[0], s.controls[1]
			// Wang's bound on the number of lines.
			bend := max(t.pixels(from.Add(b).Sub(a.Mul(2))), t.pixels(a.Add(s.to).Sub(b.Mul(2))))
			lines := min(math.Ceil(math.Sqrt(0.75*bend/tolerance)), mostLines)
			for i := 1.0; i < lines; i++ {
				u, v := i/lines, 1-i/lines
				t.extend(from.Mul(v * v * v).Add(a.Mul(3 * v * v * u)).Add(b.Mul(3 * v * u * u)).Add(s.to.Mul(u * u * u)))
			}
		}
		t.extend(s.to)
		from = s.to
	}
}

func (t *tessellation) extend(to geom.Vec) {
	if !t.together(t.outline[len(t.outline)-1], to) {
		t.outline = append(t.outline, to)
	}
}

func (t *tessellation) pixels(v geom.Vec) float64   { return t.stretch.Apply(v).Len() }
func (t *tessellation) together(a, b geom.Vec) bool { return t.pixels(a.Sub(b)) < samePoint }

// next returns the index that the next vertex gets.
func (t *tessellation) next() uint32 { return uint32(len(t.vertices) - t.first) }

func (t *tessellation) vertex(p geom.Vec, c render.Color, coverage float64) {
	c.A *= float32(coverage)
	t.vertices = append(t.vertices, render.Vertex{X: float32(p.X), Y: float32(p.Y), Color: c})
}

// appendBands joins two rows of vertices, that start at a and b, with some quads.
func appendBands(indices []uint32, a, b, bands uint32) []uint32 {
	for i := range bands {
		indices = append(indices, a+i, a+i+1, b+i, a+i+1, b+i+1, b+i)
	}
	return indices
}

// miter returns the way to the point that is 1 from both lines with the unit normals a and
// b, shortened where that is further than a limit.
func miter(a, b geom.Vec, limit float64) geom.Vec {
	return a.Add(b).Mul(1 / max(1+a.Dot(b), 2/(limit*limit)))
}
