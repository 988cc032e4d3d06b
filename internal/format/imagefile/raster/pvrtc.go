package raster

import (
	"fmt"
	"image"
	"io"
)

// pvrtc is a grid of blocks that wraps round at its edges. Each block has two colours,
// which blend with those of its neighbours, and for each pixel a weight between the two.
type pvrtc struct {
	blocks       []pvrtcBlock
	across, down int // in blocks, each a power of two
	blockWidth   int // 8 at two bits a pixel, 4 at four
}

type pvrtcBlock struct {
	colors  [2][4]uint8 // five bits a colour channel and four of alpha
	weights uint32
	altMode bool // punch-through at four bits a pixel, a chequerboard at two
}

const pvrtcBlockHeight = 4

var pvrtcEighths = [4]int{0, 3, 5, 8}

func decodePVRTC(data []byte, size image.Point, blockWidth int, alpha bool, pace func()) (*image.NRGBA, error) {
	if size.X&(size.X-1) != 0 || size.Y&(size.Y-1) != 0 {
		return nil, fmt.Errorf("PVRTC needs sides that are powers of two, not %dx%d; export the picture again", size.X, size.Y)
	}
	p := pvrtc{across: max(size.X/blockWidth, 2), down: max(size.Y/pvrtcBlockHeight, 2), blockWidth: blockWidth}
	if len(data) < p.across*p.down*8 {
		return nil, io.ErrUnexpectedEOF
	}
	p.blocks = make([]pvrtcBlock, p.across*p.down)
	for i := range p.blocks {
		word := le.Uint64(data[8*p.storedIndex(i%p.across, i/p.across):])
		p.blocks[i] = pvrtcBlock{
			colors:  [2][4]uint8{pvrtcColor(uint16(word>>32), 1), pvrtcColor(uint16(word>>48), 0)},
			weights: uint32(word),
			altMode: word>>32&1 != 0,
		}
	}
	img := newImage(size)
	for y := range size.Y {
		pace()
		for x := range size.X {
			c := p.pixel(x, y)
			if !alpha {
				c[3] = 255
			}
			setPixel(img, x, y, c)
		}
	}
	return img, nil
}

// storedIndex interleaves the bits of a block's position, as far as the shorter side goes.
func (p *pvrtc) storedIndex(x, y int) int {
	index, shift := 0, 0
	for side := min(p.across, p.down); side > 1; side /= 2 {
		index |= (y&1 | x&1<<1) << shift
		x, y, shift = x>>1, y>>1, shift+2
	}
	return index | (x|y)<<shift
}

// pvrtcColor unpacks a colour whose blue has given up spare low bits.
func pvrtcColor(c uint16, spare int) [4]uint8 {
	five := func(shift, width int) uint8 {
		v := uint8(c>>shift&(1<<width-1)) << (5 - width)
		return v | v>>width
	}
	if c&0x8000 != 0 {
		return [4]uint8{five(10, 5), five(5, 5), five(spare, 5-spare), 15}
	}
	return [4]uint8{five(8, 4), five(4, 4), five(spare, 4-spare), uint8(c >> 12 & 7 << 1)}
}

// block returns the block that holds a pixel.
func (p *pvrtc) block(x, y int) *pvrtcBlock {
	column := x >> 2
	if p.blockWidth == 8 {
		column = x >> 3
	}
	return &p.blocks[y>>2&(p.down-1)*p.across+column&(p.across-1)]
}

func (p *pvrtc) pixel(x, y int) (c [4]byte) {
	// Colours stand at the centres of blocks. The four shares add up to 32.
	left, top := x-p.blockWidth/2, y-pvrtcBlockHeight/2
	right, bottom := left+p.blockWidth, top+pvrtcBlockHeight
	fx, fy := left&(p.blockWidth-1), top&3
	if p.blockWidth == 4 {
		fx *= 2
	}
	a, b, d, e := p.block(left, top), p.block(right, top), p.block(left, bottom), p.block(right, bottom)
	weight, punched := p.weight(x, y)
	for channel := range c {
		sum := 0
		for i, share := range [2]int{8 - weight, weight} {
			v := (int(a.colors[i][channel])*(8-fx)+int(b.colors[i][channel])*fx)*(4-fy) +
				(int(d.colors[i][channel])*(8-fx)+int(e.colors[i][channel])*fx)*fy
			if channel == 3 {
				sum += share * (v>>1 + v>>5)
			} else {
				sum += share * (v>>2 + v>>7)
			}
		}
		c[channel] = byte(sum / 8)
	}
	if punched {
		c[3] = 0
	}
	return c
}

// weight returns the second colour's share of a pixel in eighths, and whether the
// pixel is punched out.
func (p *pvrtc) weight(x, y int) (eighths int, punched bool) {
	b := p.block(x, y)
	if p.blockWidth == 4 {
		code := b.weights >> (y&3*8 + x&3*2) & 3
		if b.altMode {
			return [4]int{0, 4, 4, 8}[code], code == 2
		}
		return pvrtcEighths[code], false
	}
	if !b.altMode || (x^y)&1 == 0 {
		return p.storedWeight(x, y), false
	}
	const oneWayFlag, verticalFlag = 1, 1 << 20
	horizontal := p.storedWeight(x-1, y) + p.storedWeight(x+1, y)
	vertical := p.storedWeight(x, y-1) + p.storedWeight(x, y+1)
	switch {
	case b.weights&oneWayFlag == 0:
		return (horizontal + vertical + 2) / 4, false
	case b.weights&verticalFlag != 0:
		return (vertical + 1) / 2, false
	}
	return (horizontal + 1) / 2, false
}

// storedWeight returns a weight that a block of two bits a pixel holds itself.
func (p *pvrtc) storedWeight(x, y int) int {
	b, bit := p.block(x, y), y&3*8+x&7
	if !b.altMode {
		return int(b.weights>>bit&1) * 8
	}
	bit &^= 1
	code := b.weights >> bit & 3
	if bit == 0 || bit == 20 && b.weights&1 != 0 { // its low bit serves as a flag
		code = code >> 1 * 3
	}
	return pvrtcEighths[code]
}
