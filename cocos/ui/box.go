package ui

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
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
	measuredColumns int  // what columns was when the tracks were measured
	changed         bool // in this tick
}

// A box with no more children than this is laid out after every change.
const fewChildren = 32

// Layout says how a [Box] places its children.
type Layout struct {
	_ grow.Room

	// Gap is the room between columns and between rows, in points.
	Gap geom.Vec
	// Padding is the room inside the box's edges.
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
	Start         // left, or the top of a row
	End           // right, or the bottom of a row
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

func (b *Box) initBox(columns int, layout Layout) {
	pad := layout.Padding
	must.Finite("ui: Layout", layout.Gap.X, layout.Gap.Y, pad.Top, pad.Right, pad.Bottom, pad.Left)
	b.columns, b.layout = columns, layout
	b.Init(Behavior{Measure: b.measureCells, Paint: b.paintCells, panel: layout.Panel})
	if layout.Panel {
		b.OnPointer(func(*node.PointerEvent) {})
	}
	b.everyTick(func(float64) {
		b.changed = false
		b.follow()
	})
	b.Refit()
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

func (b *Box) measureCells() geom.Size {
	b.whilePlacing(b.gather)
	b.measuredColumns = b.columns
	b.widths, b.heights = b.widths[:0], b.heights[:0]
	for i, it := range b.items {
		column, row := b.cellOf(i)
		_, grows := it.node.Self().(*spacer)
		turned := it.node.ToParent()
		turned.TX, turned.TY = 0, 0
		size := turned.Bounds(it.size.Rect())
		b.widths.hold(column, size.W, grows)
		b.heights.hold(row, size.H, grows)
	}
	gap, pad := b.layout.Gap, b.layout.Padding
	return geom.Size{W: b.widths.total(gap.X) + pad.Left + pad.Right, H: b.heights.total(gap.Y) + pad.Top + pad.Bottom}
}

func (b *Box) cellOf(index int) (column, row int) {
	if b.measuredColumns == 0 {
		return index, 0
	}
	return index % b.measuredColumns, index / b.measuredColumns
}

func (b *Box) paintCells() {
	if area := b.size.Rect(); b.layout.Panel && !area.Empty() {
		b.drawing.RoundedRect(area, 1.5*b.look.Radius, shape.Style{Fill: b.look.Panel, Stroke: b.look.edge, Width: 1})
	}
	b.widths.spread(b.layout.Padding.Left, b.layout.Gap.X, b.size.W-b.natural.W)
	b.heights.spread(b.layout.Padding.Top, b.layout.Gap.Y, b.size.H-b.natural.H)
	b.whilePlacing(b.placeChildren)
}

func (b *Box) placeChildren() {
	share := [...]float64{Center: 0.5, Start: 0, End: 1, Stretch: 0}[b.layout.Align]
	for i, it := range b.items {
		if it.node.Parent() != &b.Node {
			continue
		}
		column, row := b.cellOf(i)
		x, y := b.widths[column], b.heights[row]
		cell := geom.R(x.from, b.size.H-y.from-y.length, x.length, y.length)
		at, filled := geom.V(share, 0.5), geom.Size{W: cell.W}
		if b.measuredColumns == 0 {
			at, filled = geom.V(0.5, 1-share), geom.Size{H: cell.H}
		}
		if w := widgetOf(it.node); w != nil {
			if b.layout.Align != Stretch || w.ScaleXY() != geom.V(1, 1) {
				filled = geom.Size{}
			} else if w.behavior.panel {
				filled = cell.Size()
			}
			w.stretch(&b.Widget, filled)
		}
		if it.node.Parent() == &b.Node {
			place(it.node, cell, at)
		}
	}
}
