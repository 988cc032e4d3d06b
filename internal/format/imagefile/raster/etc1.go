package raster

import (
	"encoding/binary"
	"errors"
	"image"
	"io"
)

const pkmHeaderLen = 16

// PKMSize reads the size of a PKM file, without the padding to whole blocks.
func PKMSize(data []byte) (image.Point, error) {
	if len(data) < pkmHeaderLen {
		return image.Point{}, io.ErrUnexpectedEOF
	}
	if binary.BigEndian.Uint16(data[6:]) != 0 {
		return image.Point{}, errors.New("ETC2 and EAC data are not supported; export the picture as ETC1 or PNG")
	}
	return pkmPoint(data[12:]), nil
}

func pkmPoint(data []byte) image.Point {
	return image.Pt(int(binary.BigEndian.Uint16(data)), int(binary.BigEndian.Uint16(data[2:])))
}

// PKM decodes the ETC1 blocks of a file that passed PKMSize.
func PKM(data []byte, pace func()) (image.Image, error) {
	padded, size := pkmPoint(data[8:]), pkmPoint(data[12:])
	return decodeETC1(data[pkmHeaderLen:], size, max(padded.X, size.X), pace)
}

func decodeETC1(data []byte, size image.Point, storedWidth int, pace func()) (*image.NRGBA, error) {
	across, down := (storedWidth+3)/4, (size.Y+3)/4
	if len(data) < across*down*8 {
		return nil, io.ErrUnexpectedEOF
	}
	img := newImage(size)
	for top := 0; top < size.Y; top += 4 {
		pace()
		for left := 0; left < size.X; left += 4 {
			block := binary.BigEndian.Uint64(data[(top/4*across+left/4)*8:])
			colors, stacked := etc1Colors(block), block>>32&1 != 0
			for y := range min(4, size.Y-top) {
				for x := range min(4, size.X-left) {
					half, bit := x/2, x*4+y
					if stacked {
						half = y / 2
					}
					setPixel(img, left+x, top+y, colors[half][block>>(15+bit)&2|block>>bit&1])
				}
			}
		}
	}
	return img, nil
}

var etc1Steps = [8][2]int{{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}}

// etc1Colors returns the four colours of each half of a block.
func etc1Colors(block uint64) (colors [2][4][4]byte) {
	differential := block>>33&1 != 0
	for half := range 2 {
		steps := etc1Steps[block>>(37-3*half)&7]
		for channel := range 3 {
			field := byte(block >> (56 - 8*channel))
			base := int(field>>(4-4*half)&15) * 17
			if differential {
				five := (int(field>>3) + half*int(int8(field<<5)>>5)) & 31
				base = five<<3 | five>>2
			}
			for i, step := range [4]int{steps[0], steps[1], -steps[0], -steps[1]} {
				colors[half][i][channel] = byte(min(max(base+step, 0), 255))
				colors[half][i][3] = 255
			}
		}
	}
	return colors
}
