package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// spacing returns the gap and the padding of a box in its theme.
func (b *Box) spacing() (gap geom.Vec, pad geom.Insets) {
	gap, pad = b.layout.Gap, b.layout.Padding
	if b.scalesLayout {
		for _, length := range [...]*float64{&gap.X, &gap.Y, &pad.Left, &pad.Top, &pad.Right, &pad.Bottom} {
			if *length != 0 {
				*length = b.look.scaled(*length)
			}
		}
	}
	if b.layout.Panel {
		least := b.look.paddingOf(b.part, Normal, pad)
		if b.scalesLayout {
			return gap, least
		}
		pad = geom.Insets{Left: max(pad.Left, least.Left), Top: max(pad.Top, least.Top), Right: max(pad.Right, least.Right), Bottom: max(pad.Bottom, least.Bottom)}
	}
	return gap, pad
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
	gap, pad := b.spacing()
	return geom.Size{W: b.widths.total(gap.X) + pad.Left + pad.Right, H: b.heights.total(gap.Y) + pad.Top + pad.Bottom}
}

func (b *Box) cellOf(index int) (column, row int) {
	if b.measuredColumns == 0 {
		return index, 0
	}
	return index % b.measuredColumns, index / b.measuredColumns
}

func (b *Box) paintCells() {
	if area := b.size.Rect(); b.layout.Panel && !area.Empty() && !b.DrawPart(b.part, area) {
		fill, _ := b.look.colorsOf(b.part)
		b.drawing.shapes().RoundedRect(area, 1.5*b.look.Radius, shape.Style{Fill: fill, Stroke: b.look.edge, Width: b.look.scaled(1)})
	}
	gap, pad := b.spacing()
	b.widths.spread(pad.Left, gap.X, b.size.W-b.natural.W)
	b.heights.spread(pad.Top, gap.Y, b.size.H-b.natural.H)
	b.whilePlacing(b.placeChildren)
}

func (b *Box) placeChildren() {
	for i, it := range b.items {
		if it.node.Parent() != &b.Node {
			continue
		}
		column, row := b.cellOf(i)
		x, y := b.widths[column], b.heights[row]
		b.placeChild(it.node, b.mirrored(geom.R(x.from, b.size.H-y.from-y.length, x.length, y.length)))
	}
}

func (b *Box) placeChild(n *node.Node, cell geom.Rect) {
	align, own := b.aligns[n]
	if !own {
		align = b.layout.Align
	}
	share := [...]float64{Center: 0.5, Start: 0, End: 1, Stretch: 0}[align]
	at, filled := geom.V(share, 0.5), geom.Size{W: cell.W}
	if b.measuredColumns == 0 {
		at, filled = geom.V(0.5, 1-share), geom.Size{H: cell.H}
	}
	if b.look.mirrors() {
		at.X = 1 - at.X
	}
	if w := widgetOf(n); w != nil {
		if align != Stretch || w.ScaleXY() != geom.V(1, 1) {
			filled = geom.Size{}
		} else if w.behavior.panel {
			filled = cell.Size()
		}
		w.stretch(&b.Widget, filled)
	}
	if n.Parent() == &b.Node {
		b.look.place(n, cell, at)
	}
}
