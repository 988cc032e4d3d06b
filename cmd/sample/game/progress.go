package game

import (
	"image/color"

	"github.com/gocos/gocos/cocos/storage"
)

// levelInfo is what the menus know of a level. The rest is in its map.
type levelInfo struct {
	name  string
	color color.Color
	par   float64 // the seconds to beat for a star
}

var levels = [...]levelInfo{
	{"Sunrise Beach", sea, 45},
	{"Gull Cliffs", coral, 55},
	{"Moonlit Peak", violet, 55},
}

// result is how a level went. Its fields are exported so that they are saved.
type result struct {
	Finished   bool
	Pearls, Of int
	Seconds    float64
}

func (r result) allPearls() bool            { return r.Pearls >= r.Of }
func (r result) quick(level levelInfo) bool { return r.Seconds < level.par }

// stars counts one for finishing, one for every pearl and one for speed.
func (r result) stars(level levelInfo) (stars int) {
	for _, won := range []bool{true, r.allPearls(), r.quick(level)} {
		if won && r.Finished {
			stars++
		}
	}
	return stars
}

// progress holds the most pearls and the best time of each level.
type progress [len(levels)]result

const progressKey = "progress"

func (p *progress) unlocked(index int) bool {
	return index == 0 || p[index-1].Finished || p[index].Finished
}

// loadProgress leaves out a result that no play could have had, as it might never be beaten.
func (g *game) loadProgress() {
	const mostPearls, mostSeconds = 999, 1e7
	for i, r := range storage.Get(g.Storage(), progressKey, progress{}) {
		if 0 < r.Seconds && r.Seconds < mostSeconds && 0 <= r.Pearls && r.Pearls <= r.Of && r.Of <= mostPearls {
			g.progress[i] = r
		}
	}
}

func (g *game) record(index int, r result) (saved bool) {
	if best := g.progress[index]; best.Finished {
		r.Pearls, r.Seconds = max(r.Pearls, best.Pearls), min(r.Seconds, best.Seconds)
	}
	g.progress[index] = r
	save(g, progressKey, g.progress)
	return g.Storage().Flush() == nil // The results say at once if it failed.
}

func (g *game) eraseProgress() {
	g.progress = progress{}
	save(g, progressKey, g.progress)
}
