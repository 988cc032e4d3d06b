package inspect

import (
	"image"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// picker chooses nodes by pointing at the game.
type picker struct {
	on       bool
	last     image.Point // where the latest pick was made
	picked   *node.Node  // by it
	mouse    geom.Vec
	hovering bool
	hovered  *node.Node
	stale    bool // the mouse has moved since hovered was found
}

func (p *picker) toggle() { *p = picker{on: !p.on} }

func (p *picker) hover(screen geom.Vec, overGame bool) {
	p.mouse, p.hovering, p.stale = screen, overGame, true
}

// pick selects the top node at a point, or the next one down if it was picked there before.
func (in *Inspector) pick(screen geom.Vec, pixel image.Point, slop int) {
	p, under := &in.picker, in.nodesAt(screen)
	if len(under) == 0 {
		return
	}
	next := 0
	if p.picked == in.selected && near(p.last, pixel, slop) {
		next = (slices.Index(under, p.picked) + 1) % len(under)
	}
	p.last, p.picked, p.hovering = pixel, under[next], false
	in.Select(p.picked)
}

// hovered returns the node that the mouse last came over, or nil.
func (in *Inspector) hovered() *node.Node {
	p := &in.picker
	if !p.hovering {
		return nil
	}
	if p.stale {
		p.stale, p.hovered = false, nil
		if under := in.nodesAt(p.mouse); len(under) > 0 {
			p.hovered = under[0]
		}
	}
	return p.hovered
}

// nodesAt returns what is drawn at a point from the top down, and then the nodes, such as
// containers, that draw nothing there but have it within their bounds.
func (in *Inspector) nodesAt(screen geom.Vec) []*node.Node {
	if !in.director.VisibleRect().Contains(screen) {
		return nil
	}
	var drawn, empty []*node.Node
	for _, stage := range in.runningStages() {
		d, e := stage.NodesAt(screen, func(n *node.Node, toSpace geom.Affine, inside bool) bool {
			return drawsAt(stage, n, &in.counter, toSpace, inside)
		})
		drawn, empty = append(drawn, d...), append(empty, e...)
	}
	return append(drawn, empty...)
}
