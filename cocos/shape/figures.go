package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// figures is a list of outlines that draws itself. Their triangles depend on the scale, and
// are kept for two, so that a minimap does not make every frame start again.
type figures struct {
	list   []figure
	steps  []step
	owner  *node.Node
	blend  render.Blend
	recent [2]*tessellation // the latest first
}

type figure struct {
	steps        span
	bounds       geom.Rect // stroke included
	fill, stroke render.Color
	halfWidth    float64
	round        bool
	closed       bool
}

type span struct{ from, to int }

// drawFor makes the figures what a node draws.
func (f *figures) drawFor(n *node.Node) {
	f.owner = n
	node.SetDrawer(n, f)
}

func (f *figures) markDirty() {
	if f.owner != nil {
		node.MarkBoundsDirty(f.owner)
	}
}

func (f *figures) DrawnBounds() (bounds geom.Rect) {
	for i := range f.list {
		bounds = bounds.Union(f.list[i].bounds)
	}
	return bounds
}

func (f *figures) clear() {
	f.markDirty()
	f.list, f.steps = f.list[:0], f.steps[:0]
	for _, t := range f.recent {
		if t != nil {
			t.clear()
		}
	}
}

func (f *figures) add(p *Path, style Style) {
	style.check()
	if len(p.steps) == 0 {
		return
	}
	added := figure{
		steps:     span{len(f.steps), len(f.steps) + len(p.steps)},
		bounds:    boundsOf(p.steps).Inset(-miterLimit * style.Width / 2),
		halfWidth: style.Width / 2, round: style.Round, closed: p.Closed,
	}
	if style.Fill != nil {
		added.fill = render.ColorOf(style.Fill)
	}
	if style.Stroke != nil {
		added.stroke = render.ColorOf(style.Stroke)
	}
	f.markDirty()
	f.list, f.steps = append(f.list, added), append(f.steps, p.steps...)
}

func (f *figures) Draw(c *render.Canvas, at *render.Placement) {
	if len(f.list) == 0 || at.Tint.A <= 0 {
		return
	}
	stretch, ok := stretchOf(at.Transform)
	if !ok {
		return
	}
	t := f.tessellationFor(stretch)
	toPoints, _ := t.stretch.Inverse()
	placed := render.Placement{Transform: toPoints.Then(at.Transform), Tint: at.Tint}
	for len(t.parts) < len(f.list) {
		t.parts = append(t.parts, part{})
	}
	for i := range f.list {
		fig, p := &f.list[i], &t.parts[i]
		if !c.Sees(t.stretch.Bounds(fig.bounds).Inset(-2), &placed) {
			continue
		}
		if !p.built {
			*p = t.build(fig, f.steps[fig.steps.from:fig.steps.to])
		}
		c.Mesh(&render.Mesh{
			Style:    render.Style{Blend: f.blend},
			Vertices: t.vertices[p.vertices.from:p.vertices.to],
			Indices:  t.indices[p.indices.from:p.indices.to],
		}, &placed)
	}
}

// stretchOf returns a transform with its moving, turning and mirroring taken out: all that
// matters to the triangles. It reports false if that leaves nothing to see.
func stretchOf(m geom.Affine) (geom.Affine, bool) {
	across, up := geom.V(m.A, m.B), geom.V(m.C, m.D)
	width := across.Len()
	stretch := geom.Affine{A: width, C: across.Dot(up) / width, D: math.Abs(across.Cross(up)) / width}
	area := stretch.A * stretch.D
	return stretch, area > 1e-18 && area < 1e18
}

func (f *figures) tessellationFor(stretch geom.Affine) *tessellation {
	r := &f.recent
	if r[0].suits(stretch) {
		return r[0]
	}
	r[0], r[1] = r[1], r[0]
	if r[0].suits(stretch) {
		return r[0]
	}
	if r[0] == nil {
		r[0] = new(tessellation)
	}
	r[0].clear()
	r[0].stretch = stretch
	return r[0]
}
