package tiled

import "github.com/gocos/gocos/cocos/geom"

// GID is a tile's number in its map, with four flags above it. Zero is no tile.
type GID uint32

// The flags. On a hexagonal map FlipDiagonal turns a tile by 60 degrees.
const (
	FlipX GID = 1 << (31 - iota)
	FlipY
	FlipDiagonal
	Turn120

	Flags = FlipX | FlipY | FlipDiagonal | Turn120
)

// Tile is one tile of a tileset.
type Tile struct {
	Image       // empty if it has none
	Tileset     *Tileset
	Frames      []Frame
	ID          int // within the tileset
	Class       string
	Properties  Properties
	Shapes      []*Object // from the collision editor
	Probability float64   // of being chosen among tiles that suit a terrain alike
	period      int64     // of the frames, or 0 if they come to a stop
}

// Frame is a step of an animated tile. One of no length ends the animation, and stays.
type Frame struct {
	Tile         *Tile
	Milliseconds int64
}

// At returns the tile whose image shows at a time.
func (t *Tile) At(milliseconds int64) *Tile {
	if t.period > 0 {
		milliseconds = (milliseconds%t.period + t.period) % t.period
	}
	for _, f := range t.Frames {
		milliseconds -= f.Milliseconds
		if milliseconds < 0 || f.Milliseconds == 0 {
			return f.Tile
		}
	}
	return t
}

// Size returns the size of the tile's image.
func (t *Tile) Size() geom.Size { return geom.Size{W: float64(t.Rect.Dx()), H: float64(t.Rect.Dy())} }

// tileTable finds tiles by number. It has two levels because numbers can lie far apart.
type tileTable struct {
	blocks []*[tileBlock]*Tile
	end    GID // past the highest number
	count  int
}

const tileBlock = 1024

func (t *tileTable) put(gid GID, tile *Tile) {
	i := int(gid / tileBlock)
	if i >= len(t.blocks) {
		t.blocks = append(t.blocks, make([]*[tileBlock]*Tile, i+1-len(t.blocks))...)
	}
	if t.blocks[i] == nil {
		t.blocks[i] = new([tileBlock]*Tile)
	}
	t.blocks[i][gid%tileBlock] = tile
	t.end = max(t.end, gid+1)
	t.count++
}

// Tile returns the tile that a number stands for, whatever its flags, or nil.
func (m *Map) Tile(gid GID) *Tile {
	gid &^= Flags
	if i := int(gid / tileBlock); i < len(m.tiles.blocks) && m.tiles.blocks[i] != nil {
		return m.tiles.blocks[i][gid%tileBlock]
	}
	return nil
}
