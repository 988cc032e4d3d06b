package gallery

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/portable"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
)

// drawLawn draws mown stripes, with a few daisies.
func drawLawn() *shape.Drawing {
	d, random := shape.NewDrawing(), rand.New(rand.NewPCG(5, 6))
	d.RoundedRect(gardenArea.Inset(-4), 8, shape.Style{Fill: opaque(0x2f6b45)})
	const stripes = 16
	for i := range stripes {
		stripe := geom.R(gardenArea.At(float64(i)/stripes, 0).X, gardenArea.Y, gardenArea.W/stripes, gardenArea.H)
		d.Rect(stripe, shape.Style{Fill: opaque([...]uint32{0xb5d98b, 0xadd383}[i%2])})
	}
	for range 36 {
		at := gardenArea.Inset(8).At(random.Float64(), random.Float64())
		for petal := range 5 {
			d.Circle(at.Add(geom.V(2.4, 0).Rotate(72*float64(petal))), 1.6, shape.Style{Fill: opaque(0xeef7dd)})
		}
		d.Circle(at, 1.3, shape.Style{Fill: gold})
	}
	return d
}

// drawHedges draws a bush in each blocked cell: first all the shade, and then all the leaves.
func drawHedges(d *shape.Drawing, grid *nav.Grid) {
	d.Clear()
	for _, layer := range [...]struct {
		offset geom.Vec
		radius float64
		rgb    uint32
	}{{geom.V(0.5, -1.5), 10, 0x24573a}, {geom.V(0, 0.5), 9, 0x3a8551}, {geom.V(-2, 3), 4, 0x52a063}} {
		style := shape.Style{Fill: opaque(layer.rgb)}
		for i := range gardenColumns * gardenRows {
			if cell := image.Pt(i%gardenColumns, i/gardenColumns); grid.Blocked(cell) {
				d.Circle(grid.CellCenter(cell).Add(layer.offset), layer.radius, style)
			}
		}
	}
}

func drawStrawberry() *shape.Drawing {
	d := shape.NewDrawing()
	d.Circle(geom.Vec{}, 15, shape.Style{Fill: color.NRGBA{255, 255, 255, 170}})
	var outline []geom.Vec
	for i := range 24 {
		p := geom.V(0, 1).Rotate(15 * float64(i))
		outline = append(outline, geom.V(p.X*(8+3*p.Y), 10*p.Y-1.5-1.5*portable.Pow(max(p.Y, 0), 3)))
	}
	d.Polygon(outline, shape.Style{Fill: opaque(0xe0284f), Stroke: opaque(0x8f1634), Width: 1})
	for _, seed := range [...]geom.Vec{{X: -4.5, Y: 1}, {}, {X: 4.5, Y: 1}, {X: -2.4, Y: -4}, {X: 2.4, Y: -4}, {Y: -8}} {
		d.Circle(seed, 0.9, shape.Style{Fill: opaque(0xffe9a8)})
	}
	for _, leaf := range [...]geom.Vec{{X: -5.5, Y: 5}, {X: -2, Y: 3.8}, {X: 2, Y: 3.8}, {X: 5.5, Y: 5}, {X: 1, Y: 11}} {
		d.Line(geom.V(0, 7), leaf, shape.Style{Stroke: opaque(0x2f8a48), Width: 2.6, Round: true})
	}
	return d
}

// paintLadybird returns one that faces right, with a white shell to be tinted.
func paintLadybird() *texture.Texture {
	const side = 36
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		// The two halves are alike.
		p := geom.V(float64(i%side)+0.5-side/2, math.Abs(float64(i/side)+0.5-side/2))
		disc := func(x, y, radius float64) float64 { return min(max(radius-p.Dist(geom.V(x, y))+0.5, 0), 1) }
		cover := max(disc(-2, 0, 14.5), disc(9, 0, 8))
		marks := max(disc(12, 0, 7.5), disc(-1, 6.5, 3.2), disc(-9, 4.5, 2.4), min(max(1.4-p.Y, 0), 1))
		shade := uint8(45 + 210*disc(-2, 0, 12.8)*(1-marks))
		picture.SetNRGBA(i%side, i/side, color.NRGBA{shade, shade, shade, uint8(255 * cover)})
	}
	return texture.FromImage(picture)
}
