package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"iter"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Cell is a place on a map's grid, as Tiled counts it: X is the column, and Y the row from
// the top.
type Cell struct{ X, Y int }

// TileLayer is a layer of tiles on the grid.
type TileLayer struct {
	Layer
	askedForShapes bool
	// These are the file's own until the first change. Only a layer with loose tiles has plainCells.
	cells, plainCells, values *tiled.Cells
	replaced                  map[image.Point]bool // the cells whose loose tiles are gone
	reach                     geom.Rect
	onChange                  event.List[func(Change)]
}

// Change tells that a cell of a layer has another tile or value.
type Change struct {
	_ grow.Room

	Cell Cell
	// All says that any cell may have, and the grid too, as after a hot reload.
	All bool
}

func (m *Map) newTileLayer(spec *tiled.Layer) *TileLayer {
	l := new(TileLayer)
	l.init(m, spec)
	l.takeCells()
	node.SetDrawer(l, &tileDrawer{layer: l})
	return l
}

func (l *TileLayer) takeCells() {
	l.cells, l.values, l.reach, l.plainCells, l.replaced = l.spec.Cells, l.spec.Values, l.spec.Reach, nil, nil
	if l.spec.Loose != nil {
		l.plainCells = l.spec.Loose.Plain
	}
}

func (l *TileLayer) grid() *tiled.Grid { return l.owner.source.gridOf(l.spec) }

// plain returns the cells that are drawn by the grid.
func (l *TileLayer) plain() *tiled.Cells { return cmp.Or(l.plainCells, l.cells) }

// Map returns the map that the layer is of.
func (l *Layer) Map() *Map { return l.owner }

// GridSize is [Map.GridSize] for the layer, which in LDtk may have a grid of its own.
func (l *TileLayer) GridSize() (columns, rows int) { return l.grid().Size.X, l.grid().Size.Y }

// CellSize is [Map.CellSize] for the layer.
func (l *TileLayer) CellSize() geom.Size {
	return geom.Size{W: float64(l.grid().CellSize.X), H: float64(l.grid().CellSize.Y)}
}

// OnChange calls f after each change of a cell.
func (l *TileLayer) OnChange(f func(Change)) event.Handle {
	must.Have("tilemap: OnChange", f != nil, "function")
	return l.onChange.Add(f)
}

func (l *TileLayer) announce(c Change) {
	for f := range l.onChange.All() {
		f(c)
	}
}

func (l *TileLayer) holds(c Cell) bool {
	bounds := image.Rectangle{Max: l.grid().Size}
	if l.grid().Infinite {
		bounds = image.Rect(-tiled.MaxSide, -tiled.MaxSide, tiled.MaxSide+1, tiled.MaxSide+1)
	}
	return image.Point(c).In(bounds)
}

// Stack yields the tiles of a cell from the lowest, where LDtk's rules or [PlacedTile] put several.
func (l *TileLayer) Stack(c Cell) iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		cell := image.Point(c)
		if gid := l.plain().At(cell); gid != 0 && !yield(Tile(gid)) || l.spec.Loose == nil || l.replaced[cell] {
			return
		}
		for t := range l.spec.Loose.At(cell) {
			if !yield(Tile(t.GID)) {
				return
			}
		}
	}
}

// Tile returns the tile in a cell, the lowest of a stack, or 0 if it is empty or outside the map.
func (l *TileLayer) Tile(c Cell) Tile { return Tile(l.cells.At(image.Point(c))) }

// SetTile puts a tile in a cell in place of all that it holds, or empties it with 0. If the cell is outside the map, or more
// than 65,536 from the origin of an infinite one, it does nothing and returns false. It panics
// if no tileset has the tile. The collision of [AddSolid] follows.
//
// In an int-grid, emptying a cell sets its value to 0, and a value's own tile sets that value.
func (l *TileLayer) SetTile(c Cell, t Tile) (inside bool) {
	source, gid := l.owner.source, tiled.GID(t)
	if t.ID() == 0 {
		gid = 0
	} else if source.Tile(gid) == nil {
		panic(fmt.Sprintf("tilemap: SetTile: no tileset of the map has tile %d; get one from Map.FindTile, Map.TileOfClass or another cell", t.ID()))
	}
	if !l.holds(c) {
		return false
	}
	l.putTile(image.Point(c), gid)
	value, known := l.valueOf(gid)
	if known {
		l.putValue(image.Point(c), value)
	}
	l.announce(Change{Cell: c})
	return true
}

func (l *TileLayer) putTile(cell image.Point, gid tiled.GID) {
	if l.cells == l.spec.Cells {
		l.cells = l.cells.Fork()
		if l.plainCells != nil {
			l.plainCells, l.replaced = l.plainCells.Fork(), map[image.Point]bool{}
		}
	}
	l.cells.Set(cell, gid)
	if l.plainCells != nil {
		l.plainCells.Set(cell, gid)
		l.replaced[cell] = true
	}
	if gid != 0 {
		l.reach = l.reach.Union(l.owner.source.Reach(gid))
	}
}

// Tiles yields the cells that are not empty, in an order that is always the same. The loop
// may change or empty cells.
func (l *TileLayer) Tiles() iter.Seq2[Cell, Tile] {
	return func(yield func(Cell, Tile) bool) {
		for cell := range l.cells.All {
			if t := l.Tile(Cell(cell)); t != 0 && !yield(Cell(cell), t) {
				return
			}
		}
	}
}

// CellAt returns the cell of this layer that holds a point, be it inside the map or not. It
// differs from [Map.CellAt] by the layer's offset.
func (l *TileLayer) CellAt(p geom.Vec) Cell {
	return Cell(l.grid().CellAt(l.owner.source.toNode.Apply(p.Sub(l.offset()))))
}

// CellCenter returns the middle of a cell of this layer.
func (l *TileLayer) CellCenter(c Cell) geom.Vec {
	return l.owner.source.toNode.Apply(l.grid().Box(image.Point(c)).Center()).Add(l.offset())
}

func (l *Layer) offset() geom.Vec { return geom.V(l.spec.Offset.X, -l.spec.Offset.Y) }

// CellAt returns the cell that holds a point of the map, be it inside the map or not. For a
// point of the world, use [node.Node.ConvertToNodeSpace] first.
func (m *Map) CellAt(p geom.Vec) Cell {
	return Cell(m.source.CellAt(m.source.toNode.Apply(p))) // the transform undoes itself
}

// CellCenter returns the middle of a cell.
func (m *Map) CellCenter(c Cell) geom.Vec {
	return m.source.toNode.Apply(m.source.Box(image.Point(c)).Center())
}

// CellOutline returns the corners of a cell, clockwise: a rectangle, a diamond or a hexagon.
func (m *Map) CellOutline(c Cell) []geom.Vec {
	return transformed(m.source.Corners(image.Point(c)), m.source.toNode)
}

// transformed changes the points in place.
func transformed(points []geom.Vec, m geom.Affine) []geom.Vec {
	for i, p := range points {
		points[i] = m.Apply(p)
	}
	return points
}
