package tilemap

import (
	"image"

	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Tile is a tile's number in its map, which Tiled calls its gid, with any of the flags below.
// Zero is no tile.
type Tile uint32

// The flags of a tile, as in coin | FlipX.
const (
	// FlipX mirrors a tile left to right, and FlipY top to bottom.
	FlipX = Tile(tiled.FlipX)
	FlipY = Tile(tiled.FlipY)
	// FlipDiagonal swaps its axes before the other flips, so with FlipX it is a quarter turn
	// clockwise. On a hexagonal map it turns the tile by 60 degrees instead, after them.
	FlipDiagonal = Tile(tiled.FlipDiagonal)
	// Turn120 turns a tile of a hexagonal map clockwise by 120 degrees.
	Turn120 = Tile(tiled.Turn120)
)

// ID returns the tile's number without its flags.
func (t Tile) ID() int { return int(t &^ Tile(tiled.Flags)) }

// Has reports whether the tile has all of some flags.
func (t Tile) Has(flags Tile) bool { return t&flags == flags }

// TileInfo is what a tileset says of a tile.
type TileInfo struct {
	// Tileset is the name of the tileset, and Index the tile's ID as Tiled shows it there.
	Tileset string
	Index   int
	Class   string
	// Properties are the tile's own, and TilesetProperties those of its tileset.
	Properties, TilesetProperties Properties
}

// TileInfo describes a tile. For 0, or a tile that the map lacks, it returns the zero TileInfo.
func (m *Map) TileInfo(t Tile) TileInfo {
	tile := m.source.Tile(tiled.GID(t))
	if tile == nil {
		return TileInfo{}
	}
	return TileInfo{tile.Tileset.Name, tile.ID, tile.Class, Properties{tile.Properties, m}, Properties{tile.Tileset.Properties, m}}
}

// TileFrame returns a tile's picture, unflipped and still, for a sprite to show. It returns
// nil for 0, a tile that the map lacks, or one with no picture.
func (m *Map) TileFrame(t Tile) *texture.Frame {
	tile := m.source.Tile(tiled.GID(t))
	if tile == nil || tile.Rect.Empty() {
		return nil
	}
	picture := m.source.textures[tile.Picture]
	return picture.SubFrame(tile.Rect.Intersect(image.Rectangle{Max: picture.Image().Size()}))
}

// FindTile returns the tile with an index in the first tileset of a name, or 0.
func (m *Map) FindTile(tileset string, index int) Tile {
	return m.findTile(func(t *tiled.Tile) bool { return t.ID == index && t.Tileset.Name == tileset })
}

// TileOfClass returns the first tile of a class, or 0. A game that asks this way does not
// depend on where in the tileset the tile lies.
func (m *Map) TileOfClass(class string) Tile {
	return m.findTile(func(t *tiled.Tile) bool { return t.Class == class })
}

func (m *Map) findTile(wanted func(*tiled.Tile) bool) Tile {
	for _, set := range m.source.Tilesets {
		for _, t := range set.Tiles {
			if gid := set.First + tiled.GID(t.ID); wanted(t) && m.source.Tile(gid) == t {
				return Tile(gid)
			}
		}
	}
	return 0
}
