package main

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/bench"
)

// hordeWarmUp is the ticks that the horde takes to settle, and to use all that is in its pools.
const hordeWarmUp = 240

// untimedFrames is how many a turn begins with.
const untimedFrames = 2

// theHorde times a whole game. Of its 600 frames, six are slower than the 99th percentile.
// It is played three times over, to tell its own slow frames from the machine's.
func theHorde() bench.Comparison {
	again := bench.Contender{Name: "the same again", New: func() (bench.Game, error) { return newWarmHorde() }}
	return bench.Comparison{
		Contenders: []bench.Contender{bench.HandBatched(50_000), {Name: "the horde", New: newTimedHorde}, again, again},
		Turns:      15, Frames: 40, Report: reportHorde,
	}
}

func reportHorde(results []bench.Result) {
	least := slices.Clone(results[1].CPU)
	for _, r := range results[2:] {
		for i, spent := range r.CPU {
			least[i] = min(least[i], spent)
		}
	}
	rows := []string{"\tgame CPU, ms\tratio\t99th percentile, ms\tover the median\twhole frame, ms"}
	for _, r := range results {
		median, slow := r.CPU.Median(), r.CPU.Quantile(0.99)
		rows = append(rows, fmt.Sprintf("%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.1f",
			r.Name, median, median/results[0].CPU.Median(), slow, slow/median, r.Whole.Median()))
	}
	bench.Print("The horde, against 50,000 hand-batched sprites", rows...)
	fmt.Printf("taking each frame at the quickest of its three plays, the 99th percentile is %.2f times the median\n",
		least.Quantile(0.99)/least.Median())
	h := results[1].Game.(*timedHorde)
	seconds := float64(h.frames) * bench.DT
	fmt.Printf("each second: %.0f hits, and %.0f deaths and births; batches: %d\n",
		float64(h.game.hits)/seconds, float64(h.game.deaths)/seconds, h.batches)
	fmt.Printf("allocations from the first to the last of %d frames: %d by the game and Gocos, and %d by Ebitengine and Go's own caches under them\n",
		h.frames-untimedFrames, h.allocated.own(), h.allocated[outside])
}

// warmHorde is the game in its steady state.
type warmHorde struct {
	bench.Directed
	game *horde
}

func newWarmHorde() (*warmHorde, error) {
	h := new(warmHorde)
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

// timedHorde counts all that is allocated from its first timed frame to its last.
type timedHorde struct {
	*warmHorde
	frames, batches int
	allocated       allocations
	profileRate     int // to go back to
}

func newTimedHorde() (bench.Game, error) {
	rate := runtime.MemProfileRate
	runtime.MemProfileRate = 0
	warm, err := newWarmHorde()
	// Go records one more allocation after the rate changes, so the count begins only now.
	return &timedHorde{warmHorde: warm, allocated: countAllocations(), profileRate: rate}, err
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
