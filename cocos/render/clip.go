package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Clip calls draw with drawing confined to a placed rectangle, unless none of that is on
// the target. Clips nest. An upright one only ends the batch; any other copies the pixels
// round it twice.
func (c *Canvas) Clip(r geom.Rect, at *Placement, draw func()) {
	m := at.Transform
	inner := c.target
	inner.Clip = c.pixelsOf(m.Bounds(r))
	if r.Empty() || inner.Clip.Empty() {
		return
	}
	outer := c.SetTarget(inner)
	if upright(m, r) {
		draw()
	} else {
		c.clipAskew(r, m, draw)
	}
	c.SetTarget(outer)
}

// pixelsOf returns the pixels of the target whose centres lie in r.
func (c *Canvas) pixelsOf(r geom.Rect) image.Rectangle {
	r = r.Intersect(c.clip.Rect())
	round := func(v float64) int { return int(math.Floor(v + 0.5)) }
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.W), round(r.Y+r.H)).Intersect(c.target.Clip)
}

// upright reports whether the sides of r, once transformed, run along the axes.
func upright(m geom.Affine, r geom.Rect) bool {
	const slack = 0.01 // pixels
	return math.Abs(m.B*r.W)+math.Abs(m.C*r.H) < slack || math.Abs(m.A*r.W)+math.Abs(m.D*r.H) < slack
}

// clipAskew draws on a copy of the target and brings back only the rectangle. Starting
// from a copy, and not a clear layer, keeps every blend mode right.
func (c *Canvas) clipAskew(r geom.Rect, m geom.Affine, draw func()) {
	behind := c.target
	layer := c.Layer(func() {
		c.copyPixels(behind.Image, corners(rectOf(behind.Clip), geom.Identity()))
		draw()
	})
	c.copyPixels(layer.sheet.image, corners(r, m))
	c.Release(layer)
}

// copyPixels replaces the target's pixels between four corners with those of source.
func (c *Canvas) copyPixels(source *ebiten.Image, quad [4]ebiten.Vertex) {
	options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy}
	options.Images[0] = source
	c.drawPass(&quad, nil, &options)
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// corners returns a white quad over a transformed rectangle, that takes each pixel from
// the same place in its source.
func corners(r geom.Rect, m geom.Affine) (quad [4]ebiten.Vertex) {
	for i := range quad {
		p := m.Apply(r.At(float64(i%2), float64(i/2)))
		x, y := float32(p.X), float32(p.Y)
		setVertex(&quad[i], x, y, x, y, Color{1, 1, 1, 1}, Box{})
	}
	return quad
}
