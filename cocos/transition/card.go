package transition

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// Triangles are textured without perspective, which a grid this fine hides.
	cardCells   = 16
	cardCorners = cardCells + 1
	// The eye is this many lengths of the card away.
	eyeDistance = 2
)

var cardIndices = func() (indices []uint32) {
	for cell := range uint32(cardCells * cardCells) {
		i := cell + cell/cardCells
		indices = append(indices, i, i+1, i+cardCorners, i+1, i+cardCorners+1, i+cardCorners)
	}
	return indices
}()

// drawTurned draws a picture in perspective, turned about the line through its middle
// that crosses unit.
func (f Frame) drawTurned(picture render.Quad, unit geom.Vec, degrees float64) {
	sin, cos := geom.SinCos(degrees)
	shade := float32(0.4 + 0.6*cos)
	src := picture.Src

	var corners [cardCorners * cardCorners]render.Vertex
	for i := range corners {
		x, y := float64(i%cardCorners)/cardCells, float64(i/cardCorners)/cardCells
		flat := geom.V(x-0.5, y-0.5)
		along := flat.Dot(unit)
		seen := flat.Add(unit.Mul(along * (cos - 1))).Mul(eyeDistance / (eyeDistance + along*sin))
		p := f.Screen.At(seen.X+0.5, seen.Y+0.5)
		corners[i] = render.Vertex{
			X: float32(p.X), Y: float32(p.Y),
			U: mix(src.X0, src.X1, float32(x)), V: mix(src.Y1, src.Y0, float32(y)),
			Color: render.Color{R: shade, G: shade, B: shade, A: 1},
		}
	}
	f.Canvas.Mesh(&render.Mesh{Image: picture.Image, Src: src, Style: picture.Style, Vertices: corners[:], Indices: cardIndices}, &f.At)
}
