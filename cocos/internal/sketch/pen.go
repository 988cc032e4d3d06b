package sketch

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// halfWidth is that of a line, in pixels.
const halfWidth = 0.75

// Pen gathers lines, which are equally thin at any zoom, into one mesh.
type Pen struct {
	Color render.Color
	mesh  render.Mesh
	pixel float64
}

// Begin drops the lines so far, and readies the pen for a placement.
func (p *Pen) Begin(at *render.Placement) {
	p.pixel = 1 / math.Sqrt(math.Abs(at.Transform.A*at.Transform.D-at.Transform.B*at.Transform.C))
	p.mesh.Vertices, p.mesh.Indices = p.mesh.Vertices[:0], p.mesh.Indices[:0]
}

// Pixel returns the length of a pixel in points.
func (p *Pen) Pixel() float64 { return p.pixel }

// Line adds a line.
func (p *Pen) Line(from, to geom.Vec) {
	along := to.Sub(from).Unit().Mul(halfWidth * p.pixel)
	across := geom.V(-along.Y, along.X)
	first := uint32(len(p.mesh.Vertices))
	for _, v := range [...]geom.Vec{from.Add(across), from.Sub(across), to.Sub(across), to.Add(across)} {
		p.mesh.Vertices = append(p.mesh.Vertices, render.Vertex{X: float32(v.X), Y: float32(v.Y), Color: p.Color})
	}
	p.mesh.Indices = append(p.mesh.Indices, first, first+1, first+2, first, first+2, first+3)
}

// Draw draws the lines.
func (p *Pen) Draw(c *render.Canvas, at *render.Placement) { c.Mesh(&p.mesh, at) }
