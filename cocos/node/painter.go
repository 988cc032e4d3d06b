package node

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/render"
)

// Painter draws trees of nodes. The zero Painter is ready. Keep it from frame to frame:
// it then allocates nothing. A Director has its own.
type Painter struct {
	canvas *render.Canvas
	ranked []rankedNode
	handed render.Placement // given to Drawers, so that no local escapes to the heap
}

// rankedNode is a node that is drawn out of its turn, for its global Z.
type rankedNode struct {
	node *Node
	at   render.Placement
}

// Paint draws root and its subtree, in a scene or not, as if at placed root's parent.
func (p *Painter) Paint(c *render.Canvas, root Noder, at render.Placement) {
	n := nodeOf("node: Paint", root)
	p.canvas = c
	if n.rankedWithin() == 0 {
		p.visit(n, &at)
		return
	}

	p.collect(n, &at)
	slices.SortStableFunc(p.ranked, func(a, b rankedNode) int { return cmp.Compare(a.node.GlobalZ(), b.node.GlobalZ()) })
	i := 0
	for ; i < len(p.ranked) && p.ranked[i].node.GlobalZ() < 0; i++ {
		p.drawContent(p.ranked[i].node, &p.ranked[i].at)
	}
	p.visit(n, &at)
	for ; i < len(p.ranked); i++ {
		p.drawContent(p.ranked[i].node, &p.ranked[i].at)
	}
	clear(p.ranked)
	p.ranked = p.ranked[:0]
}

// visit draws the nodes of a subtree that have no global Z.
func (p *Painter) visit(n *Node, parent *render.Placement) {
	if n.is(hidden | parked) {
		return
	}
	var own render.Placement
	n.place(parent, &own)
	if n.family == nil {
		if !n.is(ranked) {
			p.drawContent(n, &own)
		}
		return
	}

	below := n.placeChildren(&own)
	children := n.family.ordered()
	front := firstInFront(children)
	p.visitAll(children[:front], &below)
	if !n.is(ranked) {
		p.drawContent(n, &own)
	}
	p.visitAll(children[front:], &below)
}

func (p *Painter) visitAll(children []*Node, parent *render.Placement) {
	for _, child := range children {
		if child != nil {
			p.visit(child, parent)
		}
	}
}

// collect gathers the nodes of a subtree that have a global Z, in the order of the tree.
func (p *Painter) collect(n *Node, parent *render.Placement) {
	if n == nil || n.is(hidden|parked) || n.rankedWithin() == 0 {
		return
	}
	var own render.Placement
	n.place(parent, &own)
	below := n.placeChildren(&own)
	var children []*Node
	if n.family != nil && n.family.ranked > 0 {
		children = n.family.ordered()
	}
	front := firstInFront(children)
	for _, child := range children[:front] {
		p.collect(child, &below)
	}
	if n.is(ranked) {
		p.ranked = append(p.ranked, rankedNode{n, own})
	}
	for _, child := range children[front:] {
		p.collect(child, &below)
	}
}

// firstInFront returns the index of the first child that is drawn after its parent.
func firstInFront(children []*Node) int {
	for i, child := range children {
		if child != nil && child.z >= 0 {
			return i
		}
	}
	return len(children)
}

// place works out the node's transform, and its displayed colour and opacity.
func (n *Node) place(parent, own *render.Placement) {
	own.Transform = n.ToParent().Then(parent.Transform)
	own.Tint = parent.Tint
	own.Tint.A *= float32(n.opacity.value())
	if n.is(colored) {
		own.Tint.R *= n.color.R
		own.Tint.G *= n.color.G
		own.Tint.B *= n.color.B
	}
}

// placeChildren returns what the children inherit of the node's own placement.
func (n *Node) placeChildren(own *render.Placement) render.Placement {
	below := *own
	if n.is(opacityIsOwn) {
		below.Tint.A = 1
	}
	if !n.is(colorCascades) {
		below.Tint.R, below.Tint.G, below.Tint.B = 1, 1, 1
	}
	return below
}

// drawContent may change at.
func (p *Painter) drawContent(n *Node, at *render.Placement) {
	if n.is(colored) {
		at.Tint.A *= n.color.A
	}
	switch {
	case n.is(hasQuad):
		if at.Tint.A > 0 || n.quad.Blend == render.BlendCopy {
			m := &at.Transform
			m.A, m.B, m.C, m.D = m.A*n.size.W, m.B*n.size.W, m.C*n.size.H, m.D*n.size.H
			p.canvas.Quad(&n.quad, at)
		}
	case n.is(hasDrawer):
		p.handed = *at
		n.extra.drawer.Draw(p.canvas, &p.handed)
	}
}
