package tilemap

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/tiled"
)

// tileDrawer draws a tile layer. Its slices are kept from frame to frame, so that it allocates nothing.
type tileDrawer struct {
	layer *TileLayer
	// looseInView holds the indices of the loose tiles of some pages.
	loose       *tiled.Loose
	pages       image.Rectangle
	looseInView []int32
	standing    []standingTile
}

// standingTile is a tile in view of a layer that sorts by y.
type standingTile struct {
	tiled.LooseTile
	y float64 // at which it stands, in pixels down
}

func (d *tileDrawer) Images() iter.Seq[*render.Image] { return d.layer.owner.source.images }

func (d *tileDrawer) lookOf(gid tiled.GID, now int64) *look {
	m := d.layer.owner
	l := &m.looks[uint8(gid^gid>>8^gid>>24)]
	if l.gid != gid || l.animated && l.shownAt != now {
		*l = m.source.lookOf(gid, m.source.SizeInCell(m.source.Tile(gid)), now)
	}
	return l
}

func (d *tileDrawer) Draw(c *render.Canvas, at *render.Placement) {
	placed, view, ok := d.layer.inPixels(c, at)
	if !ok {
		return
	}
	now := d.layer.owner.milliseconds()
	var styled *render.Image
	var style render.Style
	d.layer.grid().Walk(d.layer.plain(), d.layer.reach, view, func(anchor geom.Vec, gid tiled.GID) {
		l := d.lookOf(gid, now)
		if l.quad.Image != styled {
			styled, style = l.quad.Image, d.layer.styleOf(c, l.quad.Image)
		}
		l.quad.Style = style
		l.draw(c, anchor, &placed)
	})
	d.eachLoose(view, func(t *tiled.LooseTile) { d.drawLoose(c, t, placed, now) })
}

func (d *tileDrawer) drawLoose(c *render.Canvas, t *tiled.LooseTile, at render.Placement, now int64) {
	l := d.lookOf(t.GID, now)
	l.quad.Style = d.layer.styleOf(c, l.quad.Image)
	at.Tint.A *= t.Opacity
	l.draw(c, t.Anchor, &at)
}

func (d *tileDrawer) eachLoose(view geom.Rect, visit func(*tiled.LooseTile)) {
	loose := d.layer.spec.Loose
	if loose == nil {
		return
	}
	if pages := loose.Pages(d.layer.grid(), view); pages != d.pages || loose != d.loose {
		d.loose, d.pages, d.looseInView = loose, pages, loose.AppendIn(d.looseInView[:0], pages)
	}
	for _, i := range d.looseInView {
		if t := &loose.Tiles[i]; !d.layer.replaced[t.Cell] {
			visit(t)
		}
	}
}

// DrawSorted makes it a [node.SortedDrawer].
func (d *tileDrawer) DrawSorted(c *render.Canvas, at *render.Placement, children *node.SortedChildren) {
	placed, view, ok := d.layer.inPixels(c, at)
	if !ok {
		return
	}
	s, now := d.layer.owner.source, d.layer.owner.milliseconds()
	for _, t := range s.textures {
		t.Image().Share() // or else each row would end a batch
	}
	d.gather(view, now)
	toNode := s.fromLayer(d.layer.spec)
	for i := range d.standing {
		t := &d.standing[i]
		if i == 0 || t.y != d.standing[i-1].y {
			children.DrawAbove(toNode.TY - t.y)
		}
		d.drawLoose(c, &t.LooseTile, placed, now)
	}
}

// gather lists the tiles in view from the back. A tile stands on the bottom of a square cell, and
// in the middle of any other.
func (d *tileDrawer) gather(view geom.Rect, now int64) {
	grid, lift := d.layer.grid(), 0.0
	if grid.Orientation != tiled.Orthogonal {
		lift = float64(grid.CellSize.Y) / 2
	}
	d.standing = d.standing[:0]
	add := func(t *tiled.LooseTile) {
		d.standing = append(d.standing, standingTile{*t, t.Anchor.Y - lift + d.lookOf(t.GID, now).foot})
	}
	grid.Walk(d.layer.plain(), d.layer.reach, view, func(anchor geom.Vec, gid tiled.GID) {
		add(&tiled.LooseTile{GID: gid, Anchor: anchor, Opacity: 1})
	})
	d.eachLoose(view, add)
	byY := func(a, b standingTile) int { return cmp.Compare(a.y, b.y) }
	if !slices.IsSortedFunc(d.standing, byY) {
		slices.SortStableFunc(d.standing, byY)
	}
}
