package geom_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
)

func ExampleAffine_Then() {
	m := geom.Rotation(90).Then(geom.Translation(geom.V(10, 0)))
	fmt.Println(m.Apply(geom.V(0, 5)))
	// Output: {15 0}
}

func TestSinCosMatchesTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		degrees := (random.Float64() - 0.5) * math.Pow(10, random.Float64()*16)
		sin, cos := geom.SinCos(degrees)
		wantSin, wantCos := math.Sincos(math.Remainder(degrees, 360) * math.Pi / 180)
		if math.Abs(sin-wantSin) > 1e-15 || math.Abs(cos-wantCos) > 1e-15 {
			t.Fatalf("SinCos(%v) = %v, %v, want %v, %v", degrees, sin, cos, wantSin, wantCos)
		}
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	want := geom.V(1, 0)
	for degrees := -720.0; degrees <= 720; degrees += 90 {
		if got := geom.V(1, 0).Rotate(degrees); got != want {
			t.Errorf("Rotate(%v) = %v, want %v", degrees, got, want)
		}
		want = geom.V(want.Y, -want.X)
	}
}

func TestAngleUndoesRotate(t *testing.T) {
	for _, degrees := range []float64{0, 30, -100, 179} {
		if got := geom.V(2, 0).Rotate(degrees).Angle(); math.Abs(got-degrees) > 1e-12 {
			t.Errorf("Angle after Rotate(%v) = %v", degrees, got)
		}
	}
}

func TestInverse(t *testing.T) {
	m := geom.Scaling(2, -3).Then(geom.Rotation(33)).Then(geom.Translation(geom.V(7, 9)))
	inverse, ok := m.Inverse()
	if p := geom.V(4, 5); !ok || inverse.Apply(m.Apply(p)).Dist(p) > 1e-12 {
		t.Errorf("Inverse = %v, %v does not undo %v", inverse, ok, m)
	}
	if _, ok := geom.Scaling(0, 1).Inverse(); ok {
		t.Error("a flattening transform has an inverse")
	}
}

func TestRectangles(t *testing.T) {
	a, b := geom.R(0, 0, 10, 10), geom.R(5, 8, 10, 10)
	for name, c := range map[string][2]geom.Rect{
		"union":     {a.Union(b), geom.R(0, 0, 15, 18)},
		"intersect": {a.Intersect(b), geom.R(5, 8, 5, 2)},
		"apart":     {a.Intersect(geom.R(20, 0, 1, 1)), {}},
		"inset":     {a.Inset(2), geom.R(2, 2, 6, 6)},
		"bounds":    {geom.Rotation(90).Bounds(geom.R(1, 0, 4, 2)), geom.R(0, -5, 2, 4)},
	} {
		if c[0] != c[1] {
			t.Errorf("%s = %v, want %v", name, c[0], c[1])
		}
	}
}

func TestClampGivesTheNearestPointOfARectangle(t *testing.T) {
	r := geom.R(10, 20, 30, 40)
	for p, want := range map[geom.Vec]geom.Vec{{X: 15, Y: 25}: {X: 15, Y: 25}, {X: 0, Y: 99}: {X: 10, Y: 60}, {X: 99, Y: 0}: {X: 40, Y: 20}} {
		if got := r.Clamp(p); got != want {
			t.Errorf("Clamp(%v) = %v, want %v", p, got, want)
		}
	}
}

func TestApproachStopsExactlyAtItsGoal(t *testing.T) {
	for _, c := range [][4]float64{{0, 10, 3, 3}, {0, -10, 3, -3}, {0.7, 0.1, 1, 0.1}, {5, 9, 0, 5}} {
		if got := geom.Approach(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("Approach(%v, %v, %v) = %v, want %v", c[0], c[1], c[2], got, c[3])
		}
	}
}
