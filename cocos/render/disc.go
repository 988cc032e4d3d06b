package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Disc is a circle or a ring in the target's pixels, whose edges fade across one pixel.
type Disc struct {
	Center geom.Vec
	// Radius is that of the outer edge. Hole, if above zero, is that of the inner one.
	Radius, Hole float64
	Color        Color
	Blend        Blend
}

// DrawDisc draws a disc as one quad, which shares a batch with small images. Inside [Recolor], [Shade]
// or [DrawSurfaces] it does nothing and reports false: draw a [Mesh] then.
func DrawDisc(c *Canvas, d *Disc) bool {
	if c.override != nil {
		return false
	}
	x, y, outer, inner := float32(d.Center.X), float32(d.Center.Y), float32(d.Radius), float32(d.Hole)
	reach, clip := outer+0.5, &c.clip
	if !(x+reach > clip.X0 && x-reach < clip.X1 && y+reach > clip.Y0 && y-reach < clip.Y1) {
		return true
	}
	if inner <= 0 {
		inner = -1
	}
	b, white, style := &c.batch, c.solid(), Style{d.Blend, filterDisc}
	if b.page != white.page || b.style != style || len(b.vertices)+4 > sliceVertices {
		c.reserve(white, white, style, 4)
	}
	n := len(b.vertices)
	b.vertices, b.primed = b.vertices[:n+4], min(b.primed, n)
	quad := (*[4]ebiten.Vertex)(b.vertices[n:])
	u, v, tint := white.x+0.5, white.y+0.5, d.Color.premultiplied()
	setVertex(&quad[0], x-reach, y-reach, u, v, tint, Box{-reach, -reach, outer, inner})
	setVertex(&quad[1], x+reach, y-reach, u, v, tint, Box{reach, -reach, outer, inner})
	setVertex(&quad[2], x-reach, y+reach, u, v, tint, Box{-reach, reach, outer, inner})
	setVertex(&quad[3], x+reach, y+reach, u, v, tint, Box{reach, reach, outer, inner})
	return true
}
