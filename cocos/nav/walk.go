package nav

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// turningSeconds is about how long an agent takes to change its velocity, which rounds its turns.
const turningSeconds = 0.05

// move carries out a step of the agent.
func (a *Agent) move(from, velocity, nudge geom.Vec, dt float64) {
	if !from.IsFinite() {
		return
	}
	// It slows at once, so as not to overshoot, but speeds up and turns gradually.
	eased := shorten(a.velocity.Lerp(velocity, min(dt/turningSeconds, 1)), velocity.Len())
	a.velocity = eased
	if a.body != nil {
		a.body.SetVelocity(eased.Add(nudge.Mul(1 / dt)))
		return
	}
	if to := a.crowd.grid.slide(from, eased.Mul(dt).Add(nudge), a.options.Radius); to.Dist(from) > 1e-9*a.crowd.grid.cellWidth {
		a.mover.SetPosition(to)
	}
}

// slide returns where a disc ends up that moves by an offset, along the walls. One that begins
// in a wall moves freely until it is out.
func (g *Grid) slide(from, by geom.Vec, radius float64) geom.Vec {
	// Short hops cannot jump a wall. A move of more than the longest side has left the grid anyway.
	const longestHop, mostHops, thinnest = 0.4, 3 * MaxSide, 0.01
	ground, at := g.floors[0], g.toPlane.Apply(from)
	way := g.toPlane.Apply(from.Add(by)).Sub(at)
	hops := int(min(math.Floor(way.Len()/longestHop)+1, mostHops))
	hop := way.Unit().Mul(min(way.Len()/float64(hops), longestHop))
	radius = min(radius/g.cellWidth, MaxWidth/2)
	if g.hexagonal {
		// A row of hexagons counts as a cell wide, though it narrows between them.
		radius = max(min(radius, g.sideLength()/2), radius-(1-g.sideLength())/2)
	}
	for range hops {
		next := at.Add(hop)
		if ground.open[g.index(g.siteAt(at))] {
			next = g.pushOut(next, max(radius, thinnest))
			if _, open := ground.lineCost(at, next); !open {
				break
			}
		}
		at = next
	}
	return g.toPoints.Apply(at)
}

// pushOut moves a disc in the plane out of the blocked cells that it overlaps.
func (g *Grid) pushOut(at geom.Vec, radius float64) geom.Vec {
	open, center, reach := g.floors[0].open, g.siteAt(at), int(radius/hexRise)+1
	// The deepest goes first, or the disc would catch on the seams of a flat wall.
	for range 3 {
		var way geom.Vec
		deepest := 1e-9
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				wall := center.Add(image.Pt(x, y))
				if open[g.index(wall)] {
					continue
				}
				if distance, out := g.outside(at.Sub(g.plane(wall))); radius-distance > deepest {
					deepest, way = radius-distance, out
				}
			}
		}
		if way == (geom.Vec{}) {
			break
		}
		at = at.Add(way.Mul(deepest))
	}
	return at
}

// outside returns how far a place is outside the cell round the origin, and the way out.
func (l *lattice) outside(p geom.Vec) (distance float64, out geom.Vec) {
	distance = math.Inf(-1)
	for i := range l.sides {
		if beyond := p.Dot(l.sides[i].plane) - 0.5; beyond > distance {
			distance, out = beyond, l.sides[i].plane
		}
	}
	along := geom.V(-out.Y, out.X)
	past := math.Abs(p.Dot(along)) - l.sideLength()/2
	if distance <= 0 || past <= 0 {
		return distance, out
	}
	fromCorner := out.Mul(distance).Add(along.Mul(math.Copysign(past, p.Dot(along))))
	return fromCorner.Len(), fromCorner.Unit()
}

func (l *lattice) sideLength() float64 {
	if l.hexagonal {
		return 0.5 / hexRise
	}
	return 1
}
