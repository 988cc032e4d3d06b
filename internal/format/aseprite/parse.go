package aseprite

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	headerLength      = 128
	frameHeaderLength = 16
	chunkHeaderLength = 6
	fileMagic         = 0xa5e0
	frameMagic        = 0xf1fa
)

// The flags of the header.
const (
	hasLayerOpacity = 1
	hasGroupBlend   = 2
)

var errCut = errors.New("it is cut short; copy or save the file again")

// damaged describes a value that Aseprite would never write.
func damaged(format string, args ...any) error {
	return fmt.Errorf(format+"; the file is damaged, so save it again", args...)
}

// parser holds what one chunk leaves for the next.
type parser struct {
	*File
	readOther     chunkReader // for what does not change the pixels
	flags         uint32
	speed         int // the milliseconds of a frame that gives none
	frameCount    int
	palette       *palette
	ownsPalette   bool // no earlier frame shares it
	hasNewPalette bool
	members       []int       // how many layers each open group has so far, from the outermost
	owners        []*UserData // whom the next chunks of user data belong to
	tilesetPixels int64
}

// readHeader leaves r at the first frame.
func (p *parser) readHeader(r *reader) error {
	if !Is(r.data) {
		return errors.New("it is not an Aseprite file; save it from Aseprite as .aseprite")
	}
	header := reader{data: r.bytes(headerLength)}
	if r.short {
		return errCut
	}
	header.skip(6)
	p.frameCount = header.uint16()
	p.Size = header.size()
	depth := header.uint16()
	p.bytesPerPixel = depth / 8
	p.flags = header.uint32()
	p.groupsApart = p.flags&hasGroupBlend != 0
	p.speed = header.uint16()
	header.skip(8)
	p.transparent = uint8(header.uint8())
	switch {
	case depth != 8 && depth != 16 && depth != 32:
		return damaged("it gives %d bits to a pixel", depth)
	case p.frameCount == 0 || area(p.Size) == 0:
		return damaged("it gives %d frames of %d×%d pixels", p.frameCount, p.Size.X, p.Size.Y)
	case max(p.Size.X, p.Size.Y) > MaxSide || area(p.Size) > MaxPixels:
		return fmt.Errorf("a canvas of %d×%d is past the limit of %d pixels a side and %d in all; make it smaller", p.Size.X, p.Size.Y, MaxSide, MaxPixels)
	}
	return nil
}

// Size returns the size of the canvas, from the header alone.
func Size(data []byte) (image.Point, error) {
	p := parser{File: new(File)}
	err := p.readHeader(&reader{data: data})
	return p.Size, err
}

// Parse reads a file, whose bytes the caller must not change afterwards.
func Parse(data []byte) (*File, error) { return parse(data, (*parser).readAnnotation) }

// FirstFrame returns the first frame of a file, at the size of the canvas. See [Options] for pace.
func FirstFrame(data []byte, pace func()) (*image.NRGBA, error) {
	file, err := parse(data, func(*parser, int, *reader) string { return "" })
	if err != nil {
		return nil, err
	}
	return file.Draw(0, Options{Pace: pace})
}

// chunkReader reads a chunk if it knows its kind, and returns the name of the part for errors.
type chunkReader func(p *parser, kind int, r *reader) (part string)

func parse(data []byte, readOther chunkReader) (*File, error) {
	p := &parser{File: &File{length: len(data), tilesets: map[uint32]*tileset{}}, palette: new(palette), readOther: readOther}
	r := &reader{data: data}
	if err := p.readHeader(r); err != nil {
		return nil, fmt.Errorf("the header: %w", err)
	}
	p.owners = []*UserData{&p.UserData}
	for i := range p.frameCount {
		if err := p.readFrame(r); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return p.File, nil
}

func (p *parser) readFrame(file *reader) error {
	length := file.count()
	magic := file.uint16()
	chunks := file.uint16()
	milliseconds := file.uint16()
	file.skip(2)
	if more := file.count(); more != 0 {
		chunks = more
	}
	if !file.short && (magic != frameMagic || length < frameHeaderLength) {
		return damaged("it does not start as a frame does")
	}
	r := reader{data: file.bytes(length - frameHeaderLength)}
	if file.short {
		return errCut
	}
	if milliseconds == 0 {
		milliseconds = p.speed
	}
	p.Frames = append(p.Frames, Frame{Milliseconds: milliseconds})
	for i := range chunks {
		length := r.count()
		kind := r.uint16()
		chunk := reader{data: r.bytes(length - chunkHeaderLength)}
		if r.short {
			return damaged("chunk %d of %d does not fit in it", i+1, chunks)
		}
		if err := p.readChunk(kind, &chunk); err != nil {
			return err
		}
	}
	return p.endFrame()
}

func (p *parser) endFrame() error {
	frame := &p.Frames[len(p.Frames)-1]
	frame.palette = p.palette
	p.ownsPalette = false
	cels := frame.Cels
	slices.SortFunc(cels, func(a, b *Cel) int { return a.Layer - b.Layer })
	for i := 1; i < len(cels); i++ {
		if cels[i].Layer == cels[i-1].Layer {
			return damaged("layer %q has two cels", p.Layers[cels[i].Layer].Name)
		}
	}
	return nil
}

func (p *parser) readChunk(kind int, r *reader) error {
	var part string
	var err error
	switch kind {
	case 0x0004, 0x0011:
		part = "the palette"
		p.readOldPalette(r, kind == 0x0011)
	case 0x2004:
		part = "a layer"
		err = p.readLayer(r)
	case 0x2005:
		part = "a cel"
		err = p.readCel(r)
	case 0x2019:
		part = "the palette"
		p.readPalette(r)
	case 0x2023:
		part = "a tileset"
		err = p.readTileset(r)
	default:
		part = p.readOther(p, kind, r)
	}
	if r.short {
		return damaged("the chunk of %s ends too soon", part)
	}
	return err
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
