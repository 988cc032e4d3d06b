package node

import (
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// Drawer draws the content of a node, in the node's own space. It must not change the
// game's state, and must not keep at. One that draws textures should also be an [ImageUser],
// and one that knows where it draws should be [Bounded].
type Drawer interface {
	Draw(c *render.Canvas, at *render.Placement)
}

// ImageUser is a [Drawer] or an [Effect] that says which images it draws, so that the texture
// cache does not take them for unused.
type ImageUser interface {
	Images() iter.Seq[*render.Image]
}

// Bounded is a [Drawer] that says where it draws, so that it is culled as a sprite is: among
// many nodes that stand still, it costs nothing while it is out of view.
type Bounded interface {
	// DrawnBounds returns a rectangle, in the node's space, round all that Draw may draw. When
	// that changes, other than with the node's content size, call [MarkBoundsDirty].
	DrawnBounds() geom.Rect
}

// MarkBoundsDirty says that the bounds of n's [Bounded] drawer have changed.
func MarkBoundsDirty(n Noder) { nodeOf("node: MarkBoundsDirty", n).invalidateBounds() }

// SetDrawer makes n draw by calling d, in place of whatever it drew, or nothing if d is
// nil. It is for new kinds of node.
func SetDrawer(n Noder, d Drawer) {
	target := nodeOf("node: SetDrawer", n)
	target.invalidateBounds()
	if d != nil || target.is(hasDrawer) {
		target.extras().drawer = d
	}
	target.quad = render.Quad{}
	target.set(hasQuad, false)
	target.set(hasDrawer, d != nil)
}

// SetQuad makes n draw one quad, in place of whatever it drew, which is much faster than
// a [Drawer]. Here q.Dst is in fractions of the content size, so the quad follows that.
func SetQuad(n Noder, q render.Quad) {
	target := nodeOf("node: SetQuad", n)
	if target.is(hasDrawer) {
		SetDrawer(n, nil)
	}
	if q.Dst != target.quad.Dst {
		target.invalidateBounds()
	}
	target.invalidateQuad()
	target.quad = q
	target.flags |= hasQuad
}

// Surface is what a node made by [NewCustom] draws on.
type Surface struct {
	_ grow.Room

	// Image is the screen, or whatever stands for it, already clipped.
	Image *ebiten.Image
	// GeoM maps the node's space, in points with y up, to the image's pixels. To draw
	// an image upright, apply a scale of (1, -1) first.
	GeoM ebiten.GeoM
	// ColorScale is the node's displayed colour and opacity.
	ColorScale ebiten.ColorScale
}

// NewCustom returns a node that draws with plain Ebitengine calls, in its turn among the
// others. It ends the batch, and draw is never called in a game with no window.
func NewCustom(draw func(Surface)) *Node {
	must.Have("node: NewCustom", draw != nil, "function")
	n := New()
	SetDrawer(n, customDrawer(draw))
	return n
}

type customDrawer func(Surface)

func (draw customDrawer) Draw(c *render.Canvas, at *render.Placement) {
	s := Surface{Image: c.Direct()}
	if s.Image == nil {
		return
	}
	m, tint := at.Transform, at.Tint
	for i, element := range [...]float64{m.A, m.C, m.TX, m.B, m.D, m.TY} {
		s.GeoM.SetElement(i/3, i%3, element)
	}
	s.ColorScale.Scale(tint.R*tint.A, tint.G*tint.A, tint.B*tint.A, tint.A)
	draw(s)
}
