package aseprite

import (
	"fmt"
	"image"
)

// The flags of a tileset.
const (
	linksToFile = 1
	holdsTiles  = 2
	zeroIsEmpty = 4
)

func (p *parser) readTileset(r *reader) error {
	id := r.uint32()
	flags := r.uint32()
	t := &tileset{count: r.count(), tileSize: r.size(), zeroIsEmpty: flags&zeroIsEmpty != 0}
	r.skip(16)
	t.name = r.text()
	if flags&linksToFile != 0 {
		r.skip(8)
	}
	if area(t.tileSize) == 0 {
		return damaged("the tiles of tileset %q have no size", t.name)
	}
	p.tilesets[id] = t
	// The user data that follows is of the tileset and its tiles.
	p.owners = nil
	if flags&holdsTiles == 0 {
		return nil
	}
	p.tilesetPixels += int64(t.count) * area(t.tileSize)
	if p.tilesetPixels > MaxPixels {
		return fmt.Errorf("tileset %q is past the limit of %d pixels in all tilesets; remove some tiles", t.name, MaxPixels)
	}
	t.strip = &content{size: image.Pt(t.tileSize.X, t.tileSize.Y*t.count), compressed: true, bytesPerCell: p.bytesPerPixel}
	if err := t.strip.take(r.bytes(r.count())); err != nil {
		return fmt.Errorf("tileset %q: %w", t.name, err)
	}
	return nil
}

func (p *parser) readTilemap(r *reader, layer *Layer) (*content, error) {
	c := &content{size: r.size(), compressed: true, tiles: p.tilesets[layer.tileset]}
	bits := r.uint16()
	c.bytesPerCell = bits / 8
	c.idMask = r.uint32()
	c.flipX = r.uint32()
	c.flipY = r.uint32()
	c.flipCorners = r.uint32()
	r.skip(10)
	switch {
	case bits != 8 && bits != 16 && bits != 32:
		return nil, damaged("it gives %d bits to a tile", bits)
	case c.tiles == nil || layer.kind != tilemapLayer:
		return nil, damaged("its tileset, number %d, is missing", layer.tileset)
	}
	return c, c.take(r.data)
}

// pixelOf returns which pixel of the tileset's strip shows at a place in a tile, or -1 for none.
func (c *content) pixelOf(tile uint32, x, y int) int {
	size := c.tiles.tileSize
	id := tile & c.idMask
	if id >= uint32(c.tiles.count) || id == 0 && c.tiles.zeroIsEmpty {
		return -1
	}
	if tile&c.flipX != 0 {
		x = size.X - 1 - x
	}
	if tile&c.flipY != 0 {
		y = size.Y - 1 - y
	}
	if tile&c.flipCorners != 0 {
		x, y = y, x
	}
	// A tile that is not square leaves a part of its cell empty when it is flipped diagonally.
	if x >= size.X || y >= size.Y {
		return -1
	}
	return (int(id)*size.Y+y)*size.X + x
}
