package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Menu is a set of items round its position, where it has no size of its own. The focus
// goes from its last item to its first, if there is nothing else that way.
type Menu struct {
	Widget
	along geom.Vec
	gap   float64
}

// NewMenu returns a menu of the items, which stay where they are until it is aligned.
func NewMenu(items ...node.Noder) *Menu {
	m := new(Menu)
	m.Init(Behavior{Measure: func() geom.Size {
		m.align(m.along, m.gap) // a theme has changed the items' sizes
		return geom.Size{}
	}})
	for _, item := range items {
		m.AddChild(item)
	}
	return m
}

// AlignVertically puts the items in a column, gap points apart, the first on top.
func (m *Menu) AlignVertically(gap float64) { m.align(downward, gap) }

// AlignHorizontally puts the items in a row, gap points apart, in reading order.
func (m *Menu) AlignHorizontally(gap float64) { m.align(rightward, gap) }

func (m *Menu) align(along geom.Vec, gap float64) {
	m.along, m.gap = along, gap
	if along == (geom.Vec{}) {
		return
	}
	along = m.look.forward(along)
	at := gap / 2
	for item := range m.Children() {
		at -= (extent(item.AsNode().BoundingBox(), along) + gap) / 2
	}
	for item := range m.Children() {
		length := extent(item.AsNode().BoundingBox(), along)
		center := along.Mul(at + length/2)
		m.look.place(item.AsNode(), geom.R(center.X, center.Y, 0, 0), middle)
		at += length + gap
	}
}
