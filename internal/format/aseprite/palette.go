package aseprite

import "image/color"

// editPalette returns the palette of the frame being read, apart from that of earlier frames.
func (p *parser) editPalette() *palette {
	if !p.ownsPalette {
		p.palette = new(*p.palette)
		p.ownsPalette = true
	}
	if len(p.Frames) == 1 {
		p.owners = []*UserData{&p.UserData}
	}
	return p.palette
}

func (p *parser) readPalette(r *reader) {
	const hasName = 1
	p.hasNewPalette = true
	colors := p.editPalette()
	r.skip(4)
	first := r.count()
	last := r.count()
	r.skip(8)
	// A palette may be longer, but a pixel is one byte.
	for i := first; i <= min(last, len(colors)-1); i++ {
		flags := r.uint16()
		colors[i] = r.color()
		if flags&hasName != 0 {
			r.text()
		}
	}
}

// readOldPalette reads the form with no alpha, which Aseprite still writes for opaque palettes.
func (p *parser) readOldPalette(r *reader, sixBits bool) {
	if p.hasNewPalette {
		return
	}
	colors := p.editPalette()
	channel := func() uint8 {
		value := uint8(r.uint8())
		if sixBits {
			return value<<2 | value>>4
		}
		return value
	}
	index := 0
	for packets := r.uint16(); packets > 0 && !r.short; packets-- {
		index += r.uint8()
		count := r.uint8()
		if count == 0 {
			count = 256
		}
		for range count {
			entry := color.NRGBA{R: channel(), G: channel(), B: channel(), A: 255}
			if index < len(colors) {
				colors[index] = entry
			}
			index++
		}
	}
}
