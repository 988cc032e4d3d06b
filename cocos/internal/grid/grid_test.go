package grid_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
)

func TestSearchAgreesWithTestingEveryBox(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, center := range []float64{0, -1e6, 1e12} {
		anyBox := func() grid.Box {
			size := func() float64 { return math.Exp(random.NormFloat64()*2 + 2) }
			at := geom.V(center+random.NormFloat64()*300, center+random.NormFloat64()*300)
			return grid.Box{Right: size(), Top: size()}.Moved(at)
		}
		var g grid.Grid[int]
		boxes, ids := make([]grid.Box, 600), make([]grid.ID, 600)
		for range 6000 {
			switch i, roll := random.IntN(len(ids)), random.IntN(6); {
			case ids[i] == 0:
				boxes[i] = anyBox()
				ids[i] = g.Add(boxes[i], i)
			case roll == 0:
				g.Remove(ids[i])
				ids[i] = 0
			case roll == 1:
				boxes[i] = anyBox()
				g.Move(ids[i], boxes[i])
			default:
				boxes[i] = boxes[i].Moved(geom.V(random.NormFloat64(), random.NormFloat64()).Mul(9))
				g.Move(ids[i], boxes[i])
			}
			area, want := anyBox(), []int(nil)
			for i := 1; i < len(boxes); i++ {
				if ids[i] != 0 && boxes[i].Overlaps(area) {
					want = append(want, i)
				}
			}
			got := g.Search(area, ids[0], nil)
			slices.Sort(got)
			if !slices.Equal(got, want) {
				t.Fatalf("in %v: found %v, want %v", area, got, want)
			}
		}
	}
}
