package render

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
)

// Offscreen is a picture that a canvas can draw on, and that keeps what is drawn. Like an
// [Image], it takes no GPU memory until a canvas with a target image uses it.
type Offscreen struct{ image Image }

// NewOffscreen returns a clear picture, at least a pixel each way.
func NewOffscreen(size image.Point) *Offscreen {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	return &Offscreen{Image{size: size, page: &page{size: size, drawnOn: true}}}
}

// Image returns the picture as something to draw. Drawn on itself, it is left out.
func (s *Offscreen) Image() *Image { return &s.image }

// Pixels waits for the GPU and returns a copy of what it holds.
func (s *Offscreen) Pixels() *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: s.image.size})
	if texture := s.image.page.texture; texture != nil {
		texture.ReadPixels(pixels.Pix)
	}
	return pixels
}

// DrawOn calls draw with s as the target, and a placement that fills it with an
// area, and returns s as a quad over that area. A canvas that only counts leaves
// s as it was.
func (c *Canvas) DrawOn(s *Offscreen, area geom.Rect, draw func(Placement)) Quad {
	img := &s.image
	target := Target{Clip: image.Rectangle{Max: img.size}}
	if c.target.Image != nil {
		target.Image = img.page.open()
	}
	outer := c.SetTarget(target)
	x, y := float64(img.size.X)/area.W, float64(img.size.Y)/area.H
	draw(Placement{Transform: geom.Affine{A: x, D: -y, TX: -area.X * x, TY: (area.Y + area.H) * y}, Tint: ColorOf(nil)})
	c.SetTarget(outer)
	return Quad{Image: img, Src: img.Box(), Dst: BoxOf(area)}
}

// Clear makes all of the target's clip transparent.
func (c *Canvas) Clear() {
	if surface := c.Direct(); surface != nil {
		surface.Clear()
	}
}
