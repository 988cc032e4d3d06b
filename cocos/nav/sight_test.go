package nav_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheFieldOfViewIsTheOpenCellsInLineOfSight(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 6))
		g := nav.New(anyLayout(random, 24))
		scatter(random, g, 0.4)
		from, radius := anyCell(random, g), 20*random.Float64()
		seen := g.FieldOfView(nil, from, radius)
		for cell := range cellsOf(g) {
			sight := g.LineOfSight(from, cell)
			if sight != g.LineOfSight(cell, from) {
				t.Fatalf("seed %d: sight between %v and %v goes one way", seed, from, cell)
			}
			want := sight && g.CellCenter(cell).Dist(g.CellCenter(from)) <= radius
			if got := slices.Contains(seen, cell); got != want && (want || !g.Blocked(cell)) {
				t.Fatalf("seed %d: %v is seen from %v: %v, want %v", seed, cell, from, got, want)
			}
		}
	}
}

func TestARoomIsSeenToItsCornersAndNotThroughADiagonalWall(t *testing.T) {
	room := gridOf("#####.", "#...#.", "#...#.", "#####.")
	var seen []image.Point
	look := func() { seen = room.FieldOfView(seen[:0], pt(1, 1), math.Inf(1)) }
	testenv.NoAllocs(t, "looking", look)
	if len(seen) != 20 || slices.Contains(seen, pt(5, 1)) {
		t.Errorf("seen %v, want the room and its walls", seen)
	}
	if gridOf(".#", "#.").LineOfSight(pt(0, 0), pt(1, 1)) {
		t.Error("sight passes between two walls that meet at a corner")
	}
}
