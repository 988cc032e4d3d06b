package node

import (
	"runtime"
	"slices"
	"unsafe"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// Waiting for memory is most of what a sprite costs, so siblings are sent for this far ahead.
	fetchAhead = 12
	// The canvas is given the quads of this many siblings at a time.
	leavesAtOnce = 64
)

// A node with none of these flags and no children is a plain leaf, as nearly all sprites are.
const unusual = hidden | parked | hasGlobalZ | grouped | perCamera | anchorIgnored | skewed | hasDrawer

// visitAll visits siblings, and hands the canvas each run of plain leaves in one call.
func (p *Painter) visitAll(children []*Node, parent *render.Placement) {
	first, room := len(p.leaves), min(len(children), leavesAtOnce)
	p.leaves = slices.Grow(p.leaves, room)[:first+room]
	leaves, count := p.leaves[first:], 0
	var idle idleSiblings
	for i, n := range children {
		if ahead := i + fetchAhead; ahead < len(children) {
			prefetch.Start(unsafe.Pointer(children[ahead]))
		}
		if !prefetch.Available && i%leavesAtOnce == 0 {
			readAhead(children[i:min(i+leavesAtOnce, len(children))])
		}
		if n == nil {
			continue
		}
		if n.family != nil || (n.is(unusual) && (n.flags&unusual != grouped || !idle.has(children, i))) {
			if n.is(hidden | parked) {
				continue
			}
			if count > 0 {
				p.canvas.Quads(leaves[:count], parent)
				count = 0
			}
			if n.is(hasDrawer) {
				fetchDrawers(children[i:])
			}
			p.visit(n, parent)
			continue
		}
		if !n.is(hasQuad) {
			continue
		}
		n.placeLeaf(&leaves[count])
		count++
		if count == len(leaves) {
			p.canvas.Quads(leaves, parent)
			count = 0
		}
	}
	p.canvas.Quads(leaves[:count], parent)
	for i := range leaves {
		leaves[i].Quad = nil // or it would keep its node from being collected
	}
	p.leaves = p.leaves[:first]
}

// readAhead stands in for prefetching, as in a browser. Its loop is so short that the waits overlap.
//
//go:noinline
func readAhead(nodes []*Node) {
	var sum float64
	for _, n := range nodes {
		if n != nil {
			sum += n.rotation + n.linear[2] + float64(n.quad.Dst.X0) // one from each cache line
		}
	}
	runtime.KeepAlive(sum)
}

// fetchDrawers sends for what the siblings ahead will read if they too have drawers: the end of the
// node, with the start of the type that embeds it, and then what that leads to.
func fetchDrawers(siblings []*Node) {
	if len(siblings) <= fetchAhead {
		return
	}
	if far := siblings[fetchAhead]; far != nil {
		prefetch.Start(unsafe.Pointer(&far.extra))
	}
	if near := siblings[fetchAhead/2]; near != nil {
		prefetch.Start(unsafe.Pointer(near.extra))
	}
}

// placeLeaf places the quad of a plain leaf in its parent. These are the sums of [Node.place] and
// [Painter.drawContent], with no copy of a matrix.
func (n *Node) placeLeaf(at *render.PlacedQuad) {
	if n.is(interpolated) {
		n.placeInterpolatedLeaf(at)
		return
	}
	if !n.is(linearCached) {
		sin, cos := geom.SinCos(n.rotation)
		scale := n.ScaleXY()
		n.linear[0], n.linear[1], n.linear[2], n.linear[3] = cos*scale.X, -sin*scale.X, sin*scale.Y, cos*scale.Y
		n.flags |= linearCached
	}
	n.tintLeaf(at)
	n.transformLeaf(&at.Transform, n.linear[0], n.linear[1], n.linear[2], n.linear[3], n.position)
}

func (n *Node) placeInterpolatedLeaf(at *render.PlacedQuad) {
	g := &n.scene.interpolation
	from, t := &g.moved[n.prevPose].pose, g.progress
	scale := n.ScaleXY()
	a, b, c, d := n.linear[0], n.linear[1], n.linear[2], n.linear[3]
	if !n.is(linearCached) || from.rotation != n.rotation || from.scale != scale {
		sin, cos := geom.SinCos(from.rotationTowards(n.rotation, t))
		scale = from.scaleTowards(scale, t)
		a, b, c, d = cos*scale.X, -sin*scale.X, sin*scale.Y, cos*scale.Y
	}
	n.tintLeaf(at)
	n.transformLeaf(&at.Transform, a, b, c, d, from.position.Lerp(n.position, t))
}

func (n *Node) tintLeaf(at *render.PlacedQuad) {
	at.Quad, at.Tint = &n.quad, n.Color()
	at.Tint.A *= float32(n.opacity.value())
}

func (n *Node) transformLeaf(m *geom.Affine, a, b, c, d float64, at geom.Vec) {
	m.A, m.B, m.C, m.D = a*n.size.W, b*n.size.W, c*n.size.H, d*n.size.H
	m.TX, m.TY = at.X-m.A*n.anchor.X-m.C*n.anchor.Y, at.Y-m.B*n.anchor.X-m.D*n.anchor.Y
}
