package sim

import (
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/sketch"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

var (
	kindColors = [...]render.Color{
		collide.Static:    {R: 0.3, G: 1, B: 0.4, A: 1},
		collide.Kinematic: {R: 0.3, G: 0.7, B: 1, A: 1},
		collide.Dynamic:   {R: 1, G: 0.35, B: 0.35, A: 1},
	}
	sensorColor  = render.Color{R: 1, G: 0.9, B: 0.2, A: 1}
	restingColor = render.Color{R: 0.6, G: 0.6, B: 0.6, A: 1}
	markColor    = render.Color{R: 1, G: 1, B: 1, A: 1}
)

// SetDebugDraw shows or hides outlines, in a node on top of the owner's other children.
func (w *World[B]) SetDebugDraw(on bool) {
	if w.debug != nil {
		w.debug.RemoveFromParent()
		w.debug = nil
	}
	if on {
		w.debug = node.New()
		w.debug.SetLocalZ(math.MaxInt32)
		node.SetDrawer(w.debug, &outlines[B]{world: w})
		w.debug.SetInternal(true)
		w.Owner.AddChild(w.debug)
	}
}

type outlines[B any] struct {
	world *World[B]
	pen   Pen
}

func (o *outlines[B]) Draw(c *render.Canvas, at *render.Placement) {
	w, pen := o.world, &o.pen
	pen.Begin(at)
	for _, b := range w.Bodies {
		if b == nil || !b.Awake() {
			continue
		}
		place := geom.Rotation(b.Angle).Then(geom.Translation(b.At))
		for _, p := range b.Parts {
			if !c.Sees(extent(p, place), at) {
				continue
			}
			pen.Color = kindColors[b.Kind]
			switch {
			case p.Sensor:
				pen.Color = sensorColor
			case b.Kind == collide.Dynamic && w.engine.Resting(b.Outer):
				pen.Color = restingColor
			}
			pen.outline(p.Unturned, p.Radius, place)
		}
	}
	pen.Color = markColor
	for _, p := range w.contacts.pairs {
		if !p.ended {
			pen.Line(p.Point, p.Point.Add(p.Normal.Mul(8*pen.Pixel())))
		}
	}
	w.engine.Outline(pen)
	pen.Draw(c, at)
}

func extent[B any](p *Part[B], place geom.Affine) geom.Rect {
	r := geom.R(p.Unturned[0].X, p.Unturned[0].Y, 0, 0)
	for _, point := range p.Unturned {
		r = r.Union(geom.R(point.X, point.Y, 0, 0))
	}
	return place.Bounds(r.Inset(-p.Radius - 1))
}

// Pen draws thin lines in a world's space.
type Pen struct{ sketch.Pen }

func (p *Pen) outline(points []geom.Vec, radius float64, place geom.Affine) {
	from := place.Apply(points[len(points)-1])
	if len(points) == 1 {
		const sides = 24
		spoke := geom.V(place.A, place.B).Mul(radius)
		p.Line(from, from.Add(spoke))
		for i := range sides {
			p.Line(from.Add(spoke.Rotate(float64(i)*360/sides)), from.Add(spoke.Rotate(float64(i+1)*360/sides)))
		}
		return
	}
	for _, point := range points {
		to := place.Apply(point)
		p.Line(from, to)
		from = to
	}
}

// Cross marks a point.
func (p *Pen) Cross(at geom.Vec) {
	arm := geom.V(3, 3).Mul(p.Pixel())
	p.Line(at.Sub(arm), at.Add(arm))
	arm.X = -arm.X
	p.Line(at.Sub(arm), at.Add(arm))
}
