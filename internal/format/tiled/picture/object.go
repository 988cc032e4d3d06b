package picture

import (
	"cmp"
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// How the editor marks an object that has no picture.
const (
	lineWidth   = 2
	fillOpacity = 50.0 / 0xff
	markRadius  = 10 // of a pin, and of a shape with no size
)

var defaultColor = color.NRGBA{0xa0, 0xa0, 0xa4, 0xff}

func (p *painter) object(l *tiled.Layer, o *tiled.Object, pose geom.Affine, layerTint tint, opacity float64) {
	switch o.Shape {
	case tiled.TileObject:
		corner := geom.V(-o.Pivot.X*o.Size.W, (1-o.Pivot.Y)*o.Size.H)
		p.tile(o.GID, o.Size, geom.Translation(corner).Then(pose), layerTint.faded(opacity))
	case tiled.TextBox:
		text := drawText(o.Text, o.Size)
		blit(p.out, text, text.Rect, pose, tintOf(o.Text.Color).faded(opacity), p.mode)
	default:
		p.mark(o, pose, tintOf(cmp.Or[color.Color](l.Color, defaultColor)).faded(opacity), tint{3: opacity})
	}
}

func (p *painter) mark(o *tiled.Object, pose geom.Affine, ink, shadow tint) {
	linePose, shadowPose := pose, geom.Translation(geom.V(1, 1)).Then(pose)
	if p.Orientation == tiled.Isometric && o.Shape != tiled.Point {
		linePose, shadowPose = geom.Translation(geom.V(0, -lineWidth)).Then(pose), pose
	}

	outline := o.Corners(p.Slant(o))
	var dots [][]geom.Vec
	switch {
	case o.Shape == tiled.Point:
		head := geom.V(0, -2*markRadius)
		outline = append(arc(head, markRadius, 152.5, 235), geom.Vec{})
		defer fill(p.out, [][]geom.Vec{arc(head, markRadius/3.0+lineWidth/2, 0, 360)}, linePose, ink)
	case len(outline) == 0:
		return
	case o.Shape == tiled.Polygon || o.Shape == tiled.Polyline:
		dots = append(dots, arc(outline[0], 2*lineWidth, 0, 360))
	case o.Size == geom.Size{} && p.Orientation != tiled.Isometric:
		sized := *o
		sized.Size = geom.Size{W: 2 * markRadius, H: 2 * markRadius}
		outline = sized.Corners(geom.Translation(geom.V(-markRadius, -markRadius)))
	case o.Shape == tiled.Ellipse:
		outline = moved(arc(geom.V(0.5, 0.5), 0.5, 0, 360), geom.Scaling(o.Size.W, o.Size.H).Then(p.Slant(o)))
	}

	closed := o.Shape != tiled.Polyline
	line := append(stroke(outline, closed), dots...)
	fill(p.out, line, shadowPose, shadow)
	if closed {
		fill(p.out, [][]geom.Vec{outline}, linePose, ink.faded(fillOpacity))
	}
	fill(p.out, line, linePose, ink)
}
