package main

import (
	"image"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

var (
	ink   = color.NRGBA{0x1b, 0x20, 0x33, 0xff}
	paper = color.NRGBA{0xf7, 0xf4, 0xea, 0xff}
)

// figure gives the distance from a point to its outline, negative inside.
type figure func(p geom.Vec) float64

// painting is a picture painted in units of its own, y down, whatever its pixels.
type painting struct {
	*image.RGBA
	pixelsPerUnit float64
}

func newPainting(width, height, pixelsPerUnit float64) painting {
	return painting{image.NewRGBA(image.Rect(0, 0, int(width*pixelsPerUnit), int(height*pixelsPerUnit))), pixelsPerUnit}
}

// fill paints a figure in one colour, with a smooth edge.
func (p painting) fill(f figure, c color.NRGBA) {
	p.shade(f, func(geom.Vec) color.NRGBA { return c })
}

// shade paints a figure in a colour that varies.
func (p painting) shade(f figure, colorAt func(geom.Vec) color.NRGBA) {
	for y := range p.Rect.Dy() {
		for x := 0; x < p.Rect.Dx(); x++ {
			at := geom.V(float64(x)+0.5, float64(y)+0.5).Mul(1 / p.pixelsPerUnit)
			cover := min(0.5-f(at)*p.pixelsPerUnit, 1)
			if cover <= 0 {
				x += int(-cover / 4) // a part of the way to the figure, as some overstate their distance
				continue
			}
			c, pixel := colorAt(at), p.Pix[p.PixOffset(x, y):]
			for i, channel := range [4]uint8{c.R, c.G, c.B, 0xff} {
				pixel[i] = blend(pixel[i], channel, cover*float64(c.A)/0xff)
			}
		}
	}
}

func blend(a, b uint8, t float64) uint8 {
	return uint8(math.Round(geom.Lerp(float64(a), float64(b), t)))
}

func mix(a, b color.NRGBA, t float64) color.NRGBA {
	t = min(max(t, 0), 1)
	return color.NRGBA{blend(a.R, b.R, t), blend(a.G, b.G, t), blend(a.B, b.B, t), blend(a.A, b.A, t)}
}

// hue returns a colour of the wheel, where turns goes round once from 0 to 1.
func hue(turns, saturation, value float64) color.NRGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+turns*6, 6)
		return uint8(math.Round(0xff * value * (1 - saturation*min(max(min(k, 4-k), 0), 1))))
	}
	return color.NRGBA{channel(5), channel(3), channel(1), 0xff}
}

func everywhere(geom.Vec) float64 { return -1 }

func disc(x, y, radius float64) figure {
	return func(p geom.Vec) float64 { return p.Dist(geom.V(x, y)) - radius }
}

// box is a rectangle round a centre, with rounded corners.
func box(x, y, width, height, radius float64) figure {
	return func(p geom.Vec) float64 {
		dx, dy := math.Abs(p.X-x)-width/2+radius, math.Abs(p.Y-y)-height/2+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

// stroke is a line with round ends.
func stroke(x0, y0, x1, y1, width float64) figure {
	from, along := geom.V(x0, y0), geom.V(x1-x0, y1-y0)
	return func(p geom.Vec) float64 {
		t := min(max(p.Sub(from).Dot(along)/along.Dot(along), 0), 1)
		return p.Dist(from.Add(along.Mul(t))) - width/2
	}
}

// petals is a flower round a centre, whose petals reach in and out by a share of its radius.
func petals(x, y, radius float64, count int, depth float64) figure {
	return func(p geom.Vec) float64 {
		d := p.Sub(geom.V(x, y))
		return d.Len() - radius*(1+depth*math.Cos(float64(count)*math.Atan2(d.X, -d.Y)))
	}
}

func (f figure) grown(by float64) figure { return func(p geom.Vec) float64 { return f(p) - by } }

func (f figure) within(g figure) figure { return func(p geom.Vec) float64 { return max(f(p), g(p)) } }

func (f figure) with(g figure) figure { return func(p geom.Vec) float64 { return min(f(p), g(p)) } }
