package convex_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

func anyShape(random *rand.Rand) *convex.Shape {
	s, corners := new(convex.Shape), 1+random.IntN(6)
	w, h, turn := 5+40*random.Float64(), 5+40*random.Float64(), float64(random.IntN(2))*360*random.Float64()
	for i := range corners {
		p := geom.V(1, 1).Rotate(-360 * float64(i) / float64(corners))
		s.Points = append(s.Points, geom.V(p.X*w, p.Y*h).Rotate(turn))
	}
	if corners == 1 {
		s.Radius = w
	}
	s.Prepare()
	return s
}

func anyOffset(random *rand.Rand) geom.Vec {
	return geom.V(random.NormFloat64(), random.NormFloat64()).Mul(70)
}

func inResolv(s *convex.Shape, at geom.Vec) resolv.IShape {
	if s.Radius > 0 {
		return resolv.NewCircle(at.X+s.Points[0].X, at.Y+s.Points[0].Y, s.Radius)
	}
	var points []resolv.Vector
	for _, p := range s.Points {
		points = append(points, resolv.Vector(p))
	}
	return resolv.NewConvexPolygonVec(resolv.Vector(at), points)
}

func TestGapFindsWhatResolvFindsAndTheWayOut(t *testing.T) {
	random, crossings := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		a, b, offset := anyShape(random), anyShape(random), anyOffset(random)
		gap, normal := convex.Gap(a, b, offset)
		// resolv's test of two lines is off by a fraction of a point.
		if inResolv(a, offset).IsIntersecting(inResolv(b, geom.Vec{})) {
			crossings++
			if gap > 0.5 {
				t.Fatalf("%v and %v at %v cross, but have a gap of %v", a, b, offset, gap)
			}
		}
		if after, _ := convex.Gap(a, b, offset.Sub(normal.Mul(gap))); gap < 0 && math.Abs(after) > 1e-9 {
			t.Fatalf("%v and %v at %v have a gap of %v once parted", a, b, offset, after)
		}
	}
	if crossings < 500 {
		t.Errorf("only %d pairs crossed", crossings)
	}
}

func TestSweepStopsAtTheFirstTouch(t *testing.T) {
	random, hits := rand.New(rand.NewPCG(3, 4)), 0
	for range 5000 {
		a, b, offset, motion := anyShape(random), anyShape(random), anyOffset(random), anyOffset(random).Mul(2)
		gapAt := func(fraction float64) float64 {
			gap, _ := convex.Gap(a, b, offset.Add(motion.Mul(fraction)))
			return gap
		}
		free, normal, ok := convex.Sweep(a, b, offset, motion, 0)
		if ok {
			hits++
		} else {
			free = 1
		}
		if ok && (gapAt(0) < 0 || math.Abs(gapAt(free)) > 1e-9 || normal.Dot(motion) >= 0) {
			t.Fatalf("%v and %v at %v, moving by %v, stop with a gap of %v", a, b, offset, motion, gapAt(free))
		}
		for i := 0.0; i < 50 && gapAt(0) > 0; i++ {
			if gapAt(free*i/50) < 0 {
				t.Fatalf("%v and %v at %v, moving by %v, overlap before %v", a, b, offset, motion, free)
			}
		}
	}
	if hits < 300 {
		t.Errorf("only %d sweeps hit", hits)
	}
}
