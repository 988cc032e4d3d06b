package navnode

import (
	"image"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/tilemap"
)

// Rules say what the cells of a tile layer mean. They are asked again about each cell that changes.
type Rules struct {
	_ grow.Room

	// Blocked reports whether a cell is a wall. Nil means each that has a tile, or in an
	// int-grid a value other than 0.
	Blocked func(tilemap.Cell) bool
	// Cost returns what an open cell costs to cross. Nil means 1.
	Cost func(tilemap.Cell) float64
}

// FromLayer returns a grid with the cells of a tile layer or int-grid of any orientation, which lies
// in the map's space. It follows each change of a cell, and a hot reload. On an infinite map,
// it covers the declared size and every tile.
func FromLayer(layer *tilemap.TileLayer, rules Rules) *nav.Grid {
	must.Have("navnode: FromLayer", layer != nil, "tile layer")
	if rules.Blocked == nil {
		rules.Blocked = func(c tilemap.Cell) bool {
			if layer.HasValues() {
				return layer.Value(c) != 0
			}
			return layer.Tile(c) != 0
		}
	}
	grid := nav.New(layoutOf(layer))
	rules.applyAll(grid)
	layer.OnChange(func(change tilemap.Change) {
		if cell := image.Point(change.Cell); !change.All && cell.In(grid.Bounds()) {
			rules.apply(grid, cell)
			return
		}
		grid.Reset(layoutOf(layer))
		rules.applyAll(grid)
	})
	Inspect(layer, grid)
	return grid
}

func (r *Rules) applyAll(grid *nav.Grid) {
	cells := grid.Bounds()
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			r.apply(grid, image.Pt(x, y))
		}
	}
}

func (r *Rules) apply(grid *nav.Grid, cell image.Point) {
	blocked, cost := r.Blocked(tilemap.Cell(cell)), 1.0
	if r.Cost != nil && !blocked {
		cost = r.Cost(tilemap.Cell(cell))
	}
	grid.SetBlocked(cell, blocked)
	grid.SetCost(cell, cost)
}

// layoutOf measures where the layer puts its cells, which serves for every orientation.
func layoutOf(layer *tilemap.TileLayer) nav.Layout {
	columns, rows := layer.GridSize()
	origin := layer.CellCenter(tilemap.Cell{})
	l := nav.Layout{
		Cells:     image.Rect(0, 0, columns, rows),
		Origin:    origin,
		Column:    layer.CellCenter(tilemap.Cell{X: 2}).Sub(origin).Mul(0.5),
		Row:       layer.CellCenter(tilemap.Cell{Y: 2}).Sub(origin).Mul(0.5),
		Hexagonal: layer.Map().Orientation() == tilemap.Hexagonal,
	}
	if layer.Map().Infinite() {
		for cell := range layer.Tiles() {
			l.Cells = l.Cells.Union(image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1))
		}
	}
	rowShift := layer.CellCenter(tilemap.Cell{Y: 1}).Sub(origin.Add(l.Row)).Dot(l.Column) / l.Column.Dot(l.Column)
	columnShift := layer.CellCenter(tilemap.Cell{X: 1}).Sub(origin.Add(l.Column)).Dot(l.Row) / l.Row.Dot(l.Row)
	switch {
	case rowShift > 0.25:
		l.Stagger = nav.OddRows
	case rowShift < -0.25:
		l.Stagger = nav.EvenRows
	case columnShift > 0.25:
		l.Stagger = nav.OddColumns
	case columnShift < -0.25:
		l.Stagger = nav.EvenColumns
	}
	return l
}
