package aseprite

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"io"
	"sort"
)

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	compressedCel
	tilemapCel
)

func (p *parser) readCel(r *reader) error {
	c := &Cel{Layer: r.uint16()}
	c.at = image.Pt(r.int16(), r.int16())
	c.opacity = r.uint8()
	kind := r.uint16()
	c.zIndex = r.int16()
	r.skip(5)
	if c.Layer >= len(p.Layers) || p.Layers[c.Layer].kind == groupLayer {
		return damaged("a cel is on layer %d, which is missing or a group", c.Layer)
	}
	layer := &p.Layers[c.Layer]

	var err error
	switch kind {
	case linkedCel:
		err = p.link(c, r.uint16())
	case rawCel, compressedCel:
		c.content = &content{size: r.size(), compressed: kind == compressedCel, bytesPerCell: p.bytesPerPixel}
		err = c.content.take(r.data)
	case tilemapCel:
		c.content, err = p.readTilemap(r, layer)
	default:
		err = damaged("its kind is %d", kind)
	}
	if err != nil {
		return fmt.Errorf("the cel of layer %q: %w", layer.Name, err)
	}
	frame := &p.Frames[len(p.Frames)-1]
	frame.Cels = append(frame.Cels, c)
	p.owners = []*UserData{&c.UserData}
	return nil
}

// link gives a cel the content and the user data of its layer's cel in an earlier frame.
func (p *parser) link(c *Cel, frame int) error {
	if frame < len(p.Frames)-1 {
		cels := p.Frames[frame].Cels
		at := sort.Search(len(cels), func(i int) bool { return cels[i].Layer >= c.Layer })
		if at < len(cels) && cels[at].Layer == c.Layer {
			c.content = cels[at].content
			c.UserData = cels[at].UserData
			return nil
		}
	}
	return damaged("it is linked to frame %d, which has no earlier cel", frame)
}

// take gives the content its bytes, if they can be enough for its size.
func (c *content) take(data []byte) error {
	// Deflate never packs more bytes than this into one.
	const bestRatio = 1032
	room := int64(len(data))
	if c.compressed {
		room *= bestRatio
	}
	switch cells := area(c.size); {
	case cells > MaxPixels:
		return fmt.Errorf("%d×%d is past the limit of %d pixels; make it smaller", c.size.X, c.size.Y, MaxPixels)
	case cells*int64(c.bytesPerCell) > room:
		return damaged("%d bytes cannot hold %d×%d pixels", len(data), c.size.X, c.size.Y)
	}
	c.data = data
	return nil
}

// unpack returns the cells, row by row. It never unpacks more than the size accounts for.
func (c *content) unpack(pace func()) ([]byte, error) {
	if !c.compressed {
		return c.data, nil
	}
	const piece = 16 << 10
	cells := make([]byte, int(area(c.size))*c.bytesPerCell)
	stream, err := zlib.NewReader(bytes.NewReader(c.data))
	for done := 0; err == nil && done < len(cells); done += piece {
		pace()
		_, err = io.ReadFull(stream, cells[done:min(done+piece, len(cells))])
	}
	if err != nil {
		return nil, damaged("its pixels cannot be unpacked (%v)", err)
	}
	// This read also checks the checksum, which some writers leave off.
	extra, err := stream.Read(make([]byte, 1))
	if extra > 0 || err == zlib.ErrChecksum { //nolint:errorlint // The reader returns it as it is.
		return nil, damaged("its pixels do not match their size of %d×%d or their checksum", c.size.X, c.size.Y)
	}
	return cells, nil
}

// bounds returns where the cel lies, within the canvas.
func (c *Cel) bounds(canvas image.Point) image.Rectangle {
	cell := image.Pt(1, 1)
	if c.content.tiles != nil {
		cell = c.content.tiles.tileSize
	}
	right := min(int64(c.at.X)+int64(c.content.size.X)*int64(cell.X), int64(canvas.X))
	bottom := min(int64(c.at.Y)+int64(c.content.size.Y)*int64(cell.Y), int64(canvas.Y))
	return image.Rectangle{Min: c.at, Max: image.Pt(int(right), int(bottom))}.Intersect(image.Rectangle{Max: canvas})
}
