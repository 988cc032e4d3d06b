package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Box lays its children out in a row, a column or a grid, whatever their anchors. It does
// so again when one is added or resized, and within a tick when one is removed, hidden or
// shown. If it is made larger than they need, its spacers take the extra room, or
// failing those every cell.
//
// A box of over 32 children answers a run of changes with one layout: when its size or the place
// of a widget in it is asked for, and at the latest as the tick ends.
type Box struct {
	Widget
	layout          Layout
	columns         int // 0 for a row
	items           []item
	widths, heights tracks
	measuredColumns int                  // what columns was when the tracks were measured
	changed         bool                 // in this tick
	aligns          map[*node.Node]Align // of the children that have their own
	// part is drawn as the panel, and scalesLayout says that the lengths are a built-in widget's.
	part         Part
	scalesLayout bool
	blocking     event.Handle
}

// A box with no more children than this is laid out after every change.
const fewChildren = 32

// Layout says how a [Box] places its children.
type Layout struct {
	_ grow.Room

	// Gap is the room between columns and between rows, in points.
	Gap geom.Vec
	// Padding is the room inside the box's edges. A skin's panel may need more.
	Padding geom.Insets
	// Align places each child across its column, or in a row up and down.
	Align Align
	// Panel draws the theme's panel behind them, which keeps presses from what it covers.
	Panel bool
}

// Align is where a child goes in its cell.
type Align uint8

// The alignments.
const (
	Center  Align = iota
	Start         // where reading starts, or the top of a row
	End           // where it ends, or the bottom of a row
	Stretch       // a widget reaches across the cell, a panel fills it, and any other node goes as by Start
)

// item is a child, as it was when it was last placed.
type item struct {
	node    *node.Node
	size    geom.Size
	resizes event.Handle
}

// NewRow returns a box whose children go from left to right.
func NewRow(layout Layout, children ...node.Noder) *Box { return newBox(0, layout, children) }

// NewColumn returns a box whose children go from top to bottom.
func NewColumn(layout Layout, children ...node.Noder) *Box { return newBox(1, layout, children) }

// NewGrid returns a box whose children fill rows of some columns. Each column is as wide
// as its widest child, and each row as high as its highest.
func NewGrid(columns int, layout Layout, children ...node.Noder) *Box {
	checkColumns("ui: NewGrid", columns)
	return newBox(columns, layout, children)
}

func checkColumns(call string, columns int) {
	if columns < 1 {
		panic(fmt.Sprintf("%s: got %d columns; pass one or more", call, columns))
	}
}

type spacer struct{ node.Node }

// NewSpacer returns an empty child for a box, which takes the room that is left over.
func NewSpacer() node.Noder { return new(spacer) }

func newBox(columns int, layout Layout, children []node.Noder) *Box {
	b := new(Box)
	for _, child := range children {
		b.Node.AddChild(child)
	}
	b.initBox(columns, layout)
	return b
}

// newInnerBox returns a part of a built-in widget, whose lengths suit the usual font.
func newInnerBox(columns int, layout Layout, children ...node.Noder) *Box {
	b := newBox(columns, layout, children)
	b.scalesLayout = true
	b.SetInternal(true)
	return b
}

func (b *Box) initBox(columns int, layout Layout) {
	layout.check()
	b.columns, b.layout, b.part = columns, layout, cmp.Or(b.part, PartPanel)
	b.Init(Behavior{Measure: b.measureCells, Paint: b.paintCells, panel: layout.Panel})
	b.blockPresses()
	b.everyTick(func(float64) {
		b.changed = false
		b.follow()
	})
	b.Refit()
}

func (l *Layout) check() {
	pad := l.Padding
	must.Finite("ui: Layout", l.Gap.X, l.Gap.Y, pad.Top, pad.Right, pad.Bottom, pad.Left)
	l.Align.check("ui: Layout")
}

func (a Align) check(call string) {
	if a > Stretch {
		panic(fmt.Sprintf("%s: there is no alignment %d; use Center, Start, End or Stretch", call, a))
	}
}

func (b *Box) blockPresses() {
	b.blocking.Cancel()
	if b.layout.Panel {
		b.blocking = b.OnPointer(func(*node.PointerEvent) {})
	}
}

// Layout returns how the box places its children.
func (b *Box) Layout() Layout { return b.layout }

// SetLayout changes how the box places its children.
func (b *Box) SetLayout(layout Layout) {
	layout.check()
	b.layout, b.behavior.panel, b.scalesLayout = layout, layout.Panel, false
	b.blockPresses()
	b.Refit()
}

// SetAlign gives one of the box's children an alignment in place of the layout's, while it is a child.
func (b *Box) SetAlign(child node.Noder, align Align) {
	align.check("ui: SetAlign")
	if child == nil || child.AsNode().Parent() != &b.Node {
		panic("ui: SetAlign: the node is not a child of the box; add it first")
	}
	if b.aligns == nil {
		b.aligns = map[*node.Node]Align{}
	}
	b.aligns[child.AsNode()] = align
	if b.defers() {
		b.deferRefit()
	} else {
		b.Refit()
	}
}

// AddChild adds a child after the others, and lays them out.
func (b *Box) AddChild(child node.Noder) {
	b.Node.AddChild(child)
	if b.defers() {
		b.deferRefit()
	} else {
		b.Refit()
	}
}

// defers notes a change, and reports whether the layout should wait for more.
func (b *Box) defers() bool {
	again := b.changed
	b.changed = true
	return again && b.ChildCount() > fewChildren+1 // one is the art
}

func (b *Box) childResized() {
	switch {
	case b.placing: // it is the box's own doing, or else follow will see it
	case b.defers():
		b.deferRefit()
	default:
		b.follow()
	}
}

// SetColumns makes the box a grid of some columns: fewer, say, on an upright screen.
func (b *Box) SetColumns(columns int) {
	checkColumns("ui: SetColumns", columns)
	b.columns = columns
	b.Refit()
}

func (b *Box) holds(n *node.Node) bool { return n != &b.drawing.Node && n.Visible() && !n.Parked() }

// room returns what a child needs before scaling. A change of scale alone does not move
// the others, so a child can pulse.
func room(n *node.Node) geom.Size {
	if w := widgetOf(n); w != nil {
		return w.wanted()
	}
	return n.ContentSize()
}

// follow lays the children out again if they have changed.
func (b *Box) follow() {
	count, same := 0, true
	for child := range b.Children() {
		if n := child.AsNode(); b.holds(n) {
			same = same && count < len(b.items) && b.items[count].node == n && b.items[count].size == room(n)
			count++
		}
	}
	if !same || count != len(b.items) {
		b.Refit()
	}
}

// release gives a widget that has left its own size back, unless another box has it now.
func (b *Box) release(n *node.Node) {
	if w := widgetOf(n); w != nil && w.stretcher == &b.Widget && n.Parent() != &b.Node {
		w.stretch(nil, geom.Size{})
	}
}

func (b *Box) gather() {
	maps.DeleteFunc(b.aligns, func(n *node.Node, _ Align) bool { return n.Parent() != &b.Node })
	for _, it := range b.items {
		b.release(it.node)
	}
	count := 0
	for child := range b.Children() {
		n := child.AsNode()
		if !b.holds(n) {
			continue
		}
		if count == len(b.items) {
			b.items = append(b.items, item{})
		}
		it := &b.items[count]
		if it.node != n {
			it.resizes.Cancel()
			it.node, it.resizes = n, n.OnResize(b.childResized)
		}
		if w := widgetOf(n); w != nil {
			w.runDeferredRefits()
		}
		it.size = room(n)
		count++
	}
	for _, gone := range b.items[count:] {
		gone.resizes.Cancel()
	}
	b.items = slices.Delete(b.items, count, len(b.items))
}
