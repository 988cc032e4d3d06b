package effect

import (
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// The longest side of a texture that is drawn on, in pixels.
const longestSide = 8192

// board is a texture that a node draws on, and shows over its content size.
type board struct {
	surface *render.Offscreen
	texture *texture.Texture
	unshown bool
}

func newBoard(call string, size geom.Size, pixelsPerPoint float64) board {
	longest := max(size.W, size.H) * pixelsPerPoint
	if !(size.W > 0 && size.H > 0 && pixelsPerPoint > 0) || math.IsInf(longest, 0) {
		panic(fmt.Sprintf("effect: %s: %v by %v points at %v pixels each; pass finite numbers above zero",
			call, size.W, size.H, pixelsPerPoint))
	}
	pixelsPerPoint *= min(longestSide/longest, 1)
	w, h := min(math.Ceil(size.W*pixelsPerPoint), longestSide), min(math.Ceil(size.H*pixelsPerPoint), longestSide)
	surface := render.NewOffscreen(image.Pt(int(w), int(h)))
	return board{surface: surface, texture: texture.Wrap(surface.Image(), pixelsPerPoint)}
}

// Texture returns the picture, for sprites and shaders. That of a [RenderTexture] changes when
// the node's turn to be drawn comes, so the node must be in the scene and visible, and what is
// drawn before it shows the picture of the frame before.
func (b *board) Texture() *texture.Texture { return b.texture }

// SetShown sets whether the node shows the texture itself, as it does at first.
func (b *board) SetShown(shown bool) { b.unshown = !shown }

// Pixels waits for the GPU and returns a copy of the texture as the last frame left it.
func (b *board) Pixels() *image.RGBA { return b.surface.Pixels() }

// show draws the texture, after calling update on it unless that is nil.
func (b *board) show(s node.Subtree, area geom.Rect, update func(render.Placement)) {
	if area.Empty() {
		return
	}
	if update != nil {
		s.Canvas.DrawOn(b.surface, area, update)
	}
	if img := b.surface.Image(); !b.unshown {
		s.Canvas.Quad(&render.Quad{Image: img, Src: img.Box(), Dst: render.BoxOf(area)}, &s.At)
	}
}

// RenderTexture is a node whose children are drawn into a texture, afresh in each frame, which
// it then shows as one picture: for a mirror or a screen in the game or, frozen, to draw a costly
// group just once. It clips to its content size.
type RenderTexture struct {
	node.Node
	board
	frozen, drawn bool
}

// NewRenderTexture returns a render texture, anchored at its bottom left. For the display's own
// sharpness, pass the X of the Director's Scale. Past 8192 pixels a side, or the GPU's limit, it
// has fewer pixels to the point.
func NewRenderTexture(size geom.Size, pixelsPerPoint float64) *RenderTexture {
	r := &RenderTexture{board: newBoard("NewRenderTexture", size, pixelsPerPoint)}
	r.SetContentSize(size)
	node.SetClip(r, true)
	node.AddEffect(r, (*rendering)(r))
	return r
}

// SetFrozen keeps the picture that the next frame draws, or goes back to drawing every frame.
// Freezing again takes a new picture.
func (r *RenderTexture) SetFrozen(frozen bool) { r.frozen, r.drawn = frozen, false }

type rendering RenderTexture

func (r *rendering) Apply(s node.Subtree) {
	area := r.ContentSize().Rect()
	if r.frozen && r.drawn {
		r.show(s, area, nil)
		return
	}
	r.show(s, area, func(at render.Placement) {
		inside := s
		inside.At = at
		s.Canvas.Clear()
		inside.Draw()
		r.drawn = s.Canvas.Target().Image != nil
	})
}
