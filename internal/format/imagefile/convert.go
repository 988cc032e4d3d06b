package imagefile

import (
	"image"
	"image/color"
	"image/draw"
)

// bandRows is how many rows are converted between calls of Pace.
const bandRows = 16

// toRGBA places src, whose pixels it may take over, on a canvas. Only the first frame
// of a GIF can be smaller than its canvas.
func toRGBA(src image.Image, canvas image.Rectangle, o Options) *image.RGBA {
	multiply := premultiply
	if o.Premultiplied {
		multiply = func([]byte) {}
	}
	var dst *image.RGBA
	// Package draw has its own fast paths for YCbCr, grey and CMYK.
	convert := func(band image.Rectangle) { draw.Draw(dst, band, src, band.Min, draw.Src) }
	switch src := src.(type) {
	case *image.RGBA:
		if src.Rect == canvas && src.Stride == 4*canvas.Dx() {
			return src
		}
	case *image.NRGBA:
		if src.Rect == canvas && src.Stride == 4*canvas.Dx() {
			dst = &image.RGBA{Pix: src.Pix, Stride: src.Stride, Rect: canvas}
			convert = func(band image.Rectangle) { multiply(rows(dst, band)) }
		}
	case *image.NRGBA64:
		convert = func(band image.Rectangle) {
			out, in := rows(dst, band), src.Pix[band.Min.Y*src.Stride:]
			for i := range out {
				out[i] = in[2*i]
			}
			multiply(out)
		}
	case *image.Paletted:
		var table [256][4]byte
		for i, c := range src.Palette[:min(len(src.Palette), len(table))] {
			straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
			table[i] = [4]byte{straight.R, straight.G, straight.B, straight.A}
			multiply(table[i][:])
		}
		convert = func(band image.Rectangle) {
			band = band.Intersect(src.Rect)
			for y := band.Min.Y; y < band.Max.Y; y++ {
				out := dst.Pix[dst.PixOffset(band.Min.X, y):]
				for x, index := range src.Pix[src.PixOffset(band.Min.X, y):][:band.Dx()] {
					*(*[4]byte)(out[4*x:]) = table[index]
				}
			}
		}
	}
	if dst == nil {
		dst = image.NewRGBA(canvas)
	}
	for y := 0; y < canvas.Dy(); y += bandRows {
		o.Pace()
		convert(image.Rect(0, y, canvas.Dx(), min(y+bandRows, canvas.Dy())))
	}
	return dst
}

func rows(img *image.RGBA, band image.Rectangle) []byte {
	return img.Pix[band.Min.Y*img.Stride : band.Max.Y*img.Stride]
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
