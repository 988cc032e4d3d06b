package rows_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/rows"
)

// scatter fills r with circles in a few heaps, some of them very far apart, and returns them by ID.
func scatter(r *rows.Rows, random *rand.Rand) (circles []rows.Circle) {
	r.Clear()
	for range 1 + random.IntN(3) {
		far := [...]float64{0, 100, 1e6, 1e13}[random.IntN(4)]
		middle, spread := geom.V(random.NormFloat64(), random.NormFloat64()).Mul(far), geom.V(random.Float64(), random.Float64()).Mul(60)
		for range random.IntN(150) {
			at := middle.Add(geom.V(spread.X*random.Float64(), spread.Y*random.Float64()))
			circles = append(circles, rows.Circle{Centre: at, Radius: 1 + 2*random.Float64(), ID: int32(len(circles))})
			r.Add(circles[len(circles)-1])
		}
	}
	r.Sort()
	return circles
}

func TestEachOverlapIsFoundOnce(t *testing.T) {
	var r rows.Rows
	for seed := range uint64(200) {
		circles := scatter(&r, rand.New(rand.NewPCG(seed, 1)))
		found, visits := map[[2]int32]int{}, 0
		for id, near := range r.Overlaps() {
			visits++
			for _, other := range near {
				found[[2]int32{min(id, other), max(id, other)}]++
			}
		}
		if visits != len(circles) {
			t.Fatalf("seed %d: %d of %d circles were yielded", seed, visits, len(circles))
		}
		for i, a := range circles {
			for _, b := range circles[i+1:] {
				want := 0
				if a.Centre.Dist(b.Centre) <= a.Radius+b.Radius {
					want = 1
				}
				if got := found[[2]int32{a.ID, b.ID}]; got != want {
					t.Fatalf("seed %d: %v and %v were found %d times, want %d", seed, a, b, got, want)
				}
			}
		}
	}
}

func TestWithinFindsTheCentresInABox(t *testing.T) {
	var r rows.Rows
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		circles := scatter(&r, random)
		var at geom.Vec
		if len(circles) > 0 {
			at = circles[random.IntN(len(circles))].Centre
		}
		reach := func() float64 { return [...]float64{-5, 0, 3, 20, 1e15}[random.IntN(5)] }
		box := grid.Box{Left: at.X - reach(), Bottom: at.Y - reach(), Right: at.X + reach(), Top: at.Y + reach()}
		var want []int32
		for _, c := range circles {
			if p := c.Centre; p.X >= box.Left && p.X <= box.Right && p.Y >= box.Bottom && p.Y <= box.Top {
				want = append(want, c.ID)
			}
		}
		if got := slices.Sorted(r.Within(box)); !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v holds %v, want %v", seed, box, got, want)
		}
	}
}
