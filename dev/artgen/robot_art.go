package main

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/gocos/gocos/cocos/geom"
)

// robotScale is the pixels of the atlas to a point.
const robotScale = 2

// livery is the colours of one of the robot's skins.
type livery struct {
	prefix                    string
	shell, shade, glow, scarf color.NRGBA
}

var (
	liveries = []livery{
		{"", color.NRGBA{0xee, 0xf1, 0xf6, 0xff}, color.NRGBA{0xa6, 0xb4, 0xd2, 0xff}, color.NRGBA{0x62, 0xe6, 0xe0, 0xff}, color.NRGBA{0xf0, 0x5a, 0x5a, 0xff}},
		{"gold/", color.NRGBA{0xff, 0xd1, 0x66, 0xff}, color.NRGBA{0xd9, 0x8a, 0x3a, 0xff}, color.NRGBA{0xff, 0x9d, 0xc8, 0xff}, color.NRGBA{0x6c, 0x8c, 0xff, 0xff}},
	}
	gunmetal = color.NRGBA{0x58, 0x63, 0x88, 0xff}
)

// robotPart is a picture. A limb lies along x, as its bone does.
type robotPart struct {
	name          string
	width, height float64
	// joint is the point that is placed on the bone.
	joint geom.Vec
	paint func(painting, livery)
}

// plate paints an outlined piece of shell, lit from above.
func plate(p painting, f figure, l livery) {
	height := float64(p.Rect.Dy()) / p.pixelsPerUnit
	p.fill(f.grown(1.6), ink)
	p.shade(f, func(at geom.Vec) color.NRGBA { return mix(l.shell, l.shade, 2*at.Y/height-0.8) })
}

func outlined(p painting, f figure, c color.NRGBA) {
	p.fill(f.grown(1.6), ink)
	p.fill(f, c)
}

var robotParts = []robotPart{
	{"head", 68, 58, geom.V(31, 54), func(p painting, l livery) {
		plate(p, box(34, 29, 62, 52, 21), l)
		p.fill(box(43, 29, 38, 28, 13), ink)
		p.fill(stroke(33, 19.5, 46, 19.5, 2), color.NRGBA{0xff, 0xff, 0xff, 0x30})
		outlined(p, disc(13, 31, 6), l.scarf)
		p.fill(disc(11.5, 29, 1.6), paper)
	}},
	{"eyes", 26, 16, geom.V(13, 8), func(p painting, l livery) {
		p.fill(box(6, 8, 6, 12, 3).with(box(20, 8, 6, 12, 3)), l.glow)
	}},
	{"antenna", 14, 28, geom.V(7, 27), func(p painting, l livery) {
		outlined(p, stroke(7, 10, 7, 30, 2), gunmetal)
		outlined(p, disc(7, 7, 4.5), l.glow)
	}},
	{"body", 54, 68, geom.V(27, 58), func(p painting, l livery) {
		outlined(p, box(27, 56, 30, 18, 8), gunmetal)
		plate(p, box(27, 29, 46, 48, 17), l)
		outlined(p, disc(39, 33, 4), l.glow)
		outlined(p, box(28, 8, 38, 11, 5.5), l.scarf)
	}},
	{"pack", 50, 46, geom.V(46, 22), func(p painting, l livery) {
		outlined(p, box(34, 22, 26, 38, 7), gunmetal)
		outlined(p, box(22, 38, 38, 7, 3.5), l.shade)
	}},
	{"scarf", 64, 14, geom.V(64, 7), func(p painting, l livery) {
		outlined(p, box(36, 7, 66, 9, 4), l.scarf)
		p.fill(box(10, 7, 3, 9, 0).with(box(16, 7, 3, 9, 0)), paper)
	}},
	{"thigh", 56, 22, geom.V(10, 11), func(p painting, _ livery) { outlined(p, stroke(10, 11, 46, 11, 13), gunmetal) }},
	{"shin", 56, 24, geom.V(11, 12), func(p painting, l livery) {
		plate(p, stroke(11, 12, 43, 12, 17), l)
		p.fill(disc(11, 12, 3.5), gunmetal)
	}},
	{"foot", 40, 22, geom.V(13, 8), func(p painting, l livery) {
		shoe := box(20, 16, 34, 24, 11).within(box(20, 9, 40, 20, 0))
		outlined(p, shoe, l.scarf)
		p.fill(shoe.within(box(20, 19, 40, 6, 0)), paper)
	}},
	{"arm", 44, 22, geom.V(11, 11), func(p painting, l livery) {
		outlined(p, stroke(11, 11, 36, 11, 9), gunmetal)
		plate(p, disc(11, 11, 8.5), l)
	}},
	{"hand", 44, 20, geom.V(9, 10), func(p painting, l livery) {
		outlined(p, disc(33, 10, 7), gunmetal)
		plate(p, stroke(9, 10, 22, 10, 13), l)
	}},
	{"torch", 56, 26, geom.V(10, 13), func(p painting, l livery) {
		outlined(p, disc(46, 13, 7), l.glow)
		plate(p, stroke(10, 13, 32, 13, 15), l)
		outlined(p, box(41, 13, 10, 20, 3), gunmetal)
		p.fill(stroke(16, 13, 27, 13, 3), l.scarf)
	}},
}

// robotAtlas paints every part in every livery, in rows.
func robotAtlas() (picture *image.RGBA, regions []record) {
	const width, height, gap = 512, 512, 2
	picture = image.NewRGBA(image.Rect(0, 0, width, height))
	var next image.Point
	bottom := 0
	for _, part := range robotParts {
		for _, l := range liveries {
			p := newPainting(part.width, part.height, robotScale)
			part.paint(p, l)
			if next.X+p.Rect.Dx() > width {
				next = image.Pt(0, bottom+gap)
			}
			place := p.Rect.Add(next)
			draw.Draw(picture, place, p, image.Point{}, draw.Src)
			regions = append(regions, record{"name": l.prefix + part.name, "x": next.X, "y": next.Y, "width": place.Dx(), "height": place.Dy()})
			next.X, bottom = place.Max.X+gap, max(bottom, place.Max.Y)
		}
	}
	return picture, regions
}
