package imagefile

import (
	"image"
	"image/color"
	"image/draw"
)

// bandRows is how many rows are converted between calls of pace.
const bandRows = 16

// premultiplied converts src, whose pixels it may take over.
func premultiplied(src image.Image, pace func()) *image.RGBA {
	bounds := src.Bounds()
	rect := image.Rectangle{Max: bounds.Size()}
	var dst *image.RGBA
	var convert func(band image.Rectangle)
	switch src := src.(type) {
	case *image.RGBA:
		if src.Rect == rect && src.Stride == 4*rect.Dx() {
			return src
		}
	case *image.NRGBA:
		if src.Rect == rect && src.Stride == 4*rect.Dx() {
			dst = &image.RGBA{Pix: src.Pix, Stride: src.Stride, Rect: rect}
			convert = func(band image.Rectangle) { premultiply(rows(dst, band)) }
		}
	case *image.Paletted:
		var table [256][4]byte
		for i, c := range src.Palette[:min(len(src.Palette), len(table))] {
			table[i] = paletteEntry(c)
		}
		convert = func(band image.Rectangle) {
			for y := band.Min.Y; y < band.Max.Y; y++ {
				out := dst.Pix[y*dst.Stride:]
				for x, index := range src.Pix[y*src.Stride:][:rect.Dx()] {
					*(*[4]byte)(out[4*x:]) = table[index]
				}
			}
		}
	}
	if dst == nil {
		dst = image.NewRGBA(rect)
	}
	if convert == nil {
		// Package draw has its own fast paths for YCbCr, grey and CMYK.
		convert = func(band image.Rectangle) { draw.Draw(dst, band, src, bounds.Min.Add(band.Min), draw.Src) }
	}
	for y := 0; y < rect.Dy(); y += bandRows {
		pace()
		convert(image.Rect(0, y, rect.Dx(), min(y+bandRows, rect.Dy())))
	}
	return dst
}

func rows(img *image.RGBA, band image.Rectangle) []byte {
	return img.Pix[band.Min.Y*img.Stride : band.Max.Y*img.Stride]
}

func paletteEntry(c color.Color) [4]byte {
	straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	entry := [4]byte{straight.R, straight.G, straight.B, straight.A}
	premultiply(entry[:])
	return entry
}

// premultiply scales RGBA pixels by their alpha, in place, to the nearest value.
func premultiply(pix []byte) {
	for ; len(pix) >= 4; pix = pix[4:] {
		if a := pix[3]; a != 255 {
			pix[0], pix[1], pix[2] = scale(pix[0], a), scale(pix[1], a), scale(pix[2], a)
		}
	}
}

func scale(value, alpha byte) byte {
	t := uint32(value)*uint32(alpha) + 128
	return byte((t + t>>8) >> 8)
}
