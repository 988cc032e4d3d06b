package effect

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// A painting that is never drawn, as in a game with no window, keeps no more stamps than this.
const mostWaitingStamps = 1 << 16

// Painting is a node that shows a texture which keeps whatever is stamped on it: for tyre
// marks, a drawing board or fog of war. A frame costs the same however much it holds.
// Children are drawn over it in the usual way.
type Painting struct {
	node.Node
	board
	waiting []stamp
	wipe    bool
	ground  render.Color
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

// NewPainting returns a clear painting, anchored at its bottom left. It panics past 8192
// pixels a side.
func NewPainting(size geom.Size, pixelsPerPoint float64) *Painting {
	p := &Painting{board: newBoard("NewPainting", size, pixelsPerPoint)}
	p.SetContentSize(size)
	node.AddEffect(p, (*stamping)(p))
	return p
}

// Stamp paints a brush, which is any node or tree, in a scene or not. One with
// [render.BlendErase] rubs out. The painting is done when the next frame is drawn, with the
// brush as it is then, so vary the Stamp and not the brush. Past 65,536 stamps with no frame
// between, the oldest are dropped.
func (p *Painting) Stamp(brush node.Noder, s Stamp) {
	must.Have("effect: Stamp", brush != nil && brush.AsNode() != nil, "brush")
	must.Finite("effect: Stamp", s.Position.X, s.Position.Y, s.Rotation, s.Scale)
	if len(p.waiting) == mostWaitingStamps {
		p.waiting = slices.Delete(p.waiting, 0, mostWaitingStamps/2)
	}
	scale := cmp.Or(s.Scale, 1)
	placed := geom.Scaling(scale, scale).Then(geom.Rotation(s.Rotation)).Then(geom.Translation(s.Position))
	p.waiting = append(p.waiting, stamp{brush, render.Placement{Transform: placed, Tint: render.ColorOf(s.Color)}})
}

// Clear replaces all that has been painted with a colour, or with nothing if that is nil.
func (p *Painting) Clear(ground color.Color) {
	p.forgetWaiting()
	p.wipe, p.ground = true, (render.Color{})
	if ground != nil {
		p.ground = render.ColorOf(ground)
	}
}

func (p *Painting) forgetWaiting() {
	clear(p.waiting)
	p.waiting, p.wipe = p.waiting[:0], false
}

type stamping Painting

func (p *stamping) Apply(s node.Subtree) {
	area := p.ContentSize().Rect()
	if s.Canvas.Target().Image == nil || (!p.wipe && len(p.waiting) == 0) {
		p.show(s, area, nil)
	} else {
		p.show(s, area, func(at render.Placement) { p.paint(s, area, at) })
	}
	s.Draw()
}

func (p *stamping) paint(s node.Subtree, area geom.Rect, at render.Placement) {
	if p.wipe {
		ground := render.Quad{Dst: render.BoxOf(area), Style: render.Style{Blend: render.BlendCopy}}
		s.Canvas.Quad(&ground, &render.Placement{Transform: at.Transform, Tint: p.ground})
	}
	// A brush may hold the painting itself, which must then find nothing left to paint.
	stamps := p.waiting
	p.waiting, p.wipe = nil, false
	for _, next := range stamps {
		s.At = render.Placement{Transform: next.at.Transform.Then(at.Transform), Tint: next.at.Tint}
		s.Paint(next.brush)
	}
	p.waiting = stamps
	(*Painting)(p).forgetWaiting()
}
