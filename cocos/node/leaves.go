package node

import (
	"unsafe"

	"github.com/gocos/gocos/cocos/node/internal/prefetch"
	"github.com/gocos/gocos/cocos/render"
)

// Waiting for memory is most of what a sprite costs, so siblings are sent for this far ahead.
const fetchAhead = 12

// visitAll visits siblings. Nearly all nodes are plain sprites with no children, so it
// places those itself: the same sums as [Node.place], but with no call and no copy.
func (p *Painter) visitAll(children []*Node, parent *render.Placement) {
	const unusual = hidden | parked | hasGlobalZ | grouped | perCamera | interpolated | anchorIgnored | hasDrawer
	var at render.Placement
	for i, n := range children {
		if ahead := i + fetchAhead; ahead < len(children) {
			prefetch.Start(unsafe.Pointer(children[ahead]))
		}
		if n == nil {
			continue
		}
		if n.is(unusual) || n.family != nil {
			p.visit(n, parent)
			continue
		}
		if !n.is(linearCached) {
			n.cacheLinear()
		}
		if !n.is(hasQuad) {
			continue
		}

		tint := &at.Tint
		tint.R, tint.G, tint.B = parent.Tint.R, parent.Tint.G, parent.Tint.B
		tint.A = parent.Tint.A * float32(n.opacity.value())
		if n.is(colored) {
			tint.R, tint.G, tint.B, tint.A = tint.R*n.color.R, tint.G*n.color.G, tint.B*n.color.B, tint.A*n.color.A
		}
		if !(tint.A > 0) && n.quad.Blend != render.BlendCopy {
			continue
		}

		up, m := &parent.Transform, &at.Transform
		a, b, c, d := n.linear[0]*n.size.W, n.linear[1]*n.size.W, n.linear[2]*n.size.H, n.linear[3]*n.size.H
		x, y := n.position.X-a*n.anchor.X-c*n.anchor.Y, n.position.Y-b*n.anchor.X-d*n.anchor.Y
		m.A, m.B = up.A*a+up.C*b, up.B*a+up.D*b
		m.C, m.D = up.A*c+up.C*d, up.B*c+up.D*d
		m.TX, m.TY = up.A*x+up.C*y+up.TX, up.B*x+up.D*y+up.TY
		p.canvas.Quad(&n.quad, &at)
	}
}
