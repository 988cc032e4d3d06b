package tiled

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// SizeInCell returns the size that a tile is drawn at in a tile layer.
func (g *Grid) SizeInCell(t *Tile) geom.Size {
	if t.Tileset.fitsCell {
		return geom.Size{W: float64(g.CellSize.X), H: float64(g.CellSize.Y)}
	}
	return t.Size()
}

// Place returns the transform from the pixels of a tile's image to the map's, for a tile
// that fills a box of some size whose bottom left corner is the origin.
func (g *Grid) Place(t *Tile, flags GID, box geom.Size) geom.Affine {
	own := t.Size()
	if t.Rect.Empty() {
		return geom.Affine{}
	}
	scale := geom.V(box.W/own.W, box.H/own.H)
	if t.Tileset.keepsShape {
		least := min(scale.X, scale.Y)
		scale = geom.V(least, least)
	}
	offset := t.Tileset.offset
	middle := geom.V(box.W/2+offset.X*scale.X, -box.H/2+offset.Y*scale.Y)

	m := geom.Affine{A: scale.X, D: scale.Y}
	hexagonal := g.Orientation == Hexagonal
	if flags&FlipDiagonal != 0 && !hexagonal {
		// With its sides swapped, it still stands on the origin.
		m = geom.Affine{B: scale.X, C: scale.Y}
		middle = middle.Add(geom.V(box.H-box.W, box.H-box.W).Mul(0.5))
	}
	if flags&FlipX != 0 {
		m.A, m.C = -m.A, -m.C
	}
	if flags&FlipY != 0 {
		m.B, m.D = -m.B, -m.D
	}
	if hexagonal && flags&FlipDiagonal != 0 {
		m = m.Then(Clockwise(60))
	}
	if hexagonal && flags&Turn120 != 0 {
		m = m.Then(Clockwise(120))
	}
	corner := middle.Sub(m.Apply(own.Vec().Mul(0.5)))
	m.TX, m.TY = corner.X, corner.Y
	return m
}

// Clockwise returns a rotation that looks clockwise with y down.
func Clockwise(degrees float64) geom.Affine { return geom.Rotation(-degrees) }

// Reach returns what a tile covers in any of its frames, from the anchor of its cell.
func (m *Map) Reach(gid GID) geom.Rect {
	t := m.Tile(gid)
	box := m.SizeInCell(t)
	reach := m.Place(t, gid, box).Bounds(t.Size().Rect())
	for _, f := range t.Frames {
		reach = reach.Union(m.Place(f.Tile, gid, box).Bounds(f.Tile.Size().Rect()))
	}
	return reach
}

func (g *Grid) pivot(set *Tileset) geom.Vec {
	switch {
	case set.alignment > 0:
		return geom.V(float64((set.alignment-1)%3)/2, float64((set.alignment-1)/3)/2)
	case g.Orientation == Isometric:
		return geom.V(0.5, 1)
	}
	return geom.V(0, 1)
}

// Pose returns the transform that turns an object and takes it to its position.
func (g *Grid) Pose(o *Object) geom.Affine {
	return Clockwise(o.Rotation).Then(geom.Translation(g.Projection().Apply(o.Position)))
}

// Slant returns the transform from an object's [Object.Corners] to pixels, before its pose.
// It is the identity except for a shape on an isometric map.
func (g *Grid) Slant(o *Object) geom.Affine {
	if o.Shape == TileObject || o.Shape == TextBox {
		return geom.Identity()
	}
	slant := g.Projection()
	slant.TX = 0
	return slant
}

// ShapePose returns the transform from the corners of one of a tile's collision shapes to
// the pixels of the tile's image.
func (t *Tile) ShapePose(o *Object) geom.Affine {
	g := &t.Tileset.shapeGrid
	pose := g.Slant(o).Then(g.Pose(o))
	if g.Orientation == Isometric {
		pose.TY += float64(t.Rect.Dy() - g.CellSize.Y)
	}
	return pose
}

// Corners returns the outline of an object, from its position, with a transform applied. A
// curved one gets many corners.
func (o *Object) Corners(m geom.Affine) []geom.Vec {
	var points []geom.Vec
	switch o.Shape {
	case Point:
		points = []geom.Vec{{}}
	case Polygon, Polyline:
		points = slices.Clone(o.Points)
	case Ellipse:
		points = rounded(o.Size, o.Size.Vec().Mul(0.5))
	case Capsule:
		radius := min(o.Size.W, o.Size.H) / 2
		points = rounded(o.Size, geom.V(radius, radius))
	default:
		points = corners(geom.R(-o.Pivot.X*o.Size.W, -o.Pivot.Y*o.Size.H, o.Size.W, o.Size.H))
	}
	for i, p := range points {
		points[i] = m.Apply(p)
	}
	return points
}

func corners(r geom.Rect) []geom.Vec {
	return []geom.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
}

// rounded returns the outline of a box with rounded corners, to within about half a pixel.
func rounded(size geom.Size, radius geom.Vec) []geom.Vec {
	steps := int(min(max(math.Ceil(math.Sqrt(radius.Len())), 3), 16))
	var points []geom.Vec
	for quarter, middle := range corners(geom.R(radius.X, radius.Y, size.W-2*radius.X, size.H-2*radius.Y)) {
		for i := range steps + 1 {
			sin, cos := geom.SinCos(180 + 90*float64(quarter) + 90*float64(i)/float64(steps))
			p := middle.Add(geom.V(cos*radius.X, sin*radius.Y))
			if n := len(points); n == 0 || p != points[n-1] && p != points[0] {
				points = append(points, p)
			}
		}
	}
	return points
}
