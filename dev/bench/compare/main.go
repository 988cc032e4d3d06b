// Command compare times the engine beside its baselines in a real window, and prints a
// table for each piece of work.
package main

import (
	"flag"
	"log"
	"os"
	"regexp"
	"runtime/pprof"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/dev/bench"
)

// work is a named comparison.
type work struct {
	name       string
	comparison func() bench.Comparison
}

var works = []work{
	{"horde", theHorde},
	{"moving", movingSprites},
	{"labels", stillLabels},
	{"particles", particles},
	{"maps", tileMaps},
	{"states", statesAmongTiles},
	{"skeletons", skeletons},
	{"lights", lights},
	{"flashes", flashes},
	{"actions", spritesUnderActions},
	{"still", stillSprites},
	{"world", largeWorld},
	{"widgets", largeWorldOfDrawers},
	{"circles", circles},
	{"textures", manyTextures},
	{"interpolation", interpolation},
	{"nodes", nodeChores},
}

// These need no window.
var measurements = []struct {
	name    string
	measure func() error
}{
	{"memory", measureMemory},
	{"churn", measureChurn},
}

func main() {
	only := flag.String("run", "", "run only the work whose name matches this `regexp`")
	profile := flag.String("cpuprofile", "", "write a CPU profile to this `file`")
	vsync := flag.Bool("vsync", true, "wait for each frame to be drawn, as a game does by default; without it, a software GPU competes for the cores")
	flag.Parse()
	ebiten.SetVsyncEnabled(*vsync)
	if err := run(*only, *profile); err != nil {
		log.Fatal(err)
	}
}

func run(only, profile string) error {
	chosen, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if profile != "" {
		file, err := os.Create(profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	for _, m := range measurements {
		if chosen.MatchString(m.name) {
			if err := m.measure(); err != nil {
				return err
			}
		}
	}
	var comparisons []bench.Comparison
	for _, w := range works {
		if chosen.MatchString(w.name) {
			comparisons = append(comparisons, w.comparison())
		}
	}
	if len(comparisons) == 0 {
		return nil
	}
	return bench.Run(comparisons...)
}
