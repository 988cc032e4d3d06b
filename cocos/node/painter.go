package node

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/render"
)

// Painter draws trees of nodes. The zero Painter is ready. Keep it from frame to frame:
// it then allocates nothing. A Director has its own.
type Painter struct {
	canvas  *render.Canvas
	camera  *Camera             // nil but for the world of a scene
	globalZ []globalZNode       // a stack, as groups nest
	handed  render.Placement    // given to Drawers, so that no local escapes to the heap
	leaves  []render.PlacedQuad // a stack, as families nest
}

// globalZNode is a node that is drawn out of its turn, for its global Z.
type globalZNode struct {
	node *Node
	at   render.Placement
}

// Paint draws root and its subtree, in a scene or not, as if at placed root's parent.
// An [Effect] or a [Drawer] may call it in the middle of another Paint.
func (p *Painter) Paint(c *render.Canvas, root Noder, at render.Placement) {
	n := nodeOf("node: Paint", root)
	if n.is(hidden | parked) {
		return
	}
	subtree := Subtree{Canvas: c, painter: p, node: n}
	n.place(&at, &subtree.At)
	subtree.Draw()
}

// paintInOrder draws a placed node and its subtree, by global Z and then the tree.
func (p *Painter) paintInOrder(n *Node, own render.Placement) {
	first := len(p.globalZ)
	p.collectPlaced(n, &own)
	ranks := p.globalZ[first:]
	slices.SortStableFunc(ranks, func(a, b globalZNode) int { return cmp.Compare(a.node.GlobalZ(), b.node.GlobalZ()) })
	i := 0
	for ; i < len(ranks) && ranks[i].node.GlobalZ() < 0; i++ {
		p.drawGlobalZ(&ranks[i])
	}
	p.visitPlaced(n, &own)
	for ; i < len(ranks); i++ {
		p.drawGlobalZ(&ranks[i])
	}
	clear(p.globalZ[first:])
	p.globalZ = p.globalZ[:first]
}

func (p *Painter) drawGlobalZ(r *globalZNode) {
	if r.node.is(grouped) {
		Subtree{Canvas: p.canvas, At: r.at, painter: p, node: r.node}.Draw()
	} else {
		p.drawContent(r.node, &r.at)
	}
}

// visit draws the nodes of a subtree that have no global Z.
func (p *Painter) visit(n *Node, parent *render.Placement) {
	if n.is(hidden | parked | hasGlobalZ | grouped | perCamera) {
		p.visitSlowPath(n, parent)
		return
	}
	var own render.Placement
	n.place(parent, &own)
	if n.family == nil {
		p.drawContent(n, &own)
		return
	}
	if p.canvas.Sharp() {
		snapParent(&own.Transform, &parent.Transform)
	}
	p.visitPlaced(n, &own)
}

func (p *Painter) visitSlowPath(n *Node, parent *render.Placement) {
	var own render.Placement
	switch {
	case n.is(hasGlobalZ) && (n.family == nil || n.is(grouped)), !p.placeSlowPath(n, parent, &own):
	case n.is(grouped):
		Subtree{Canvas: p.canvas, At: own, painter: p, node: n}.Draw()
	default:
		p.visitPlaced(n, &own)
	}
}

// placeSlowPath is [Node.place] for any node. It reports whether the node is shown.
func (p *Painter) placeSlowPath(n *Node, parent, own *render.Placement) bool {
	if n.is(hidden | parked) {
		return false
	}
	from := *parent
	if n.is(perCamera) && p.camera != nil {
		if !p.camera.shows(n) {
			return false
		}
		from.Transform = p.camera.shiftForParallax(n, from.Transform)
	}
	n.place(&from, own)
	switch {
	case !p.canvas.Sharp():
	case from.Transform != parent.Transform:
		snapOrigin(&own.Transform)
	case n.family != nil:
		snapParent(&own.Transform, &parent.Transform)
	}
	return true
}

// visitPlaced may change own.
func (p *Painter) visitPlaced(n *Node, own *render.Placement) {
	below := n.placeChildren(own)
	var children []*Node
	if n.family != nil {
		children = n.drawOrder(n.family.inView(p.canvas, &below))
		defer n.family.forgetView()
	}
	front := firstInFront(children)
	p.visitChildren(n, children, 0, front, &below)
	switch {
	case n.drawsOutOfTurn():
	case n.is(sortsByY):
		front = len(children) - len(p.drawAmong(n, own, &below, children[front:]))
	default:
		p.drawContent(n, own)
	}
	p.visitChildren(n, children, front, len(children), &below)
}

// visitChildren visits n's children from one index to another of the order in which they are drawn.
func (p *Painter) visitChildren(n *Node, children []*Node, from, to int, below *render.Placement) {
	switch {
	case from == to:
	case n.cachesQuads():
		p.visitCached(n.family, children, from, to, below)
	default:
		p.visitAll(children[from:to], below)
	}
}

// drawsOutOfTurn reports whether the node's content is drawn apart from its children.
func (n *Node) drawsOutOfTurn() bool { return n.flags&(hasGlobalZ|grouped) == hasGlobalZ }

// collect gathers the nodes of a subtree that have a global Z, in the order of the tree.
func (p *Painter) collect(n *Node, parent *render.Placement) {
	var own render.Placement
	switch {
	case n == nil || n.countedGlobalZ() == 0 || !p.placeSlowPath(n, parent, &own):
	case n.is(grouped):
		p.globalZ = append(p.globalZ, globalZNode{n, own})
	default:
		p.collectPlaced(n, &own)
	}
}

func (p *Painter) collectPlaced(n *Node, own *render.Placement) {
	below := n.placeChildren(own)
	var children []*Node
	if n.family != nil && n.family.globalZ > 0 {
		children = n.drawOrder(n.family.ordered())
	}
	front := firstInFront(children)
	for _, child := range children[:front] {
		p.collect(child, &below)
	}
	if n.drawsOutOfTurn() {
		p.globalZ = append(p.globalZ, globalZNode{n, *own})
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
	own.Transform = n.shownToParent().Then(parent.Transform)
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
