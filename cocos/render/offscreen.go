package render

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
)

// Offscreen is a picture that a canvas can draw on, and that keeps what is drawn. Like an
// [Image], it takes no GPU memory until a canvas with a target image uses it.
type Offscreen struct{ image Image }

// NewOffscreen returns a clear picture, at least a pixel each way. One that is too large for
// the GPU is held at the finest resolution that fits.
func NewOffscreen(size image.Point) *Offscreen {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	s := &Offscreen{Image{size: size, page: &page{size: size, drawnOn: true}}}
	s.image.self = &s.image
	return s
}

// Image returns the picture as something to draw. Drawn on itself, it is left out.
func (s *Offscreen) Image() *Image { return &s.image }

// Pixels waits for the GPU and returns a copy of what it holds.
func (s *Offscreen) Pixels() *image.RGBA {
	held := s.held()
	pixels := image.NewRGBA(image.Rectangle{Max: held.size})
	if held.page != nil && held.page.texture != nil {
		held.page.texture.ReadPixels(pixels.Pix)
	}
	return resized(pixels, s.image.size)
}

// held returns the image that has the pixels.
func (s *Offscreen) held() *Image {
	s.image.shrinkToFit()
	if s.image.standIn != nil {
		return s.image.standIn.image
	}
	return &s.image
}

// Discard makes the picture clear, and gives its GPU memory back without waiting for the
// collector. Flush any canvas that has drawn it first.
func (s *Offscreen) Discard() {
	held := s.held()
	held.ready, held.unsent = nil, backlog{}
	held.page.free()
}

// Invalidate has update called once, just before a canvas with a target image next draws the
// picture, so that it can be drawn on only when it is wanted. It replaces an earlier update.
func (s *Offscreen) Invalidate(update func(*Canvas)) { s.image.update, s.image.ready = update, nil }

func (img *Image) runUpdate(c *Canvas) {
	update := img.update
	img.update = nil
	update(c)
}

// DrawOn calls draw with s as the target, and a placement that fills it with an
// area, and returns s as a quad over that area. A canvas that only counts leaves
// s as it was.
func (c *Canvas) DrawOn(s *Offscreen, area geom.Rect, draw func(Placement)) Quad {
	img := s.held()
	target := Target{Clip: image.Rectangle{Max: img.size}}
	if c.target.Image != nil {
		c.prepare(img)
		target.Image = img.page.texture
	}
	// The picture is kept and shown elsewhere, so it takes plain colours.
	outer, override, surfaces := c.SetTarget(target), c.override, c.surfaces
	c.override, c.surfaces = nil, false
	x, y := float64(img.size.X)/area.W, float64(img.size.Y)/area.H
	draw(Placement{Transform: geom.Affine{A: x, D: -y, TX: -area.X * x, TY: (area.Y + area.H) * y}, Tint: ColorOf(nil)})
	c.SetTarget(outer)
	c.override, c.surfaces = override, surfaces
	return Quad{Image: &s.image, Src: s.image.Box(), Dst: BoxOf(area)}
}

// Clear makes all of the target's clip transparent.
func (c *Canvas) Clear() {
	if surface := c.Direct(); surface != nil {
		surface.Clear()
	}
}
