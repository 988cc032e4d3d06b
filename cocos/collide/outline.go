package collide

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

const (
	// Past this, a float64 can no longer hold the small gaps that worlds keep.
	farthest = 1e9
	// Splitting takes time that grows with the square of the corners, or worse.
	mostCorners = 1024
)

// Circle returns a disc.
func Circle(center geom.Vec, radius float64) Shape {
	if err := cmp.Or(checkPoints(center), checkSize("radius", radius)); err != nil {
		return Shape{}.refused("Circle", err)
	}
	return Shape{parts: []Part{{[]geom.Vec{center}, radius}}}
}

// Box returns a filled rectangle.
func Box(r geom.Rect) Shape {
	if r == (geom.Rect{}) {
		return Shape{}.refused("Box", errors.New("the rectangle is empty; if it is a node's, give that a content size, or use a drawing's Bounds"))
	}
	if err := checkRect(r); err != nil {
		return Shape{}.refused("Box", err)
	}
	return Shape{parts: []Part{{Points: []geom.Vec{r.Min(), r.At(1, 0), r.Max(), r.At(0, 1)}}}}
}

// Ellipse returns the ellipse that fills a rectangle: a circle if that is square, and
// otherwise a polygon of 24 sides.
func Ellipse(r geom.Rect) Shape {
	if err := checkRect(r); err != nil {
		return Shape{}.refused("Ellipse", err)
	}
	return Circle(geom.Vec{}, 0.5).Transform(geom.Scaling(r.W, r.H).Then(geom.Translation(r.Center())))
}

// Polygon returns a filled outline of up to 1,024 corners, given either way round. A
// concave one is split into convex parts. It must not cross or touch itself, but may
// repeat a point straight away, or end with its first.
func Polygon(corners ...geom.Vec) Shape {
	parts, err := split(corners)
	if err != nil {
		return Shape{}.refused("Polygon", err)
	}
	return Shape{parts: parts}
}

// Segment returns a line with no thickness.
func Segment(from, to geom.Vec) Shape { return chain("Segment", []geom.Vec{from, to}) }

// Chain returns lines with no thickness from each point to the next, as for hills. To
// close it into a hollow loop, end with the first point.
func Chain(points ...geom.Vec) Shape { return chain("Chain", slices.Clone(points)) }

func chain(call string, points []geom.Vec) Shape {
	if err := checkPoints(points...); err != nil {
		return Shape{}.refused(call, err)
	}
	points = slices.CompactFunc(points, coincide)
	if len(points) < 2 {
		return Shape{}.refused(call, errors.New("it has no length; give at least two different points"))
	}
	parts := make([]Part, len(points)-1)
	for i := range parts {
		parts[i].Points = points[i : i+2 : i+2]
	}
	return Shape{parts: parts}
}

// Points closer than this are the same point.
const epsilon = 1e-6

func coincide(a, b geom.Vec) bool { return a.Dist(b) < epsilon }

func checkPoints(points ...geom.Vec) error {
	for _, p := range points {
		if !(math.Abs(p.X) <= farthest && math.Abs(p.Y) <= farthest) {
			return fmt.Errorf("it has the point (%v, %v); give numbers within %g of 0", p.X, p.Y, farthest)
		}
	}
	return nil
}

func checkSize(what string, size float64) error {
	if !(size >= epsilon && size <= farthest) {
		return fmt.Errorf("the %s is %v; give one from %g to %g", what, size, epsilon, farthest)
	}
	return nil
}

func checkRect(r geom.Rect) error {
	return cmp.Or(checkSize("width", r.W), checkSize("height", r.H), checkPoints(r.Min(), r.Max()))
}
