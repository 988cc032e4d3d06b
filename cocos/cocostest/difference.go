package cocostest

import (
	"image"
	"image/color"
	"image/draw"
)

// What graphics drivers may do to a picture.
const (
	channelTolerance = 8    // of 255, on any pixel
	edgeShare        = 1e-3 // of the pixels may differ by more, on edges
	strayShare       = 2e-5 // and these anywhere
)

// difference is how two pictures of one size differ.
type difference struct {
	marked *image.RGBA // a dim copy of one, with the pixels that differ in red
	pixels int
	strays int // those that no shift of an edge explains
	bounds image.Rectangle
}

func (d difference) negligible() bool {
	all := float64(d.marked.Rect.Dx() * d.marked.Rect.Dy())
	return float64(d.pixels) <= edgeShare*all && float64(d.strays) <= strayShare*all
}

func compare(got *image.RGBA, golden image.Image) difference {
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, golden, golden.Bounds().Min, draw.Src)
	d := difference{marked: image.NewRGBA(got.Rect)}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			pixel, c := image.Rect(x, y, x+1, y+1), got.RGBAAt(x, y)
			if among(c, want, pixel) {
				d.marked.SetRGBA(x, y, color.RGBA{c.R / 4, c.G / 4, c.B / 4, 0xff})
				continue
			}
			d.marked.SetRGBA(x, y, color.RGBA{R: 0xff, A: 0xff})
			d.pixels++
			d.bounds = d.bounds.Union(pixel)
			if around := pixel.Inset(-1).Intersect(got.Rect); !among(c, want, around) || !among(want.RGBAAt(x, y), got, around) {
				d.strays++
			}
		}
	}
	return d
}

// among reports whether each channel of a color is in the range that an area has.
func among(c color.RGBA, picture *image.RGBA, area image.Rectangle) bool {
	for channel, value := range [...]uint8{c.R, c.G, c.B, c.A} {
		least, most := 255, 0
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				v := int(picture.Pix[picture.PixOffset(x, y)+channel])
				least, most = min(least, v), max(most, v)
			}
		}
		if int(value) < least-channelTolerance || int(value) > most+channelTolerance {
			return false
		}
	}
	return true
}
