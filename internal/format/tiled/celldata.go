package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
)

var errTooManyCells = fmt.Errorf("the map is past the limit of %d cells in all its layers; split it", MaxCells)

// cellFiller puts the cells of one layer in their places.
type cellFiller struct {
	*reader
	layer   *Layer
	checked [256]GID // some that are known to be tiles, and within the layer's reach
}

func (r *reader) readCells(e *element, l *Layer) error {
	l.Cells = new(Cells)
	data := e.child("data")
	f := fields{element: data}
	isBase64 := f.choice("encoding", "csv", "base64") == 1
	packing := 0
	if isBase64 {
		packing = f.choice("compression", compressions...)
	}
	if f.err != nil || data == nil {
		return f.err
	}

	filler := &cellFiller{reader: r, layer: l}
	read := func(placed *element, text []byte, size image.Point) error {
		area, err := r.readArea(placed, size)
		switch {
		case err != nil:
			return err
		case isBase64:
			return filler.fillFromBase64(area, text, packing)
		}
		return filler.fill(area, (&csvCells{text}).next)
	}
	if data.child("chunk") == nil {
		if len(bytes.TrimSpace(data.text)) == 0 && (r.Infinite || data.attr("encoding") == "") {
			return nil
		}
		return read(e, data.text, r.Size)
	}
	for chunk := range data.all("chunk") {
		if err := read(chunk, chunk.text, image.Point{}); err != nil {
			return fmt.Errorf("chunk at (%.20s, %.20s): %w", chunk.attr("x"), chunk.attr("y"), err)
		}
	}
	return nil
}

func (r *reader) readArea(e *element, size image.Point) (image.Rectangle, error) {
	f := fields{element: e}
	corner := image.Pt(f.whole("x", 0, -MaxSide, MaxSide), f.whole("y", 0, -MaxSide, MaxSide))
	size = image.Pt(f.whole("width", size.X, 0, MaxSide), f.whole("height", size.Y, 0, MaxSide))
	if cells := int64(size.X) * int64(size.Y); cells > int64(MaxCells-r.cellCount) {
		f.fail(fmt.Errorf("at %d×%d cells, %w", size.X, size.Y, errTooManyCells))
	} else {
		r.cellCount += int(cells)
	}
	return image.Rectangle{corner, corner.Add(size)}, f.err
}

func (c *cellFiller) fillFromBase64(area image.Rectangle, text []byte, packing int) error {
	packed, err := decodeBase64(text)
	if err == nil {
		err = c.unpacker.reset(packed, packing)
	}
	if err != nil {
		return err
	}
	return c.fill(area, c.unpacker.next)
}

// fill takes cells from next, which ends with io.EOF.
func (c *cellFiller) fill(area image.Rectangle, next func() (GID, error)) error {
	cells, size := c.layer.Cells, area.Size()
	var current *page
	var currentKey pageKey
	for i := range size.X * size.Y {
		gid, err := next()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("its data has %d cells, but %d×%d makes %d; save the map again from Tiled", i, size.X, size.Y, size.X*size.Y)
		}
		if err != nil {
			return err
		}
		if gid&^Flags == 0 {
			continue
		}
		cell := area.Min.Add(image.Pt(i%size.X, i/size.X))
		if err := c.check(gid); err != nil {
			return fmt.Errorf("cell (%d, %d): %w", cell.X, cell.Y, err)
		}
		if key := keyOf(cell); current == nil || key != currentKey {
			before := len(cells.pages)
			current, currentKey = cells.writable(key), key
			c.pages += len(cells.pages) - before
			if c.pages > MaxCells/pageCells {
				return errTooManyCells
			}
		}
		current.gids[indexOf(cell)] = gid
	}
	_, err := next()
	if err == nil {
		return fmt.Errorf("its data has more than the %d cells that %d×%d makes; save the map again from Tiled", size.X*size.Y, size.X, size.Y)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *cellFiller) check(gid GID) error {
	slot := &c.checked[uint8(gid^gid>>24)]
	if *slot == gid {
		return nil
	}
	if err := c.checkGID(gid); err != nil {
		return err
	}
	*slot, c.layer.Reach = gid, c.layer.Reach.Union(c.Reach(gid))
	return nil
}

func (r *reader) checkGID(gid GID) error {
	id := gid &^ Flags
	if id < r.ownGIDs && r.Tile(id) != nil {
		return nil
	}
	return fmt.Errorf("tile id %d is out of range: no tileset has it; check that the tilesets and their pictures are the ones that the map was made with", id)
}
