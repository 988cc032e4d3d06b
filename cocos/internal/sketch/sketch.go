// Package sketch draws the thin lines with which features show themselves in the inspector.
package sketch

import (
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// Drawer is a node.Drawer of lines in one colour.
type Drawer struct {
	Lines func() iter.Seq2[geom.Vec, geom.Vec]
	Color render.Color
	pen   Pen
}

// Draw draws the lines that are in view.
func (d *Drawer) Draw(c *render.Canvas, at *render.Placement) {
	d.pen.Color = d.Color
	d.pen.Begin(at)
	for from, to := range d.Lines() {
		box := geom.R(min(from.X, to.X), min(from.Y, to.Y), math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))
		if c.Sees(box.Inset(-halfWidth*d.pen.Pixel()), at) {
			d.pen.Line(from, to)
		}
	}
	d.pen.Draw(c, at)
}
