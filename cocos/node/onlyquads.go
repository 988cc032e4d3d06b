package node

import (
	"cmp"

	"github.com/gocos/gocos/cocos/render"
)

// OnlyQuads reports whether a subtree draws nothing but normally blended quads with no mipmaps, as
// plain sprites do, and has only effects that harmless accepts. An [Effect] can then work on their
// vertices, as [render.Recolor] does, and needs no layer. It says false of more than 32 nodes.
func OnlyQuads(s Subtree, harmless func(Effect) bool) bool {
	room := 32
	return s.scene == nil && s.node.onlyQuads(s.Canvas, s.applied, harmless, &room)
}

// onlyQuads leaves out the node's outermost effects, which are already applied.
func (n *Node) onlyQuads(c *render.Canvas, applied int, harmless func(Effect) bool, room *int) bool {
	*room--
	if *room < n.ChildCount() || n.is(hasDrawer) || n.quad.Blend != render.BlendNormal {
		return false
	}
	if img := n.quad.Image; img != nil && cmp.Or(n.quad.Filter, img.Filter(), c.DefaultFilter()) == render.FilterMipmap {
		return false
	}
	if n.is(grouped) {
		effects := n.extra.presentation.effects
		for _, added := range effects[:len(effects)-applied] {
			if !harmless(added.Effect) {
				return false
			}
		}
	}
	if n.family != nil {
		for _, child := range n.family.children {
			if child != nil && !child.is(hidden|parked) && !child.onlyQuads(c, 0, harmless, room) {
				return false
			}
		}
	}
	return true
}
