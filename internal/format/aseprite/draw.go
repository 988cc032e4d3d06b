package aseprite

import (
	"fmt"
	"image"
)

// Options are the choices of a drawing.
type Options struct {
	// Layers are the indices of the layers to draw, as [File.Shown] takes them.
	Layers []int
	// Pace, if set, is called every few kilobytes of work.
	Pace func()
}

// Draw returns a frame, counted from 0, at the size of the canvas.
func (f *File) Draw(frame int, o Options) (*image.NRGBA, error) {
	if frame < 0 || frame >= len(f.Frames) {
		return nil, fmt.Errorf("there is no frame %d; choose one from 0 to %d", frame, len(f.Frames)-1)
	}
	plans := planner{File: f, shown: f.Shown(o.Layers...)}
	whole, err := plans.plan(frame)
	if err != nil {
		return nil, err
	}
	whole.bounds = image.Rectangle{Max: f.Size}
	return newPainter(f, o).frame(frame, whole)
}

// painter draws the frames of one file.
type painter struct {
	*File
	pace    func()
	palette *palette
	strips  map[*tileset][]byte
}

func newPainter(f *File, o Options) *painter {
	if o.Pace == nil {
		o.Pace = func() {}
	}
	return &painter{File: f, pace: o.Pace, strips: map[*tileset][]byte{}}
}

func (p *painter) frame(index int, whole *item) (*image.NRGBA, error) {
	p.palette = p.Frames[index].palette
	picture, err := p.group(whole)
	if err != nil {
		return nil, fmt.Errorf("frame %d: %w", index, err)
	}
	return picture, nil
}

func (p *painter) group(group *item) (*image.NRGBA, error) {
	picture := image.NewNRGBA(group.bounds)
	for _, member := range group.members {
		layer := &p.Layers[member.layer]
		if member.cel != nil {
			source, err := p.source(member.cel)
			if err != nil {
				return nil, fmt.Errorf("the cel of layer %q: %w", layer.Name, err)
			}
			p.lay(picture, member.bounds, source, layer.mode, times(layer.opacity, member.cel.opacity))
			continue
		}
		inner, err := p.group(member)
		if err != nil {
			return nil, err
		}
		source := func(x, y int) pixel { return pixel(inner.Pix[inner.PixOffset(x, y):]) }
		p.lay(picture, member.bounds, source, layer.mode, layer.opacity)
	}
	return picture, nil
}

// lay blends a source over a part of a picture.
func (p *painter) lay(picture *image.NRGBA, part image.Rectangle, source func(x, y int) pixel, mode blendMode, opacity int) {
	const rowsPerPace = 8
	// Grey has no hue, and Aseprite draws such a layer plainly.
	if p.bytesPerPixel == 2 && mode.wholeColor() {
		mode = normal
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		if y%rowsPerPace == 0 {
			p.pace()
		}
		row := picture.Pix[picture.PixOffset(part.Min.X, y):]
		for x := part.Min.X; x < part.Max.X; x++ {
			target := (*pixel)(row[4*(x-part.Min.X):])
			*target = mode.blend(*target, source(x, y), opacity)
		}
	}
}

// source returns a function that gives a cel's pixel at a place on the canvas.
func (p *painter) source(c *Cel) (func(x, y int) pixel, error) {
	grid := c.content
	opaque := p.Layers[c.Layer].background
	cells, err := grid.unpack(p.pace)
	if err != nil {
		return nil, err
	}
	if grid.tiles == nil {
		return func(x, y int) pixel { return p.pixel(cells, (y-c.at.Y)*grid.size.X+x-c.at.X, opaque) }, nil
	}
	strip, unpacked := p.strips[grid.tiles]
	if !unpacked {
		strip, err = grid.tiles.strip.unpack(p.pace)
		if err != nil {
			return nil, fmt.Errorf("tileset %q: %w", grid.tiles.name, err)
		}
		p.strips[grid.tiles] = strip
	}
	size := grid.tiles.tileSize
	return func(x, y int) pixel {
		x -= c.at.X
		y -= c.at.Y
		cell := reader{data: cells[(y/size.Y*grid.size.X+x/size.X)*grid.bytesPerCell:]}
		index := grid.pixelOf(uint32(cell.unsigned(grid.bytesPerCell)), x%size.X, y%size.Y)
		if index < 0 {
			return pixel{}
		}
		return p.pixel(strip, index, opaque)
	}, nil
}

// pixel returns a stored pixel as a colour. On an opaque layer no index stands for clear.
func (p *painter) pixel(pixels []byte, index int, opaque bool) pixel {
	stored := pixels[index*p.bytesPerPixel:]
	switch {
	case p.bytesPerPixel == 4:
		return pixel(stored)
	case p.bytesPerPixel == 2:
		return pixel{stored[0], stored[0], stored[0], stored[1]}
	case stored[0] == p.transparent && !opaque:
		return pixel{}
	}
	entry := p.palette[stored[0]]
	return pixel{entry.R, entry.G, entry.B, entry.A}
}
