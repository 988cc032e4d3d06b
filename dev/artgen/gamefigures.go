package main

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

func oval(x, y, radiusX, radiusY float64) figure {
	return func(p geom.Vec) float64 {
		u, v := (p.X-x)/radiusX, (p.Y-y)/radiusY
		reach, slope := math.Hypot(u, v), math.Hypot(u/radiusX, v/radiusY)
		if slope == 0 {
			return -min(radiusX, radiusY)
		}
		return reach * (reach - 1) / slope
	}
}

// polygon takes the x and y of each corner in turn.
func polygon(xy ...float64) figure {
	return func(p geom.Vec) float64 {
		nearest, sign := math.Inf(1), 1.0
		from := geom.V(xy[len(xy)-2], xy[len(xy)-1])
		for i := 0; i < len(xy); i += 2 {
			to := geom.V(xy[i], xy[i+1])
			nearest = min(nearest, toCone(p, from, to, 0, 0))
			if (from.Y > p.Y) != (to.Y > p.Y) && p.X < from.X+(p.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
				sign = -sign
			}
			from = to
		}
		return sign * nearest
	}
}

// toCone gives the distance to a line with round ends, whose radius changes along it.
func toCone(p, from, to geom.Vec, first, last float64) float64 {
	along, offset := to.Sub(from), p.Sub(from)
	square, flare := along.Dot(along), last-first
	// Where it flares, the nearest disc lies a little towards the wider end.
	shift := flare * math.Abs(offset.Cross(along)) / math.Sqrt(max(square-flare*flare, 1e-9))
	share := min(max((offset.Dot(along)+shift)/square, 0), 1)
	gap := offset.Sub(along.Mul(share))
	return math.Sqrt(gap.Dot(gap)) - first - flare*share
}

// starShape has its first point upward.
func starShape(x, y, outer, inner float64, points int) figure {
	var xy []float64
	for i := range 2 * points {
		sin, cos := geom.SinCos(180 * float64(i) / float64(points))
		radius := [2]float64{outer, inner}[i%2]
		xy = append(xy, x+radius*sin, y-radius*cos)
	}
	return polygon(xy...)
}

// bend is a curve from one point to another, pulled towards a point between.
type bend struct{ from, pull, to geom.Vec }

func bent(x0, y0, pullX, pullY, x1, y1 float64) bend {
	return bend{geom.V(x0, y0), geom.V(pullX, pullY), geom.V(x1, y1)}
}

func (b bend) at(t float64) geom.Vec { return b.from.Lerp(b.pull, t).Lerp(b.pull.Lerp(b.to, t), t) }

// swept is the curve with a width that varies from its start, 0, to its end, 1.
func (b bend) swept(width func(t float64) float64) figure {
	const steps = 24
	var points [steps + 1]geom.Vec
	var radii [steps + 1]float64
	for i := range points {
		points[i], radii[i] = b.at(float64(i)/steps), width(float64(i)/steps)/2
	}
	return func(p geom.Vec) float64 {
		nearest := math.Inf(1)
		for i := range steps {
			nearest = min(nearest, toCone(p, points[i], points[i+1], radii[i], radii[i+1]))
		}
		return nearest
	}
}

func (b bend) line(width float64) figure { return b.tapered(width, width) }

func (b bend) tapered(first, last float64) figure {
	return b.swept(func(t float64) float64 { return geom.Lerp(first, last, t) })
}

// blade is a leaf along the curve, pointed at both ends.
func (b bend) blade(width float64) figure {
	return b.swept(func(t float64) float64 { return width * (0.06 + 0.94*math.Sin(math.Pi*t)) })
}

func below(y float64) figure { return func(p geom.Vec) float64 { return y - p.Y } }

func above(y float64) figure { return func(p geom.Vec) float64 { return p.Y - y } }

func union(figures ...figure) figure {
	return func(p geom.Vec) float64 {
		nearest := math.Inf(1)
		for _, f := range figures {
			nearest = min(nearest, f(p))
		}
		return nearest
	}
}

func (f figure) without(g figure) figure {
	return func(p geom.Vec) float64 { return max(f(p), -g(p)) }
}

// rim is a line along the figure's edge.
func (f figure) rim(width float64) figure {
	return func(p geom.Vec) float64 { return math.Abs(f(p)) - width/2 }
}

func (f figure) moved(x, y float64) figure {
	return func(p geom.Vec) float64 { return f(geom.V(p.X-x, p.Y-y)) }
}

// turned turns the figure clockwise round a point.
func (f figure) turned(x, y, degrees float64) figure {
	sin, cos := geom.SinCos(degrees)
	return func(p geom.Vec) float64 {
		dx, dy := p.X-x, p.Y-y
		return f(geom.V(x+dx*cos+dy*sin, y-dx*sin+dy*cos))
	}
}

// scaled stretches the figure away from a point.
func (f figure) scaled(x, y, across, down float64) figure {
	return func(p geom.Vec) float64 {
		return f(geom.V(x+(p.X-x)/across, y+(p.Y-y)/down)) * math.Sqrt(math.Abs(across*down))
	}
}

// paired adds the figure's reflection in an upright line.
func (f figure) paired(x float64) figure { return f.with(f.scaled(x, 0, -1, 1)) }

// repeated copies sideways, without end, what lies within half a period of x.
func (f figure) repeated(x, period float64) figure {
	return func(p geom.Vec) float64 { return f(geom.V(x+math.Remainder(p.X-x, period), p.Y)) }
}

// inside promises that the figure is within a box, and so saves measuring it far from there.
func (f figure) inside(left, top, right, bottom float64) figure {
	return func(p geom.Vec) float64 {
		if away := max(left-p.X, p.X-right, top-p.Y, p.Y-bottom); away > 8 {
			return away
		}
		return f(p)
	}
}
