package sprite

import (
	"fmt"
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// NinePatch is a node that fills its content size with a picture whose borders keep
// their thickness, as a panel or a button does. Where it is too small even for them,
// they shrink in proportion. A polygon frame is drawn as its rectangle.
type NinePatch struct {
	node.Node
	frame     *texture.Frame
	insets    geom.Insets
	hasInsets bool
	style     render.Style
	following bool

	spans   texture.Patch
	quads   []render.Quad
	laidOut geom.Size // the content size that the quads fit
	stale   bool
}

// NewNinePatch returns a nine-patch of the frame's size, anchored in its middle. What
// stretches is what the frame's .9.png or sheet says, or else the middle third of each
// side, until [NinePatch.SetInsets]. With a nil frame it shows nothing.
func NewNinePatch(frame *texture.Frame) *NinePatch {
	p := new(NinePatch)
	p.SetAnchor(geom.V(0.5, 0.5))
	p.SetFrame(frame)
	if frame != nil {
		p.SetContentSize(frame.Size())
	}
	return p
}

// Frame returns what the nine-patch shows, or nil.
func (p *NinePatch) Frame() *texture.Frame { return p.frame }

// SetFrame shows a frame, keeping the size and any insets. A nil one shows nothing.
func (p *NinePatch) SetFrame(frame *texture.Frame) {
	if frame == p.frame {
		return
	}
	p.frame, p.stale = frame, true
	if frame == nil {
		node.SetDrawer(p, nil)
		return
	}
	node.SetDrawer(p, (*patches)(p))
	p.following = p.following || texture.OnReload(frame, p, func(p *NinePatch) { p.stale = true })
}

// SetInsets sets the thickness of the borders, in points of the untrimmed frame. It
// panics if one is negative. A side whose borders leave no middle stretches as a whole.
func (p *NinePatch) SetInsets(borders geom.Insets) {
	must.Finite("sprite: SetInsets", borders.Left, borders.Right, borders.Top, borders.Bottom)
	if min(borders.Left, borders.Right, borders.Top, borders.Bottom) < 0 {
		panic(fmt.Sprintf("sprite: SetInsets: got %+v; pass distances in from the edges, zero or more", borders))
	}
	p.stale = p.stale || !p.hasInsets || borders != p.insets
	p.insets, p.hasInsets = borders, true
}

// ResetInsets goes back to the borders that the frame has of itself.
func (p *NinePatch) ResetInsets() { p.hasInsets, p.stale = false, p.stale || p.hasInsets }

// Padding returns the border that content should keep out of: what a .9.png marks, or
// else the part that does not stretch.
func (p *NinePatch) Padding() geom.Insets { return p.patch().Padding }

// Blend returns the blend mode.
func (p *NinePatch) Blend() render.Blend { return p.style.Blend }

// SetBlend sets how the picture mixes with what lies under it.
func (p *NinePatch) SetBlend(blend render.Blend) { p.style.Blend = blend }

// Filter returns the filter.
func (p *NinePatch) Filter() render.Filter { return p.style.Filter }

// SetFilter sets how the picture is sampled where it is stretched or turned.
func (p *NinePatch) SetFilter(filter render.Filter) { p.style.Filter = filter }

func (p *NinePatch) patch() texture.Patch {
	if p.frame == nil {
		return texture.Patch{}
	}
	size := p.frame.Size()
	if p.hasInsets {
		return texture.InsetPatch(size, p.insets)
	}
	if patch, ok := p.frame.Patch(); ok {
		return patch
	}
	return texture.InsetPatch(size, geom.Insets{Left: size.W / 3, Right: size.W / 3, Top: size.H / 3, Bottom: size.H / 3})
}

// patches is a nine-patch as the drawer of its quads.
type patches NinePatch

func (p *patches) Draw(c *render.Canvas, at *render.Placement) {
	if p.stale {
		p.spans = onTexels((*NinePatch)(p).patch(), p.frame.Quad())
	}
	if size := p.ContentSize(); p.stale || size != p.laidOut {
		p.quads = stretch(p.quads[:0], p.frame, p.spans, size)
		p.laidOut, p.stale = size, false
	}
	for i := range p.quads {
		p.quads[i].Style = p.style
		c.Quad(&p.quads[i], at)
	}
}

func (p *patches) Images() iter.Seq[*render.Image] { return only(p.frame.Quad().Image) }

func (p *patches) DrawnBounds() geom.Rect { return p.ContentSize().Rect() }
