package tilemap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// merger turns pieces into shapes, joining boxes that together make a larger box. A diamond
// of an isometric grid is a box too, along that grid's own axes.
type merger struct {
	axes   []axes
	groups []*boxGroup // in the order met, so that the result is always the same
	byKind map[boxKind]*boxGroup
	shapes []collide.Shape
}

type axes struct{ toMap, fromMap geom.Affine }

type boxKind struct {
	material
	axes int
}

type boxGroup struct {
	boxKind
	boxes []box
}

// box is a span on each of two axes.
type box [2]struct{ low, high float64 }

func newMerger(s *source) *merger {
	m := &merger{axes: []axes{{geom.Identity(), geom.Identity()}}, byKind: map[boxKind]*boxGroup{}}
	if s.Orientation == tiled.Isometric || s.Orientation == tiled.Staggered {
		cell := s.Box(image.Point{})
		toMap := geom.Affine{A: cell.W / 2, B: -cell.H / 2, C: cell.W / 2, D: cell.H / 2}
		fromMap, _ := toMap.Inverse()
		m.axes = append(m.axes, axes{toMap, fromMap})
	}
	return m
}

func (m *merger) add(p piece, at geom.Affine) {
	if p.round != nil {
		m.keep(p.round.Transform(at), p.material)
		return
	}
	for i := range m.axes {
		if b, ok := boxOf(p, at.Then(m.axes[i].fromMap)); ok {
			m.group(boxKind{p.material, i}).add(b)
			return
		}
	}
	points := transformed(slices.Clone(p.points), at)
	if !p.open && len(points) > 2 {
		if m.keep(collide.Polygon(points...), p.material) {
			return
		}
		points = append(points, points[0])
	}
	m.keep(collide.Chain(slices.Compact(points)...), p.material)
}

func (m *merger) keep(s collide.Shape, made material) (usable bool) {
	s.Name, s.OneWay, s.Sensor = made.name, made.oneWay, made.sensor
	s.Friction, s.Bounce = made.friction.pointer(), made.bounce.pointer()
	usable = s.Err() == nil
	if usable {
		m.shapes = append(m.shapes, s)
	}
	return usable
}

func (m *merger) group(kind boxKind) *boxGroup {
	g := m.byKind[kind]
	if g == nil {
		g = &boxGroup{boxKind: kind}
		m.byKind[kind], m.groups = g, append(m.groups, g)
	}
	return g
}

// boxOf rounds a little, so that edges which should meet are equal.
func boxOf(p piece, m geom.Affine) (b box, ok bool) {
	if p.open || len(p.points) != 4 {
		return b, false
	}
	const steps = 1 << 20
	var c [4]geom.Vec
	for i, point := range p.points {
		point = m.Apply(point).Mul(steps)
		c[i] = geom.V(math.Round(point.X), math.Round(point.Y)).Mul(1.0 / steps)
	}
	one, other := geom.V(c[0].X, c[2].Y), geom.V(c[2].X, c[0].Y)
	b = box{{min(c[0].X, c[2].X), max(c[0].X, c[2].X)}, {min(c[0].Y, c[2].Y), max(c[0].Y, c[2].Y)}}
	return b, (c[1] == one && c[3] == other || c[1] == other && c[3] == one) && c[0].X != c[2].X && c[0].Y != c[2].Y
}

// add joins the box to the last one if it can, which keeps the list short for a large map.
func (g *boxGroup) add(b box) {
	if n := len(g.boxes); n == 0 || !g.boxes[n-1].absorb(b, 0) {
		g.boxes = append(g.boxes, b)
	}
}

// absorb grows b along an axis to take in another, if together they make a box.
func (b *box) absorb(other box, axis int) bool {
	own, its := &b[axis], other[axis]
	if b[1-axis] != other[1-axis] || its.low > own.high || its.high < own.low {
		return false
	}
	own.low, own.high = min(own.low, its.low), max(own.high, its.high)
	return true
}

func mergeAlong(boxes []box, axis int) []box {
	slices.SortFunc(boxes, func(a, b box) int {
		across := 1 - axis
		return cmp.Or(cmp.Compare(a[across].low, b[across].low), cmp.Compare(a[across].high, b[across].high), cmp.Compare(a[axis].low, b[axis].low))
	})
	merged := boxes[:0]
	for _, b := range boxes {
		if n := len(merged); n == 0 || !merged[n-1].absorb(b, axis) {
			merged = append(merged, b)
		}
	}
	return merged
}

// finish merges rows first, so that a floor is of one piece. One-way platforms that are
// stacked each keep their top.
func (m *merger) finish() []collide.Shape {
	for _, g := range m.groups {
		boxes := mergeAlong(g.boxes, 0)
		if !g.oneWay {
			boxes = mergeAlong(boxes, 1)
		}
		for _, b := range boxes {
			r := geom.R(b[0].low, b[1].low, b[0].high-b[0].low, b[1].high-b[1].low)
			m.keep(collide.Box(r).Transform(m.axes[g.axes].toMap), g.material)
		}
	}
	return m.shapes
}
