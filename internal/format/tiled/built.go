package tiled

import (
	"image"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Built is what a layer can have if it was built in code, for the editors that Tiled's model does not fit.
type Built struct {
	// Grid, unless nil, is the layer's own.
	Grid *Grid
	// Loose, unless nil, holds the tiles that its cells alone could not draw.
	Loose *Loose
	// Values, unless nil, holds a number for each cell, and Meanings says what some stand for.
	Values   *Cells
	Meanings map[int]Meaning
	// Pieces are drawn in place of the picture of an image layer.
	Pieces []Piece
	// ParallaxOrigin, unless nil, is the layer's own, and ParallaxScale scales it about that.
	ParallaxOrigin *geom.Vec
	ParallaxScale  float64
}

// Meaning is what a number of a grid stands for.
type Meaning struct {
	Name string
	GID  GID
}

// Piece is a part of a picture, stretched over an area.
type Piece struct {
	Picture    int
	Part, Area geom.Rect
}

// Loose is the tiles of a layer that are stacked, faint or off the grid. They are drawn in order, over the others.
type Loose struct {
	Tiles []LooseTile
	// Plain is the layer's cells without those whose lowest tile is loose.
	Plain *Cells
	// byPage holds the indices of the tiles whose cells are in each page.
	byPage map[pageKey][]int32
	reach  geom.Rect // of the tiles, from the top left of their cells
}

// LooseTile is a tile at a place of its own.
type LooseTile struct {
	GID     GID
	Cell    image.Point
	Anchor  geom.Vec // its bottom left corner
	Opacity float32
}

// Add puts a tile on top of the others. The area is what it covers, and the box that of its cell.
func (l *Loose) Add(t LooseTile, area, box geom.Rect) {
	if l.byPage == nil {
		l.byPage = map[pageKey][]int32{}
	}
	key := keyOf(t.Cell)
	l.byPage[key], l.Tiles = append(l.byPage[key], int32(len(l.Tiles))), append(l.Tiles, t)
	l.reach = l.reach.Union(geom.R(area.X-box.X, area.Y-box.Y, area.W, area.H))
}

// Pages returns the pages whose tiles may show in a view.
func (l *Loose) Pages(g *Grid, view geom.Rect) image.Rectangle {
	lo, hi := view.Min().Sub(l.reach.Max()), view.Max().Sub(l.reach.Min())
	cells := within(lo, hi, vecOf(g.CellSize), image.Rectangle{Max: g.Size})
	return image.Rect(cells.Min.X>>pageShift, cells.Min.Y>>pageShift, (cells.Max.X+pageSide-1)>>pageShift, (cells.Max.Y+pageSide-1)>>pageShift)
}

// AppendIn appends the indices of the tiles in some pages, in the order of drawing.
func (l *Loose) AppendIn(indices []int32, pages image.Rectangle) []int32 {
	for y := pages.Min.Y; y < pages.Max.Y; y++ {
		for x := pages.Min.X; x < pages.Max.X; x++ {
			indices = append(indices, l.byPage[pageKey{int32(x), int32(y)}]...)
		}
	}
	slices.Sort(indices)
	return indices
}

// At yields the tiles of a cell, from the lowest.
func (l *Loose) At(cell image.Point) iter.Seq[LooseTile] {
	return func(yield func(LooseTile) bool) {
		for _, i := range l.byPage[keyOf(cell)] {
			if l.Tiles[i].Cell == cell && !yield(l.Tiles[i]) {
				return
			}
		}
	}
}
