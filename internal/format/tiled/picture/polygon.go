package picture

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/gocos/gocos/cocos/geom"
)

// arc runs clockwise as it is seen, from an angle to the x axis.
func arc(middle geom.Vec, radius, from, degrees float64) []geom.Vec {
	const steps = 64
	points := make([]geom.Vec, steps+1)
	for i := range points {
		sin, cos := geom.SinCos(from + degrees*float64(i)/steps)
		points[i] = middle.Add(geom.V(cos, sin).Mul(radius))
	}
	return points
}

func moved(points []geom.Vec, m geom.Affine) []geom.Vec {
	result := make([]geom.Vec, len(points))
	for i, p := range points {
		result[i] = m.Apply(p)
	}
	return result
}

// stroke returns a strip for each edge and a wedge for each bend, all wound alike so that
// they add up where they meet.
func stroke(points []geom.Vec, closed bool) (pieces [][]geom.Vec) {
	path := slices.Compact(slices.Clone(points))
	if !closed {
		pieces = append(pieces, arc(path[0], lineWidth/2, 0, 360), arc(path[len(path)-1], lineWidth/2, 0, 360))
	} else {
		path = slices.Compact(append(path, path[0]))
	}
	for i := 1; i < len(path); i++ {
		from, to := path[i-1], path[i]
		along := to.Sub(from).Unit()
		side := geom.V(along.Y, -along.X).Mul(lineWidth / 2)
		pieces = append(pieces, []geom.Vec{from.Add(side), to.Add(side), to.Sub(side), from.Sub(side)})

		next := path[i%(len(path)-1)+1].Sub(to)
		if bend := math.Atan2(along.Cross(next), along.Dot(next)) * 180 / math.Pi; closed || i < len(path)-1 {
			start := -side.Angle()
			if bend < 0 {
				start += 180 + bend
			}
			pieces = append(pieces, append(arc(to, lineWidth/2, start, math.Abs(bend)), to))
		}
	}
	return pieces
}

// fill paints what any of the polygons covers, with smooth edges.
func fill(dst *image.RGBA, polygons [][]geom.Vec, at geom.Affine, ink tint) {
	var bounds geom.Rect
	placed := make([][]geom.Vec, len(polygons))
	for i, polygon := range polygons {
		placed[i] = moved(polygon, at)
		for j, p := range placed[i] {
			if i+j == 0 {
				bounds = geom.R(p.X, p.Y, 0, 0)
			}
			bounds = bounds.Union(geom.R(p.X, p.Y, 0, 0))
		}
	}
	area := pixelsOf(bounds, dst.Rect)
	if area.Empty() {
		return
	}

	rasterizer := vector.NewRasterizer(area.Dx(), area.Dy())
	toArea := geom.Translation(geom.V(-float64(area.Min.X), -float64(area.Min.Y)))
	for _, polygon := range placed {
		for i, p := range clip(moved(polygon, toArea), float64(area.Dx()), float64(area.Dy())) {
			if i == 0 {
				rasterizer.MoveTo(float32(p.X), float32(p.Y))
			}
			rasterizer.LineTo(float32(p.X), float32(p.Y))
		}
		rasterizer.ClosePath()
	}
	coverage := image.NewAlpha(rasterizer.Bounds())
	rasterizer.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	for i, covered := range coverage.Pix {
		if covered != 0 {
			over(dst, area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx(), ink.faded(float64(covered)))
		}
	}
}

// clip cuts a polygon down to a box, as the rasterizer would step through all that is outside.
func clip(polygon []geom.Vec, width, height float64) []geom.Vec {
	for _, edge := range [...]struct {
		inward geom.Vec
		offset float64
	}{{geom.V(1, 0), 0}, {geom.V(0, 1), 0}, {geom.V(-1, 0), width}, {geom.V(0, -1), height}} {
		var kept []geom.Vec
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			depthP, depthQ := p.Dot(edge.inward)+edge.offset, q.Dot(edge.inward)+edge.offset
			if depthP >= 0 {
				kept = append(kept, p)
			}
			if depthP >= 0 != (depthQ >= 0) {
				kept = append(kept, p.Lerp(q, depthP/(depthP-depthQ)))
			}
		}
		polygon = kept
	}
	return polygon
}
