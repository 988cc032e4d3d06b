package shape

import (
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Style says how a figure is painted.
type Style struct {
	_ grow.Room

	// Fill colours the inside, and Stroke a line along the outline. Nil leaves either out.
	Fill, Stroke color.Color
	// Width is that of the stroke, in points. Zero means one pixel at any scale.
	Width float64
	// Round rounds the ends and corners of the stroke, which are otherwise square and sharp.
	Round bool
}

// Drawing is a node that shows figures, in its own space and in the order they were added,
// until it is cleared. Its colour tints them, and its content size plays no part. Clearing
// and refilling it every tick allocates nothing. A NaN or infinite number panics.
type Drawing struct {
	node.Node
	figures figures
	path    Path // room to build the next figure
}

// NewDrawing returns an empty drawing.
func NewDrawing() *Drawing {
	d := new(Drawing)
	d.figures.drawFor(&d.Node)
	return d
}

// Clear removes every figure.
func (d *Drawing) Clear() { d.figures.clear() }

// Bounds returns the upright rectangle round the figures' outlines, in the node's space, or the
// zero Rect if there are none. It holds the control points of curves, and not the width of
// strokes. Since a drawing has no size of its own, this is what to give to
// [node.Node.SetHitArea] or to a body's shape.
func (d *Drawing) Bounds() (bounds geom.Rect) {
	for i, fig := range d.figures.list {
		if outline := boundsOf(d.figures.steps[fig.steps.from:fig.steps.to]); i == 0 {
			bounds = outline
		} else {
			bounds = bounds.Union(outline)
		}
	}
	return bounds
}

// SetBlend sets how the figures mix with what lies under them.
func (d *Drawing) SetBlend(blend render.Blend) { d.figures.blend = blend }

// Path adds a copy of a path. An open one is filled as if it were closed. For a fill, the
// outline may be concave and run either way round, but must not cross itself.
func (d *Drawing) Path(p *Path, style Style) { d.figures.add(p, style) }

func (d *Drawing) begin(closed bool, points ...geom.Vec) *Path {
	d.path.Reset()
	d.path.Closed = closed
	for _, point := range points {
		d.path.LineTo(point)
	}
	return &d.path
}

// Line adds a straight line. With a round style and no length it is a dot.
func (d *Drawing) Line(from, to geom.Vec, style Style) { d.Path(d.begin(false, from, to), style) }

// Polyline adds lines from each point to the next.
func (d *Drawing) Polyline(points []geom.Vec, style Style) { d.Path(d.begin(false, points...), style) }

// Polygon adds a closed outline, which may be concave. See [Drawing.Path].
func (d *Drawing) Polygon(points []geom.Vec, style Style) { d.Path(d.begin(true, points...), style) }

// Rect adds a rectangle.
func (d *Drawing) Rect(r geom.Rect, style Style) { d.RoundedRect(r, 0, style) }

// RoundedRect adds a rectangle with round corners, as round as its sides allow at most.
func (d *Drawing) RoundedRect(r geom.Rect, radius float64, style Style) {
	d.path.setRoundedRect(r, radius)
	d.Path(&d.path, style)
}

func (p *Path) setRoundedRect(r geom.Rect, radius float64) {
	p.Reset()
	p.Closed = true
	r = geom.Identity().Bounds(r)
	radius = max(min(radius, r.W/2, r.H/2), 0)
	inner := r.Inset(radius)
	for i, corner := range [...]geom.Vec{inner.At(1, 0), inner.At(0, 0), inner.At(0, 1), inner.At(1, 1)} {
		if radius == 0 {
			p.LineTo(corner)
		} else {
			p.Arc(corner, radius, 90*float64(i), 90)
		}
	}
}

// Circle adds a circle.
func (d *Drawing) Circle(center geom.Vec, radius float64, style Style) {
	d.Ellipse(center, geom.V(radius, radius), style)
}

// Ellipse adds an upright ellipse.
func (d *Drawing) Ellipse(center, radii geom.Vec, style Style) {
	d.begin(true).ellipticArc(center, radii, 0, 360)
	d.Path(&d.path, style)
}

// Arc adds part of a circle, with the angles of [Path.Arc]. With a fill it is a slice of pie.
func (d *Drawing) Arc(center geom.Vec, radius, start, sweep float64, style Style) {
	whole := sweep >= 360 || sweep <= -360
	p := d.begin(whole || style.Fill != nil)
	if p.Closed && !whole {
		p.LineTo(center)
	}
	p.Arc(center, radius, start, sweep)
	d.Path(p, style)
}

// Bezier adds a cubic Bézier curve.
func (d *Drawing) Bezier(from, control1, control2, to geom.Vec, style Style) {
	d.begin(false, from).CubicTo(control1, control2, to)
	d.Path(&d.path, style)
}

// Spline adds a smooth (Catmull-Rom) curve through every point. If the last point is the
// first, it is a smooth loop.
func (d *Drawing) Spline(points []geom.Vec, style Style) {
	end := len(points) - 1
	loop := end > 2 && points[0] == points[end]
	at := func(i int) geom.Vec {
		if loop {
			return points[(i+end)%end]
		}
		return points[min(max(i, 0), end)]
	}
	handle := func(i int) geom.Vec { return at(i + 1).Sub(at(i - 1)).Mul(1.0 / 6) }
	p := d.begin(loop)
	for i, point := range points {
		p.CubicTo(p.endOr(point).Add(handle(max(i-1, 0))), point.Sub(handle(i)), point)
	}
	d.Path(p, style)
}

func (s Style) check() {
	must.Finite("shape: Style.Width", s.Width)
	if s.Width < 0 {
		panic(fmt.Sprintf("shape: Style.Width is %v; pass zero or more", s.Width))
	}
}
