package typeface

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/vector"
)

// Render implements [Face].
func (o *Outline) Render(id uint32, em, shift float64) Picture {
	o.mu.Lock()
	defer o.unlock()
	glyph, pen := font.GID(id), pen{float32(em) * o.perUnit, float32(shift)}
	if layers := o.colorLayers(glyph); layers != nil {
		return Picture{pen.fill(layers...), true}
	}
	if pixels := o.embedded(glyph, float64(pen.scale)); pixels != nil {
		return Picture{pixels, true}
	}
	outline, _ := o.face.GlyphDataOutline(glyph)
	return Picture{Pixels: pen.fill(layer{outline.Segments, color.White})}
}

// layer is an outline and the colour to fill it with.
type layer struct {
	segments []font.Segment
	color    color.Color
}

// colorLayers returns the layers of a glyph in a version 0 COLR table.
func (o *Outline) colorLayers(glyph font.GID) []layer {
	data, _ := o.face.GlyphDataColor(glyph)
	records, _ := data.Paint.(tables.PaintColrLayersResolved)
	var layers []layer
	for _, record := range records {
		outline, _ := o.face.GlyphDataOutline(font.GID(record.GlyphID))
		var fill color.Color = color.White
		if palettes := o.face.CPAL; len(palettes) > 0 && int(record.PaletteIndex) < len(palettes[0]) {
			c := palettes[0][record.PaletteIndex]
			fill = color.NRGBA{c.Red, c.Green, c.Blue, c.Alpha}
		}
		layers = append(layers, layer{outline.Segments, fill})
	}
	return layers
}

// embedded returns the PNG that an emoji font holds for a glyph, scaled.
func (o *Outline) embedded(glyph font.GID, pixelsPerUnit float64) *image.RGBA {
	data, ok := o.face.GlyphDataBitmap(glyph)
	if !ok || data.Format != font.PNG {
		return nil
	}
	size, err := png.DecodeConfig(bytes.NewReader(data.Data))
	if err != nil || !drawable(image.Rect(0, 0, size.Width, size.Height)) {
		return nil
	}
	picture, err := png.Decode(bytes.NewReader(data.Data))
	extents, ok := o.face.GlyphExtents(glyph)
	if err != nil || !ok || extents.Width <= 0 {
		return nil
	}
	scale := float64(extents.Width) * pixelsPerUnit / float64(size.Width)
	return resample(picture, float64(extents.XBearing)*pixelsPerUnit, -float64(extents.YBearing)*pixelsPerUnit, scale, false)
}

// pen takes font units to pixels.
type pen struct{ scale, shift float32 }

func (p pen) at(point font.SegmentPoint) (x, y float32) {
	return point.X*p.scale + p.shift, -point.Y * p.scale
}

func (p pen) bounds(layers []layer) (bounds image.Rectangle) {
	for _, l := range layers {
		for i := range l.segments {
			for _, point := range l.segments[i].ArgsSlice() {
				x, y := p.at(point)
				left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
				bounds = bounds.Union(image.Rect(left-1, top-1, left+2, top+2))
			}
		}
	}
	return bounds
}

func (p pen) fill(layers ...layer) *image.RGBA {
	bounds := p.bounds(layers)
	if !drawable(bounds) {
		return nil
	}
	pixels := image.NewRGBA(bounds)
	at := func(point font.SegmentPoint) (x, y float32) {
		x, y = p.at(point)
		return x - float32(bounds.Min.X), y - float32(bounds.Min.Y)
	}
	var r vector.Rasterizer
	for _, l := range layers {
		r.Reset(bounds.Dx(), bounds.Dy())
		for _, s := range l.segments {
			x0, y0 := at(s.Args[0])
			x1, y1 := at(s.Args[1])
			x2, y2 := at(s.Args[2])
			switch s.Op {
			case ot.SegmentOpMoveTo:
				r.ClosePath()
				r.MoveTo(x0, y0)
			case ot.SegmentOpLineTo:
				r.LineTo(x0, y0)
			case ot.SegmentOpQuadTo:
				r.QuadTo(x0, y0, x1, y1)
			case ot.SegmentOpCubeTo:
				r.CubeTo(x0, y0, x1, y1, x2, y2)
			}
		}
		r.ClosePath()
		r.Draw(pixels, bounds, image.NewUniform(l.color), image.Point{})
	}
	return pixels
}
