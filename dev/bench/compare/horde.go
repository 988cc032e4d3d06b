package main

import (
	"fmt"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/bench"
)

// hordeWarmUp is the ticks that the horde takes to settle, and to use all that is in its pools.
const hordeWarmUp = 240

// untimedFrames is how many a turn begins with.
const untimedFrames = 2

// theHorde times a whole game. Of its 1,000 frames, ten are slower than the 99th percentile.
func theHorde() bench.Comparison {
	return bench.Comparison{
		Contenders: []bench.Contender{bench.HandBatched(50_000), {Name: "the horde", New: newTimedHorde}},
		Turns:      20, Frames: 50, Report: reportHorde,
	}
}

func reportHorde(results []bench.Result) {
	rows := []string{"\tgame CPU, ms\tratio\t99th percentile, ms\tover the median\twhole frame, ms"}
	for _, r := range results {
		median, slow := r.CPU.Median(), r.CPU.Quantile(0.99)
		rows = append(rows, fmt.Sprintf("%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.1f",
			r.Name, median, median/results[0].CPU.Median(), slow, slow/median, r.Whole.Median()))
	}
	bench.Print("The horde, against 50,000 hand-batched sprites", rows...)
	h := results[1].Game.(*timedHorde)
	seconds := float64(h.frames) * bench.DT
	fmt.Printf("each second: %.0f hits, and %.0f deaths and births; batches: %d\n",
		float64(h.game.hits)/seconds, float64(h.game.deaths)/seconds, h.batches)
	fmt.Printf("allocations in all %d frames: %d by the game and Gocos, and %d by Ebitengine and Go's own caches under them\n",
		h.frames-untimedFrames, h.allocated.own(), h.allocated[outside])
}

// timedHorde is the game in its steady state, with a count of all that it allocates from then on.
type timedHorde struct {
	bench.Directed
	game            *horde
	frames, batches int
	allocated       allocations
	profileRate     int // to go back to
}

func newTimedHorde() (bench.Game, error) {
	h := &timedHorde{profileRate: runtime.MemProfileRate}
	runtime.MemProfileRate = 0
	h.allocated = countAllocations()
	game, err := bench.Engine("", func(scene *node.Scene) { h.game = newHorde(scene) }).New()
	if err != nil {
		return nil, err
	}
	h.Directed = game.(bench.Directed)
	screen := ebiten.NewImage(bench.Width, bench.Height)
	defer screen.Deallocate()
	for tick := range hordeWarmUp {
		if err := h.Update(); err != nil {
			return nil, err
		}
		if tick%4 == 0 { // often enough to show every glyph
			h.Draw(screen)
		}
	}
	h.game.hits, h.game.deaths = 0, 0
	return h, nil
}

// Prepare starts the count with the first frame that is timed.
func (h *timedHorde) Prepare() {
	if h.frames == untimedFrames {
		runtime.MemProfileRate = 1
	}
	h.frames++
}

func (h *timedHorde) Close() {
	h.allocated = countAllocations().since(h.allocated)
	runtime.MemProfileRate = h.profileRate
	h.batches = h.Stats().Batches
	h.Directed.Close()
}
