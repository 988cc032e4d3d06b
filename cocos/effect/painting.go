package effect

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// Stamps that no frame has come for are painted when there are this many.
	stampsBetweenFrames = 1 << 12
	// With no window nothing can be painted or seen, and no more stamps than this are kept.
	stampsWithNoWindow = 1 << 16
)

// Painting is a node that shows a texture which keeps whatever is stamped on it: for tyre
// marks, a drawing board or fog of war. A frame costs the same however much it holds.
// Children are drawn over it in the usual way.
type Painting struct {
	node.Node
	board
	waiting []stamp
	wipe    bool
	ground  render.Color
	painter node.Painter
	canvas  *render.Canvas // the latest that it was painted with
	onDraw  event.Handle
	update  func(*render.Canvas) // paint, bound once so that a stamp allocates nothing
}

// Stamp says where and how a brush is stamped, as if it were the brush's parent.
type Stamp struct {
	_ grow.Room

	// Position is in the painting's space.
	Position geom.Vec
	// Rotation is in degrees clockwise.
	Rotation float64
	// Scale is 1 if zero.
	Scale float64
	// Color tints the brush. Nil is white.
	Color color.Color
}

type stamp struct {
	brush node.Noder
	at    render.Placement
}

// NewPainting returns a clear painting, anchored at its bottom left. Past 8192 pixels a side,
// or the GPU's limit, it has fewer pixels to the point.
func NewPainting(size geom.Size, pixelsPerPoint float64) *Painting {
	p := &Painting{board: newBoard("NewPainting", size, pixelsPerPoint)}
	p.update = p.paint
	p.SetContentSize(size)
	node.AddEffect(p, (*stamping)(p))
	p.OnEnter(func() { p.onDraw = p.Scene().OnDraw(p.update) })
	p.OnExit(func() { p.onDraw.Cancel() })
	return p
}

// Stamp paints a brush, which is any node or tree, in a scene or not. One with
// [render.BlendErase] rubs out. The painting is done by the next frame, visible or not, with the
// brush as it is then, so vary the Stamp and not the brush.
func (p *Painting) Stamp(brush node.Noder, s Stamp) {
	must.Have("effect: Stamp", brush != nil && brush.AsNode() != nil, "brush")
	must.Finite("effect: Stamp", s.Position.X, s.Position.Y, s.Rotation, s.Scale)
	if len(p.waiting) >= stampsBetweenFrames {
		p.paintNow()
	}
	if len(p.waiting) == stampsWithNoWindow {
		p.waiting = slices.Delete(p.waiting, 0, stampsWithNoWindow/2)
	}
	scale := cmp.Or(s.Scale, 1)
	placed := geom.Scaling(scale, scale).Then(geom.Rotation(s.Rotation)).Then(geom.Translation(s.Position))
	p.waiting = append(p.waiting, stamp{brush, render.Placement{Transform: placed, Tint: render.ColorOf(s.Color)}})
	p.surface.Invalidate(p.update)
}

// Clear replaces all that has been painted with a colour, or with nothing if that is nil.
func (p *Painting) Clear(ground color.Color) {
	clear(p.waiting)
	p.waiting, p.wipe, p.ground = p.waiting[:0], true, (render.Color{})
	if ground != nil {
		p.ground = render.ColorOf(ground)
	}
	p.surface.Invalidate(p.update)
}

// Pixels waits for the GPU and returns a copy of the texture, with every stamp so far.
func (p *Painting) Pixels() *image.RGBA {
	p.paintNow()
	return p.surface.Pixels()
}

// paintNow does not wait for a frame, which may never come to a painting out of the scene.
func (p *Painting) paintNow() {
	if noWindow := ebiten.MaxImageSize() == 0; noWindow {
		return
	}
	if p.canvas == nil {
		p.canvas = new(render.Canvas)
	}
	// A canvas with no image only counts.
	unused := ebiten.NewImage(1, 1)
	defer unused.Deallocate()
	before := p.canvas.SetTarget(render.Target{Image: unused})
	defer p.canvas.SetTarget(before)
	p.paint(p.canvas)
}

func (p *Painting) paint(c *render.Canvas) {
	p.canvas = c
	area := p.ContentSize().Rect()
	if c.Target().Image == nil || area.Empty() || (!p.wipe && len(p.waiting) == 0) {
		return
	}
	// A brush may hold the painting itself, which must then find nothing left to paint.
	stamps, wipe := p.waiting, p.wipe
	p.waiting, p.wipe = nil, false
	c.DrawOn(p.surface, area, func(at render.Placement) {
		if wipe {
			ground := render.Quad{Dst: render.BoxOf(area), Style: render.Style{Blend: render.BlendCopy}}
			c.Quad(&ground, &render.Placement{Transform: at.Transform, Tint: p.ground})
		}
		for _, next := range stamps {
			p.painter.Paint(c, next.brush, render.Placement{Transform: next.at.Transform.Then(at.Transform), Tint: next.at.Tint})
		}
	})
	clear(stamps)
	p.waiting = stamps[:0]
}

type stamping Painting

func (p *stamping) Apply(s node.Subtree) {
	p.show(s, p.ContentSize().Rect(), nil)
	s.Draw()
}
