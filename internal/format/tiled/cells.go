package tiled

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

// Cells come in square pages, which are also the steps that Tiled measures a layer in.
const (
	pageShift = 4
	pageSide  = 1 << pageShift
	pageCells = pageSide * pageSide
)

// Cells is the content of a tile layer. Only the parts that have held a tile take memory.
// The zero Cells is empty.
type Cells struct {
	pages  map[pageKey]*page
	bounds image.Rectangle
	// The rows (y) and diagonals (x+y) of pages that hold any, so that a walk can pass over
	// the space between the islands of an infinite map.
	rows, diagonals map[int32]bool
}

type pageKey struct{ x, y int32 }

type page struct {
	owner *Cells // any other must copy it before writing
	gids  [pageCells]GID
}

func keyOf(cell image.Point) pageKey {
	return pageKey{int32(cell.X >> pageShift), int32(cell.Y >> pageShift)}
}

func indexOf(cell image.Point) int { return cell.Y&(pageSide-1)<<pageShift | cell.X&(pageSide-1) }

// Bounds returns the whole pages that have held a tile.
func (c *Cells) Bounds() image.Rectangle { return c.bounds }

// At returns the content of a cell.
func (c *Cells) At(cell image.Point) GID {
	if !cell.In(c.bounds) {
		return 0
	}
	if p := c.pages[keyOf(cell)]; p != nil {
		return p.gids[indexOf(cell)]
	}
	return 0
}

// Set changes a cell, which must be within [MaxSide] of the origin.
func (c *Cells) Set(cell image.Point, gid GID) {
	if gid != 0 || c.At(cell) != 0 {
		c.writable(keyOf(cell)).gids[indexOf(cell)] = gid
	}
}

func (c *Cells) writable(key pageKey) *page {
	p := c.pages[key]
	if p != nil && p.owner == c {
		return p
	}
	own := &page{owner: c}
	if p != nil {
		own.gids = p.gids
	}
	if c.pages == nil {
		c.pages, c.rows, c.diagonals = map[pageKey]*page{}, map[int32]bool{}, map[int32]bool{}
	}
	c.pages[key], c.rows[key.y], c.diagonals[key.x+key.y] = own, true, true
	corner := image.Pt(int(key.x), int(key.y)).Mul(pageSide)
	c.bounds = c.bounds.Union(image.Rectangle{corner, corner.Add(image.Pt(pageSide, pageSide))})
	return own
}

// Fork returns a copy that shares each page with c until it writes there. After that c
// must not change.
func (c *Cells) Fork() *Cells {
	return &Cells{maps.Clone(c.pages), c.bounds, maps.Clone(c.rows), maps.Clone(c.diagonals)}
}

// Count returns the number of cells that hold a tile.
func (c *Cells) Count() (count int) {
	for _, p := range c.pages {
		for _, gid := range &p.gids {
			if gid != 0 {
				count++
			}
		}
	}
	return count
}

// Pages yields the top left cell of each page, row by row.
func (c *Cells) Pages(yield func(image.Point) bool) {
	keys := slices.SortedFunc(maps.Keys(c.pages), func(a, b pageKey) int {
		return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x))
	})
	for _, key := range keys {
		if !yield(image.Pt(int(key.x), int(key.y)).Mul(pageSide)) {
			return
		}
	}
}

// All yields the cells that hold a tile, in an order that is always the same.
func (c *Cells) All(yield func(image.Point, GID) bool) {
	for corner := range c.Pages {
		for i := range pageCells {
			cell := corner.Add(image.Pt(i%pageSide, i/pageSide))
			if gid := c.At(cell); gid != 0 && !yield(cell, gid) {
				return
			}
		}
	}
}
