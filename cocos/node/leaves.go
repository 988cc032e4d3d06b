package node

import (
	"unsafe"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/render"
)

// Waiting for memory is most of what a sprite costs, so siblings are sent for this far ahead.
const fetchAhead = 12

// visitAll visits siblings. Nearly all nodes are plain sprites with no children, so it
// places those itself: the same sums as [Node.place], but with no call and no copy.
func (p *Painter) visitAll(children []*Node, parent *render.Placement) {
	const unusual = hidden | parked | hasGlobalZ | grouped | perCamera | anchorIgnored | skewed | hasDrawer
	var at render.Placement
	var idle idleSiblings
	for i, n := range children {
		if ahead := i + fetchAhead; ahead < len(children) {
			prefetch.Start(unsafe.Pointer(children[ahead]))
		}
		if n == nil {
			continue
		}
		if n.family != nil || (n.is(unusual) && (n.flags&unusual != grouped || !idle.has(children, i))) {
			p.visit(n, parent)
			continue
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

		x, y, rotation, scale := n.position.X, n.position.Y, n.rotation, n.ScaleXY()
		turned := false
		if n.is(interpolated) {
			g := &n.scene.interpolation
			from, t := &g.moved[n.prevPose].pose, g.progress
			x, y = geom.Lerp(from.position.X, x, t), geom.Lerp(from.position.Y, y, t)
			turned = from.rotation != rotation || from.scale != scale
			if turned {
				rotation, scale = from.rotationTowards(rotation, t), from.scaleTowards(scale, t)
			}
		}
		a, b, c, d := n.linear[0], n.linear[1], n.linear[2], n.linear[3]
		if turned || !n.is(linearCached) {
			sin, cos := geom.SinCos(rotation)
			a, b, c, d = cos*scale.X, -sin*scale.X, sin*scale.Y, cos*scale.Y
			if !turned {
				n.linear[0], n.linear[1], n.linear[2], n.linear[3] = a, b, c, d
				n.flags |= linearCached
			}
		}

		up, m := &parent.Transform, &at.Transform
		a, b, c, d = a*n.size.W, b*n.size.W, c*n.size.H, d*n.size.H
		x, y = x-a*n.anchor.X-c*n.anchor.Y, y-b*n.anchor.X-d*n.anchor.Y
		m.A, m.B = up.A*a+up.C*b, up.B*a+up.D*b
		m.C, m.D = up.A*c+up.C*d, up.B*c+up.D*d
		m.TX, m.TY = up.A*x+up.C*y+up.TX, up.B*x+up.D*y+up.TY
		p.canvas.Quad(&n.quad, &at)
	}
}
