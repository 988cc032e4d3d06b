package light

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
)

// Sides that are this near, in points, touch.
const touchSlack = 1e-4

// shape is what the parts of one collide.Shape share.
type shape struct {
	skipped uint64 // the latest search whose light was inside it
}

// part is a convex polygon, or a segment, of a caster.
type part struct {
	caster  *Caster
	shape   *shape
	local   []geom.Vec
	corners []geom.Vec // in the scene, anticlockwise
	id      grid.ID
	edges   []edge // its sides, less what lies against another part
	stale   bool   // edges is out of date
}

func (p *part) place(toScene geom.Affine) grid.Box {
	p.corners, p.stale = p.corners[:0], true
	p.edges = slices.Grow(p.edges, max(len(p.local)-len(p.edges), 0)) // now, and not in the frame that a light first reaches it
	box := grid.Box{Left: math.Inf(1), Bottom: math.Inf(1), Right: math.Inf(-1), Top: math.Inf(-1)}
	for _, corner := range p.local {
		c := toScene.Apply(corner)
		if !c.IsFinite() {
			p.corners = p.corners[:0]
			return grid.Box{}
		}
		p.corners = append(p.corners, c)
		box = box.Union(grid.Box{Left: c.X, Bottom: c.Y, Right: c.X, Top: c.Y})
	}
	if toScene.A*toScene.D < toScene.B*toScene.C {
		slices.Reverse(p.corners)
	}
	return box
}

func (p *part) side(i int) (from, to geom.Vec) {
	return p.corners[i], p.corners[(i+1)%len(p.corners)]
}

// holds reports whether a point is inside, or on a side that lies against another part.
func (p *part) holds(point geom.Vec) bool {
	for i := range p.corners {
		from, to := p.side(i)
		if to.Sub(from).Cross(point.Sub(from)) < 0 {
			return false
		}
	}
	for i := range p.edges {
		if p.edges[i].distanceUpTo(point, touchSlack) < touchSlack {
			return false
		}
	}
	return len(p.corners) > 2
}

// findEdges leaves out what lies against a neighbour, or else each tile of a wall would shade the next.
func (p *part) findEdges(neighbors []*part) {
	p.edges, p.stale = p.edges[:0], false
	for i := range p.corners {
		from, to := p.side(i)
		length := from.Dist(to)
		if length <= touchSlack {
			continue
		}
		whole := edge{a: from, b: to, along: to.Sub(from).Mul(1 / length)}
		for start := 0.0; start < length-touchSlack; {
			coveredFrom, coveredTo := p.nextCovered(&whole, start, length, neighbors)
			if coveredFrom > start+touchSlack {
				p.edges = append(p.edges, whole.piece(start, coveredFrom, length))
			}
			start = coveredTo
		}
	}
}

// nextCovered returns the first stretch of a side that ends past start and lies against a neighbour,
// as distances along it, or else its length twice.
func (p *part) nextCovered(side *edge, start, length float64, neighbors []*part) (from, to float64) {
	from, to = length, length
	for _, other := range neighbors {
		joined := other.caster == p.caster || other.caster.static && p.caster.static
		if !joined || len(p.corners) < 3 || len(other.corners) < 3 {
			continue
		}
		for i := range other.corners {
			// The neighbour's side runs the other way.
			end, begin := other.side(i)
			begin, end = begin.Sub(side.a), end.Sub(side.a)
			if math.Abs(side.along.Cross(begin)) > touchSlack || math.Abs(side.along.Cross(end)) > touchSlack {
				continue
			}
			first, last := side.along.Dot(begin), side.along.Dot(end)
			if last > max(first, start)+touchSlack && (first < from || first == from && last > to) {
				from, to = first, last
			}
		}
	}
	return from, to
}
