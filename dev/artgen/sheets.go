package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

func sheetsScene() {
	mascotSheet()
	var coins []painting
	for i := range 8 {
		coins = append(coins, spinningCoin(math.Cos(float64(i)*math.Pi/8)))
	}
	writePicture("sheets/coin.png", strip(coins))
	writePicture("sheets/bubble.9.png", speechBubble())
}

// strip lays pictures of one size side by side.
func strip(cells []painting) *image.RGBA {
	size := cells[0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*len(cells), size.Y))
	for i, cell := range cells {
		draw.Draw(sheet, cell.Rect.Add(image.Pt(i*size.X, 0)), cell, image.Point{}, draw.Src)
	}
	return sheet
}

// mascotSheet writes a walk and a blink in the format of Aseprite.
func mascotSheet() {
	const side = 96
	var cells []painting
	var frames []string
	add := func(s pose, milliseconds int) {
		frames = append(frames, fmt.Sprintf(`  {"filename": "coco %d", "frame": {"x": %d, "y": 0, "w": %d, "h": %[3]d}, "duration": %d}`,
			len(cells), side*len(cells), side, milliseconds))
		cells = append(cells, posed(side/64.0, s))
	}
	for i := range 6 {
		sin, cos := geom.SinCos(60 * float64(i))
		add(pose{step: geom.V(-6*cos, 4*sin), droop: 4 * math.Abs(sin)}, 90)
	}
	add(pose{}, 700)
	add(pose{blink: 0.5}, 60)
	add(pose{blink: 1, droop: 2}, 120)

	writePicture("sheets/coco.png", strip(cells))
	write("sheets/coco.json", []byte(`{"frames": [
`+strings.Join(frames, ",\n")+`
], "meta": {"image": "coco.png", "frameTags": [
  {"name": "walk", "from": 0, "to": 5, "direction": "forward"},
  {"name": "blink", "from": 6, "to": 8, "direction": "pingpong"}
]}}
`))
}

// spinningCoin paints a coin that shows a share of its width.
func spinningCoin(share float64) painting {
	width := max(math.Abs(share), 0.15)
	turned := func(f figure) figure {
		return func(p geom.Vec) float64 { return f(geom.V(24+(p.X-24)/width, p.Y)) * math.Sqrt(width) }
	}
	p := newPainting(48, 48, 1)
	p.fill(turned(disc(24, 24, 22)), color.NRGBA{0xd9, 0x92, 0x22, 0xff})
	p.fill(turned(disc(24, 24, 18)), color.NRGBA{0xff, 0xd1, 0x66, 0xff})
	p.fill(turned(petals(24, 24, 9, 5, 0.3)), color.NRGBA{0xd9, 0x92, 0x22, 0xff})
	return p
}

// speechBubble paints a nine-patch, with the marks of its stretching parts round it.
func speechBubble() painting {
	p := newPainting(66, 66, 1)
	body := box(33, 27, 58, 46, 14).with(stroke(22, 44, 15, 59, 7))
	p.fill(body.grown(2), ink)
	p.fill(body, paper)
	for i := range 6 {
		p.Set(36+i, 0, color.Black)
		p.Set(0, 22+i, color.Black)
	}
	return p
}
