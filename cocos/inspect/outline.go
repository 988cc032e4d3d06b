package inspect

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

var (
	boundsInk   = render.Color{R: 0.4, G: 0.9, B: 1, A: 0.7}
	selectedInk = render.Color{R: 1, G: 0.35, B: 0.9, A: 1}
	shadowInk   = render.Color{A: 0.7}
)

// runningStages returns those whose scenes are drawn, top first.
func (in *Inspector) runningStages() []node.Stage {
	return slices.DeleteFunc(in.game.Stages(), func(s node.Stage) bool { return !s.Scene().Running() })
}

func (in *Inspector) drawOutlines(c *render.Canvas, m measures) {
	stages := in.runningStages()
	p := pen{
		canvas: c, counter: &in.counter, thin: float64(m.px(1)),
		screen: render.Placement{Transform: in.director.PointsToPixels(), Tint: render.ColorOf(nil)},
	}
	for _, stage := range slices.Backward(stages) {
		if in.showsBounds {
			p.outlineAll(stage, in.director.VisibleRect())
		}
		if in.showsShapes {
			stage.PaintDebug(c, p.screen)
		}
	}
	p.mark(in.hovered(), stages, plainInk)
	p.mark(in.selected, stages, selectedInk)
}

// pen draws lines that are as thick whatever they go round.
type pen struct {
	canvas  *render.Canvas
	counter *render.Canvas
	screen  render.Placement
	thin    float64 // in pixels
}

// outlineAll does one view at a time, as a clip ends the batch.
func (p *pen) outlineAll(stage node.Stage, visible geom.Rect) {
	whole, current := p.canvas.Target(), geom.Rect{}
	stage.Survey(func(n *node.Node, toScreen geom.Affine, view geom.Rect) {
		if view != current {
			part := whole
			part.Clip = pixelsOf(view.Intersect(visible), p.screen.Transform).Intersect(whole.Clip)
			p.canvas.SetTarget(part)
			current = view
		}
		if area := extentOf(stage, n, toScreen, view, p.counter); n.Parent() != nil && !area.Empty() && toScreen.Bounds(area).Overlaps(view) {
			p.box(area, toScreen.Then(p.screen.Transform), p.thin, boundsInk)
		}
	})
	p.canvas.SetTarget(whole)
}

// mark outlines a node, if it is not nil, and puts a cross on its anchor.
func (p *pen) mark(n *node.Node, stages []node.Stage, ink render.Color) {
	stage := stageOf(n, stages)
	if stage.Scene() == nil {
		return
	}
	stage.Locate(n, func(n *node.Node, toScreen geom.Affine, view geom.Rect) {
		area, toPixels := extentOf(stage, n, toScreen, view, p.counter), toScreen.Then(p.screen.Transform)
		anchor, arm := toPixels.Apply(n.AnchorInPoints()), 6*p.thin
		stroke := func(width float64, ink render.Color) {
			p.box(area, toPixels, width, ink)
			p.line(anchor.Sub(geom.V(arm, 0)), anchor.Add(geom.V(arm, 0)), width, ink)
			p.line(anchor.Sub(geom.V(0, arm)), anchor.Add(geom.V(0, arm)), width, ink)
		}
		p.canvas.Clip(view, &p.screen, func() {
			stroke(4*p.thin, shadowInk)
			stroke(2*p.thin, ink)
		})
	})
}

func (p *pen) box(r geom.Rect, toPixels geom.Affine, width float64, ink render.Color) {
	from := toPixels.Apply(r.At(0, 1))
	for _, corner := range [...]geom.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)} {
		to := toPixels.Apply(corner)
		p.line(from, to, width, ink)
		from = to
	}
}

func (p *pen) line(from, to geom.Vec, width float64, ink render.Color) {
	length := to.Sub(from).Len()
	if !(length > 0) || !from.IsFinite() || !to.IsFinite() {
		return
	}
	along, half := to.Sub(from).Mul(1/length), float32(width/2)
	p.canvas.Quad(
		&render.Quad{Dst: render.Box{X0: -half, Y0: -half, X1: float32(length) + half, Y1: half}},
		&render.Placement{Transform: geom.Affine{A: along.X, B: along.Y, C: -along.Y, D: along.X, TX: from.X, TY: from.Y}, Tint: ink})
}
