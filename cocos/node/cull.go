package node

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// A smaller family is quicker to visit whole than to search.
	leastForGrid = 128
	// An unindexed child is indexed once it has been still from one sweep to the next.
	framesBetweenSweeps = 16
	// A frame sweeps over this many nodes at most, so a huge world is indexed over several.
	sweptPerFrame = 100_000
	// A larger subtree stays unindexed, as measuring it again and again would cost too much.
	largestIndexedSubtree = 4096
)

// inView returns the children in order, with holes, perhaps leaving out some that cannot
// be seen. at places their parent.
func (f *family) inView(c *render.Canvas, at *render.Placement) []*Node {
	children := f.ordered()
	if f.len() < leastForGrid {
		return children
	}
	fromPixels, ok := at.Transform.Inverse()
	clip := c.Target().Clip
	view := fromPixels.Bounds(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy())).Inset(-1))
	switch {
	case !ok || view.Empty() || !view.Max().IsFinite():
		return children
	case f.grid == nil:
		if mostlyOutside(children, view) {
			const cellsAcrossView = 4
			f.grid, f.still = newGrid(children, math.Sqrt(view.W*view.H)/cellsAcrossView), nil
		}
		return children
	}
	f.grid.sweep()
	if found, ok := f.grid.search(view, f.len()/4); ok {
		return found
	}
	return children
}

// mostlyOutside judges by a sample.
func mostlyOutside(children []*Node, view geom.Rect) bool {
	const samples = 11
	outside := 0
	for i := range samples {
		if child := children[i*(len(children)/samples)]; child != nil && !view.Contains(child.position) {
			outside++
		}
	}
	return outside > samples*3/4
}

// forgetView drops the last search, which would keep removed children from being collected.
func (f *family) forgetView() {
	if f.grid != nil {
		clear(f.grid.found)
	}
}

// sweep indexes the unindexed children that have stayed still, and caches the bounds of the others.
func (g *grid) sweep() {
	if g.unswept == 0 {
		g.rest--
		if g.rest > 0 {
			return
		}
		g.rest, g.unswept = framesBetweenSweeps, len(g.unindexed.entries)
	}
	g.unswept = min(g.unswept, len(g.unindexed.entries))
	for swept := 0; g.unswept > 0 && swept < sweptPerFrame; {
		g.unswept--
		child := g.unindexed.entries[g.unswept].node
		still, room := child.is(boundsCached), largestIndexedSubtree
		if bounds, ok := child.cacheBounds(&room); ok && still {
			g.insert(child, bounds)
		}
		swept += largestIndexedSubtree - room
	}
	if entries := g.unindexed.entries; g.unswept == 0 && cap(entries) > 8*max(len(entries), 1024) {
		g.unindexed.entries = slices.Clone(entries)
	}
}

// cacheBounds marks a subtree so that any change to it is noticed, and returns its bounds in the
// parent's space. It fails if they cannot be known, or it runs out of room for nodes.
func (n *Node) cacheBounds(room *int) (bounds geom.Rect, ok bool) {
	*room -= 1
	if n.is(grouped|perCamera|interpolated) || n.ChildCount() > *room {
		return bounds, false
	}
	bounds = geom.Scaling(n.size.W, n.size.H).Bounds(n.quad.Dst.Rect())
	if n.is(hasDrawer) {
		drawer, bounded := n.extra.drawer.(Bounded)
		if !bounded {
			return bounds, false
		}
		bounds = drawer.DrawnBounds()
	}
	n.flags |= boundsCached
	if n.family != nil {
		for _, child := range n.family.children {
			if child == nil {
				continue
			}
			within, ok := child.cacheBounds(room)
			if !ok {
				return bounds, false
			}
			bounds = bounds.Union(within)
		}
	}
	return n.ToParent().Bounds(bounds), true
}

// invalidateBounds must come with any change to where the node or its subtree draws.
func (n *Node) invalidateBounds() {
	n.invalidateQuad()
	for ; n != nil && n.is(boundsCached); n = n.parent {
		n.flags &^= boundsCached
		if n.cell != nil {
			n.parent.family.grid.unindex(n)
		}
	}
}
