package sprite

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Sprite is a node that shows a picture, stretched over its content size and tinted by
// its colour.
type Sprite struct {
	node.Node
	frame         *texture.Frame
	followed      *geometry // the frame's before a reload; nil unless reloads are expected
	style         render.Style
	flipX, flipY  bool
	mirrorsAnchor bool // with the picture, as an Animated does
}

// geometry is what a sprite takes from its frame, unless the game sets another.
type geometry struct {
	size   geom.Size
	anchor geom.Vec
}

// New returns a sprite of a whole texture, anchored in its middle. With a nil texture
// it shows nothing until it is given one.
func New(tex *texture.Texture) *Sprite { return NewFromFrame(wholeOf(tex)) }

// NewFromFrame returns a sprite of a frame, with the frame's anchor.
func NewFromFrame(frame *texture.Frame) *Sprite {
	s := new(Sprite)
	s.SetAnchor(geom.V(0.5, 0.5))
	s.SetFrame(frame)
	return s
}

func wholeOf(tex *texture.Texture) *texture.Frame {
	if tex == nil {
		return nil
	}
	return tex.Frame()
}

// Frame returns what the sprite shows, or nil.
func (s *Sprite) Frame() *texture.Frame { return s.frame }

// SetFrame shows a frame, and takes its size. If its anchor differs from the last
// frame's, as the pivots of an animation may, it takes that too. A nil frame shows
// nothing.
func (s *Sprite) SetFrame(frame *texture.Frame) {
	before := s.frame
	s.frame = frame
	s.refresh()
	if frame == nil {
		return
	}
	if frame.Anchor() != anchorOf(before) {
		s.SetAnchor(frame.Anchor())
	}
	if s.followed != nil {
		*s.followed = geometry{frame.Size(), frame.Anchor()}
	} else if texture.OnReload(frame, s, (*Sprite).reloaded) {
		s.followed = &geometry{frame.Size(), frame.Anchor()}
	}
	s.SetContentSize(frame.Size())
}

func anchorOf(frame *texture.Frame) geom.Vec {
	if frame == nil {
		return geom.V(0.5, 0.5)
	}
	return frame.Anchor()
}

// reloaded keeps a size and an anchor that the game chose.
func (s *Sprite) reloaded() {
	if s.frame == nil {
		return
	}
	s.refresh()
	before := *s.followed
	now := geometry{s.frame.Size(), s.frame.Anchor()}
	*s.followed = now
	if s.ContentSize() == before.size {
		s.SetContentSize(now.size)
	}
	const slack = 1e-9 // mirroring there and back can round an anchor
	switch {
	case s.flipX && s.mirrorsAnchor && s.Anchor().Dist(geom.V(1-before.anchor.X, before.anchor.Y)) < slack:
		s.SetAnchor(geom.V(1-now.anchor.X, now.anchor.Y))
	case s.Anchor().Dist(before.anchor) < slack:
		s.SetAnchor(now.anchor)
	}
}

// Texture returns the texture that the frame is part of, or nil.
func (s *Sprite) Texture() *texture.Texture {
	if s.frame == nil {
		return nil
	}
	return s.frame.Texture()
}

// SetTexture shows a whole texture, and takes its size. A nil one shows nothing.
func (s *Sprite) SetTexture(tex *texture.Texture) { s.SetFrame(wholeOf(tex)) }

// FlippedX reports whether the picture is mirrored left to right.
func (s *Sprite) FlippedX() bool { return s.flipX }

// SetFlippedX mirrors the picture left to right. Unlike a negative scale, it leaves the
// anchor and the children where they are.
func (s *Sprite) SetFlippedX(flipped bool) {
	s.flipX = flipped
	s.refresh()
}

// FlippedY reports whether the picture is mirrored top to bottom.
func (s *Sprite) FlippedY() bool { return s.flipY }

// SetFlippedY mirrors the picture top to bottom.
func (s *Sprite) SetFlippedY(flipped bool) {
	s.flipY = flipped
	s.refresh()
}

// Blend returns the blend mode.
func (s *Sprite) Blend() render.Blend { return s.style.Blend }

// SetBlend sets how the picture mixes with what lies under it.
func (s *Sprite) SetBlend(blend render.Blend) {
	s.style.Blend = blend
	s.refresh()
}

// Filter returns the filter.
func (s *Sprite) Filter() render.Filter { return s.style.Filter }

// SetFilter sets how the picture is sampled when it is scaled or turned.
func (s *Sprite) SetFilter(filter render.Filter) {
	s.style.Filter = filter
	s.refresh()
}

func (s *Sprite) refresh() {
	if s.frame == nil || s.frame.Size().Rect().Empty() {
		node.SetDrawer(s, nil)
		return
	}
	if s.frame.Mesh() != nil {
		node.SetDrawer(s, polygon{s})
		return
	}
	q, size := s.frame.Quad(), s.frame.Size()
	w, h := float32(size.W), float32(size.H)
	q.Dst = render.Box{X0: q.Dst.X0 / w, Y0: q.Dst.Y0 / h, X1: q.Dst.X1 / w, Y1: q.Dst.Y1 / h}
	if s.flipX {
		q.Dst.X0, q.Dst.X1 = 1-q.Dst.X0, 1-q.Dst.X1
	}
	if s.flipY {
		q.Dst.Y0, q.Dst.Y1 = 1-q.Dst.Y0, 1-q.Dst.Y1
	}
	q.Style = s.style
	node.SetQuad(s, q)
}
