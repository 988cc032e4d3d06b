package main

import (
	"fmt"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

func helloScene() {
	for suffix, scale := range map[string]float64{"": 1, "@2x": 2} {
		writePicture("hello/close"+suffix+".png", closeButton(color.NRGBA{0xe8, 0x5d, 0x5d, 0xff}, scale))
		writePicture("hello/close-pressed"+suffix+".png", closeButton(color.NRGBA{0xa8, 0x36, 0x3c, 0xff}, scale))
	}
	for i := range 64 {
		writePicture(fmt.Sprintf("hello/small-%02d.png", i), badge(i))
	}
	for i, large := range []struct {
		name string
		side float64
	}{{"dawn.png", 2048}, {"noon.jpg", 1024}, {"dusk.png", 1024}, {"night.jpg", 1024}, {"mist.jpg", 512}} {
		writePicture("hello/"+large.name, landscape(i, large.side))
	}
}

func closeButton(face color.NRGBA, scale float64) painting {
	p := newPainting(44, 44, scale)
	p.fill(disc(22, 22, 21), paper)
	p.fill(disc(22, 22, 18.5), face)
	p.fill(stroke(15, 15, 29, 29, 4.5).with(stroke(29, 15, 15, 29, 4.5)), paper)
	return p
}

// badge paints one of 64 tiles, no two alike.
func badge(i int) painting {
	column, row := i%16, i/16
	face := hue(float64(column)/16, 0.75-0.12*float64(row), 0.72+0.09*float64(row))
	p := newPainting(32, 32, 1)
	p.fill(box(16, 16, 30, 30, 7), face)
	p.fill(petals(16, 16, 8.5, 4+row, 0.25), paper)
	p.fill(disc(16, 16, 3.5), mix(face, ink, 0.3))
	return p
}

// landscape paints hills under one of five skies, in flat bands that keep the file small.
func landscape(i int, side float64) painting {
	sky := [][2]color.NRGBA{
		{{0x7d, 0x8c, 0xe0, 0xff}, {0xff, 0xc9, 0xa1, 0xff}},
		{{0x3d, 0x9b, 0xf0, 0xff}, {0xc8, 0xf0, 0xff, 0xff}},
		{{0x5a, 0x2e, 0x7d, 0xff}, {0xff, 0x8a, 0x4c, 0xff}},
		{{0x0c, 0x12, 0x38, 0xff}, {0x35, 0x52, 0x9b, 0xff}},
		{{0x6f, 0xa8, 0xa0, 0xff}, {0xe6, 0xf2, 0xdf, 0xff}},
	}[i]
	p := newPainting(1, 1, side)
	p.shade(everywhere, func(at geom.Vec) color.NRGBA { return mix(sky[0], sky[1], at.Y/0.65) })
	p.fill(disc(0.2+0.15*float64(i), 0.22+0.05*math.Pow(float64(i-2), 2), 0.11), mix(sky[1], paper, 0.8))
	for ridge := range 3 {
		depth := float64(ridge)
		p.fill(func(at geom.Vec) float64 {
			return 0.58 + 0.13*depth + 0.05*math.Sin(at.X*(7-depth)+float64(2*i)+2*depth) - at.Y
		}, mix(mix(sky[0], color.NRGBA{0x3f, 0xa0, 0x6a, 0xff}, 0.45), ink, 0.15+0.25*depth))
	}
	return p
}
