package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// textScene makes a BMFont of gilded digits, fine enough to be shown at half its size.
func textScene() {
	const size, base, lineHeight, depth = 112, 96, 116, 6
	parsed, err := opentype.Parse(gobolditalic.TTF)
	check(err)
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	check(err)

	page := image.NewRGBA(image.Rect(0, 0, 1024, lineHeight))
	gilt := image.NewRGBA(page.Rect)
	for y := range lineHeight {
		row := color.RGBA{0xff, uint8(0xff - y), uint8(max(0xd0-2*y, 0)), 0xff}
		draw.Draw(gilt, image.Rect(0, y, 1024, y+1), image.NewUniform(row), image.Point{}, draw.Src)
	}
	text := fmt.Appendf(nil, "info face=\"Score\" size=%d\ncommon lineHeight=%d base=%d pages=1\npage id=0 file=\"score.png\"\n", size, lineHeight, base)
	x := 0
	for _, r := range "0123456789," {
		area, mask, from, advance, _ := face.Glyph(fixed.P(0, base), r)
		place := area.Add(image.Pt(x-area.Min.X, 0))
		for down := depth; down > 0; down-- {
			draw.DrawMask(page, place.Add(image.Pt(0, down)), image.NewUniform(color.RGBA{0x9a, 0x45, 0x12, 0xff}), image.Point{}, mask, from, draw.Over)
		}
		draw.DrawMask(page, place, gilt, place.Min, mask, from, draw.Over)
		text = fmt.Appendf(text, "char id=%d x=%d y=0 width=%d height=%d xoffset=%d yoffset=0 xadvance=%d page=0\n", r, x, area.Dx(), lineHeight, area.Min.X, advance.Round())
		x += area.Dx() + 2
	}
	write("text/score.fnt", text)
	writePicture("text/score.png", page)
}
