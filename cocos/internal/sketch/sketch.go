// Package sketch draws the thin lines with which features show themselves in the inspector.
package sketch

import (
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// Drawer is a node.Drawer of lines in one colour, which are equally thin at any zoom.
type Drawer struct {
	Lines func() iter.Seq2[geom.Vec, geom.Vec]
	Color render.Color
	mesh  render.Mesh
}

// Draw draws the lines that are in view.
func (d *Drawer) Draw(c *render.Canvas, at *render.Placement) {
	halfWidth := 0.75 / math.Sqrt(math.Abs(at.Transform.A*at.Transform.D-at.Transform.B*at.Transform.C))
	mesh := &d.mesh
	mesh.Vertices, mesh.Indices = mesh.Vertices[:0], mesh.Indices[:0]
	for from, to := range d.Lines() {
		box := geom.R(min(from.X, to.X), min(from.Y, to.Y), math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))
		if !c.Sees(box.Inset(-halfWidth), at) {
			continue
		}
		along := to.Sub(from).Unit().Mul(halfWidth)
		across := geom.V(-along.Y, along.X)
		first := uint32(len(mesh.Vertices))
		for _, v := range [...]geom.Vec{from.Add(across), from.Sub(across), to.Sub(across), to.Add(across)} {
			mesh.Vertices = append(mesh.Vertices, render.Vertex{X: float32(v.X), Y: float32(v.Y), Color: d.Color})
		}
		mesh.Indices = append(mesh.Indices, first, first+1, first+2, first, first+2, first+3)
	}
	c.Mesh(mesh, at)
}
