package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// paletted gives the picture in 256 colours, for a far smaller file.
func paletted(p *image.RGBA) *image.Paletted {
	counts := map[color.RGBA]int{}
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			counts[p.RGBAAt(x, y)]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B), cmp.Compare(a.A, b.A))
	})

	// Each turn adds the colour that the palette so far serves worst.
	palette := color.Palette{}
	gaps, indexOf := map[color.RGBA]int{}, map[color.RGBA]uint8{}
	for next := colors[0]; len(palette) < min(256, len(colors)); {
		added, worst := next, 0
		for _, c := range colors {
			if gap := colorGap(c, added); len(palette) == 0 || gap < gaps[c] {
				gaps[c], indexOf[c] = gap, uint8(len(palette))
			}
			if harm := gaps[c] * counts[c]; harm > worst {
				next, worst = c, harm
			}
		}
		palette = append(palette, added)
	}

	picture := image.NewPaletted(p.Rect, palette)
	for i := range picture.Pix {
		picture.Pix[i] = indexOf[p.RGBAAt(i%picture.Stride, i/picture.Stride)]
	}
	return picture
}

// colorGap is the square of the distance between two colours.
func colorGap(a, b color.RGBA) int {
	square := func(x, y uint8) int { return (int(x) - int(y)) * (int(x) - int(y)) }
	return square(a.R, b.R) + square(a.G, b.G) + square(a.B, b.B) + square(a.A, b.A)
}
