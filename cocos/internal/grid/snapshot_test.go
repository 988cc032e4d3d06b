package grid_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/internal/grid"
)

func TestASnapshotFindsWhatTheGridDoesInTheSameOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	box := func() grid.Box {
		x, y, side := 600*random.Float64()-300, 600*random.Float64()-300, math.Pow(400, random.Float64()*random.Float64())
		return grid.Box{Left: x, Bottom: y, Right: x + side, Top: y + side*random.Float64()}
	}
	var (
		g        grid.Grid[int]
		snapshot grid.Snapshot
		ids      []grid.ID
		total    int
	)
	for round := range 30 {
		for range 10 * round {
			ids = append(ids, g.Add(box(), random.Int()))
			g.Move(ids[random.IntN(len(ids))], box())
		}
		for range 3 * round {
			i := random.IntN(len(ids))
			g.Remove(ids[i])
			ids = slices.Delete(ids, i, i+1)
		}
		g.CopyTo(&snapshot)
		for range 200 {
			area := box()
			var got []int
			for _, id := range snapshot.Search(area, nil) {
				got = append(got, g.Item(id))
			}
			if want := g.Search(area, 0, nil); !slices.Equal(got, want) {
				t.Fatalf("in %v, the snapshot finds %v and the grid %v", area, got, want)
			}
			total += len(got)
		}
	}
	if total < 10_000 {
		t.Errorf("the searches found only %d boxes", total)
	}
}
