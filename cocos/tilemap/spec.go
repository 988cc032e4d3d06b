package tilemap

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/texture"
)

// Spec describes a map for [Build]: one that the game generates, or reads from a format of its
// own. As in the files of map editors, it counts in pixels from the top left, with y down.
type Spec struct {
	_ grow.Room

	// Name is what errors call the map.
	Name        string
	Orientation Orientation
	// Columns and Rows count its cells, each of CellSize pixels.
	Columns, Rows int
	CellSize      image.Point
	// HexSide is the length of the upright sides of a hexagonal map's cells.
	HexSide int
	// Properties here and below are written as text, such as "3.5" or "true".
	Properties map[string]string
	// Tilesets number their tiles from 1, row by row, each going on from the one before.
	Tilesets []TilesetSpec
	// Layers run from the back.
	Layers []LayerSpec
}

// TilesetSpec describes a picture that is cut into tiles.
type TilesetSpec struct {
	_ grow.Room

	Name    string
	Texture *texture.Texture
	// TileSize is the map's CellSize if zero.
	TileSize image.Point
	// Margin lies round the tiles, and Spacing between them.
	Margin, Spacing int
	// Tiles says more of some tiles, by their index in the tileset, from 0.
	Tiles map[int]TileSpec
}

// TileSpec describes one tile of a tileset.
type TileSpec struct {
	_ grow.Room

	Class      string
	Properties map[string]string
	// Shapes are what [TileLayer.Shapes] gives for it, from the tile's top left.
	Shapes []ObjectSpec
	// Animation shows tiles of the same tileset in its place, over and over.
	Animation []TileStep
}

// TileStep shows the tile with an index for a time.
type TileStep struct {
	Index   int
	Seconds float64
}

// LayerSpec describes a tile layer or, if Tiles is nil, an object layer.
type LayerSpec struct {
	_ grow.Room

	Name, Class string
	Properties  map[string]string
	Hidden      bool
	// Opacity is 1 if nil.
	Opacity *float64
	// Offset moves what it shows.
	Offset geom.Vec
	// Parallax is (1, 1) if nil.
	Parallax *geom.Vec
	// Tiles holds the tile of every cell, row by row from the top.
	Tiles   []Tile
	Objects []ObjectSpec
}

// ObjectSpec describes an object, or a shape of a tile. Objects get the IDs 1, 2 and so on.
type ObjectSpec struct {
	_ grow.Room

	Name, Class string
	Properties  map[string]string
	// Kind is any but TextObject.
	Kind ObjectKind
	// Position is its top left corner, or the bottom left of a tile object.
	Position geom.Vec
	Size     geom.Size
	// Rotation is in degrees clockwise about the position.
	Rotation float64
	// Points are the corners of a polygon or polyline, from the position.
	Points []geom.Vec
	// Tile, unless zero, makes it a tile object that shows it.
	Tile Tile
}
