package collide_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
)

func TestBadShapesSayWhy(t *testing.T) {
	v, nan := geom.V, math.NaN()
	slick, lively := collide.Circle(v(0, 0), 1), collide.Circle(v(0, 0), 1)
	slick.Friction, lively.Bounce = new(-1.0), new(nan)
	for _, c := range []struct {
		shape collide.Shape
		want  string
	}{
		{collide.Shape{}, "no outline"},
		{collide.Circle(v(0, 0), 0), "radius is 0"},
		{collide.Circle(v(nan, 0), 1), "NaN"},
		{collide.Box(geom.R(0, 0, -1, 1)), "width is -1"},
		{collide.Ellipse(geom.R(0, 0, 1, nan)), "height is NaN"},
		{collide.Segment(v(1, 1), v(1, 1)), "no length"},
		{collide.Chain(), "no length"},
		{collide.Chain(v(0, 0), v(math.Inf(1), 0)), "+Inf"},
		{collide.Polygon(v(0, 0), v(9, 9), v(9, 0), v(0, 9)), "crosses itself"},
		{collide.Polygon(v(0, 0), v(8, 0), v(8, 8), v(4, 0), v(0, 8)), "crosses itself"},
		{collide.Polygon(v(0, 0), v(1, 1)), "no area"},
		{collide.Polygon(make([]geom.Vec, 1025)...), "at most 1024"},
		{collide.Box(geom.R(0, 0, 1, 1)).Transform(geom.Scaling(0, 1)), "flattens"},
		{collide.Box(geom.R(0, 0, 0, 1)).Transform(geom.Identity()), "width is 0"},
		{slick, "friction is -1"},
		{lively, "bounce is NaN"},
	} {
		if err := c.shape.Err(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", err, c.want)
		}
	}
}

func area(ring []geom.Vec) (sum float64) {
	for i, p := range ring {
		sum += p.Cross(ring[(i+1)%len(ring)]) / 2
	}
	return sum
}

// checkParts wants convex, anticlockwise parts that add up to an area.
func checkParts(t *testing.T, s collide.Shape, want float64) {
	t.Helper()
	var sum float64
	for part := range s.Parts() {
		ring := part.Points
		for i, p := range ring {
			if next := ring[(i+1)%len(ring)]; next.Sub(p).Cross(ring[(i+2)%len(ring)].Sub(next)) <= 0 {
				t.Fatalf("the part %v is not convex and anticlockwise", ring)
			}
		}
		sum += area(ring)
	}
	if math.Abs(sum-want) > 1e-9*want {
		t.Fatalf("the parts cover %v, want %v (error: %v)", sum, want, s.Err())
	}
}

func TestPolygonsSplitIntoConvexPartsOfTheSameArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, corners := range []int{3, 4, 5, 9, 30, 200, 1024} {
		for range 1 + 300/corners {
			star := make([]geom.Vec, corners)
			for i := range star {
				star[i] = geom.V(20+80*random.Float64(), 0).Rotate(360 * float64(i) / float64(corners))
			}
			shape := collide.Polygon(star...)
			checkParts(t, shape, -area(star))
			checkParts(t, shape.Transform(geom.Scaling(-2, 1)), -2*area(star))
		}
	}
}

func TestAConvexPolygonStaysWholeAsEditorsSaveIt(t *testing.T) {
	v := geom.V
	shape := collide.Polygon(v(0, 0), v(0, 5), v(0, 10), v(0, 10), v(10, 10), v(14, 5), v(10, 0), v(0, 0))
	if parts := slices.Collect(shape.Parts()); len(parts) != 1 || len(parts[0].Points) != 5 {
		t.Errorf("parts = %v, want one of 5 corners", parts)
	}
}

func TestACircleStaysRoundUnlessStretched(t *testing.T) {
	turned := collide.Circle(geom.V(1, 0), 2).Transform(geom.Scaling(-3, 3).Then(geom.Rotation(90)))
	if got := slices.Collect(turned.Parts())[0]; got.Radius != 6 || got.Points[0] != geom.V(0, 3) {
		t.Errorf("circle = %v, want radius 6 at (0, 3)", got)
	}
	r := geom.R(10, 20, 40, 10)
	if got := collide.Ellipse(r).Bounds(); got != r {
		t.Errorf("bounds of the ellipse = %v, want %v", got, r)
	}
}

func FuzzPolygon(f *testing.F) {
	f.Add([]byte{0, 0, 6, 0, 6, 6, 4, 6, 4, 2, 2, 2, 2, 6, 0, 6})
	f.Fuzz(func(t *testing.T, data []byte) {
		var ring []geom.Vec
		for ; len(data) >= 2; data = data[2:] {
			ring = append(ring, geom.V(float64(data[0]%16), float64(data[1]%16)))
		}
		switch shape := collide.Polygon(ring...); {
		case shape.Err() == nil:
			checkParts(t, shape, math.Abs(area(ring)))
		case strings.Contains(shape.Err().Error(), "too thin"):
			t.Fatalf("%v: %v", ring, shape.Err())
		}
	})
}
