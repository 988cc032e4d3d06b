package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Menu is a set of items, centred on its position.
type Menu struct{ node.Node }

// NewMenu returns a menu of the items, which stay where they are until it is aligned.
func NewMenu(items ...node.Noder) *Menu {
	m := new(Menu)
	for _, item := range items {
		m.AddChild(item)
	}
	return m
}

// AlignVertically puts the items in a column, gap points apart, the first on top.
func (m *Menu) AlignVertically(gap float64) { m.align(geom.V(0, -1), gap) }

// AlignHorizontally puts the items in a row, gap points apart, the first on the left.
func (m *Menu) AlignHorizontally(gap float64) { m.align(geom.V(1, 0), gap) }

func (m *Menu) align(along geom.Vec, gap float64) {
	length := func(n *node.Node) float64 { return n.BoundingBox().Size().Vec().Dot(geom.V(along.X, -along.Y)) }
	at := gap / 2
	for item := range m.Children() {
		at -= (length(item.AsNode()) + gap) / 2
	}
	for item := range m.Children() {
		n := item.AsNode()
		n.SetPosition(n.Position().Add(along.Mul(at + length(n)/2).Sub(n.BoundingBox().Center())))
		at += length(n) + gap
	}
}
