package tilemap

import (
	"image"
	"image/color"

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
	// Size, unless zero, is that of an orthogonal map in pixels, for one that ends part way through a cell.
	Size image.Point
	// Background is what [Map.Background] returns.
	Background color.Color
	// HexSide is the length of the upright sides of a hexagonal map's cells.
	HexSide int
	// Properties here and below are written as text, such as "3.5" or "true". Fields are more of
	// them, of any type.
	Properties map[string]string
	Fields     map[string]Field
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
	// Columns and Rows, unless zero, count the tiles, of which the last may be cut short.
	Columns, Rows int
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

// LayerSpec describes a tile layer if it has Tiles, Placed or Values, an image layer if it has
// Pictures, and else an object layer.
type LayerSpec struct {
	_ grow.Room

	Name, Class string
	Properties  map[string]string
	Hidden      bool
	// ID, unless zero, tells the layer in a later version of the map, as a hot reload must.
	ID int
	// CellSize, unless zero, gives a layer of an orthogonal map a grid of its own.
	CellSize image.Point
	// Opacity is 1 if nil.
	Opacity *float64
	// Offset moves what it shows.
	Offset geom.Vec
	// Parallax is (1, 1) if nil.
	Parallax *geom.Vec
	// ParallaxOrigin is the point that is in its own place when it is in the middle of the view.
	// ParallaxScale, unless zero, draws the layer smaller or larger about that point.
	ParallaxOrigin geom.Vec
	ParallaxScale  float64
	// Tiles holds the tile of every cell, row by row from the top.
	Tiles []Tile
	// Placed holds more tiles of an orthogonal map, from the back, which may lie anywhere and on each other.
	Placed []PlacedTile
	// Values holds a number for every cell, as Tiles does, and Meanings says what some stand for.
	Values   []int
	Meanings map[int]Meaning
	Pictures []PictureSpec
	Objects  []ObjectSpec
}

// PlacedTile is a tile at a place of its own. It belongs to the cell that its middle is in.
type PlacedTile struct {
	_ grow.Room

	Tile Tile
	// Position is its top left corner.
	Position geom.Vec
	// Transparency runs from 0, which is opaque, to 1.
	Transparency float64
}

// Meaning is what a value of a layer stands for.
type Meaning struct {
	_ grow.Room

	// Name is that of its collision shapes.
	Name string
	// Tile, unless zero, is what [TileLayer.SetValue] puts in the cell.
	Tile Tile
}

// PictureSpec is a part of a texture, stretched over an area.
type PictureSpec struct {
	_ grow.Room

	Texture    *texture.Texture
	Part, Area geom.Rect
}

// Field is a property of any type.
type Field struct {
	_ grow.Room

	// Type is one that [Properties.Type] lists, and Text its value: for an object, the ID.
	Type, Text string
	// Members are those of a class, or the items of a list under the names "0", "1" and so on.
	Members map[string]Field
	// Frame is the picture of a tile.
	Frame *texture.Frame
}

// ObjectSpec describes an object, or a shape of a tile. Objects get the IDs 1, 2 and so on.
type ObjectSpec struct {
	_ grow.Room

	Name, Class string
	Properties  map[string]string
	Fields      map[string]Field
	// Kind is any but TextObject.
	Kind ObjectKind
	// Position is its top left corner, or the bottom left of a tile object.
	Position geom.Vec
	Size     geom.Size
	// Pivot moves the position of a rectangle within it, in fractions from its top left.
	Pivot geom.Vec
	// Rotation is in degrees clockwise about the position.
	Rotation float64
	// Points are the corners of a polygon or polyline, from the position.
	Points []geom.Vec
	// Tile, unless zero, makes it a tile object that shows it.
	Tile Tile
}
