package tilemap

import (
	"fmt"
	"image"
	"iter"

	"github.com/gocos/gocos/cocos/geom"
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
	cells          *tiled.Cells // the file's own until the first change
	reach          geom.Rect
}

func (m *Map) newTileLayer(spec *tiled.Layer) *TileLayer {
	l := &TileLayer{cells: spec.Cells, reach: spec.Reach}
	l.init(m, spec)
	node.SetDrawer(l, &tileDrawer{layer: l})
	return l
}

// Tile returns the tile in a cell, or 0 if it is empty or outside the map.
func (l *TileLayer) Tile(c Cell) Tile { return Tile(l.cells.At(image.Point(c))) }

// SetTile puts a tile in a cell, or empties it with 0. If the cell is outside the map, or more
// than 65,536 from the origin of an infinite one, it does nothing and returns false. It panics
// if no tileset has the tile. Collision shapes that were made earlier do not change.
func (l *TileLayer) SetTile(c Cell, t Tile) (inside bool) {
	source, gid := l.owner.source, tiled.GID(t)
	if t.ID() == 0 {
		gid = 0
	} else if source.Tile(gid) == nil {
		panic(fmt.Sprintf("tilemap: SetTile: no tileset of the map has tile %d; get one from Map.FindTile, Map.TileOfClass or another cell", t.ID()))
	}
	bounds := image.Rectangle{Max: source.Size}
	if source.Infinite {
		bounds = image.Rect(-tiled.MaxSide, -tiled.MaxSide, tiled.MaxSide+1, tiled.MaxSide+1)
	}
	if !image.Point(c).In(bounds) {
		return false
	}
	if l.cells == l.spec.Cells {
		l.cells = l.cells.Fork()
	}
	l.cells.Set(image.Point(c), gid)
	if gid != 0 {
		l.reach = l.reach.Union(source.Reach(gid))
	}
	return true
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
	return l.owner.CellAt(p.Sub(l.offset()))
}

// CellCenter returns the middle of a cell of this layer.
func (l *TileLayer) CellCenter(c Cell) geom.Vec { return l.owner.CellCenter(c).Add(l.offset()) }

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
