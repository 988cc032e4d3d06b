package sample_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"testing"
	"weak"

	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/dev/desktop"
)

var (
	soakSeed     = flag.Uint64("soak.seed", 1, "the seed of the soak's random input")
	soakMinutes  = flag.Float64("soak.minutes", 60, "the soak's minutes of random input, after its warm-up")
	soakScene    = flag.String("soak.scene", "", "the one `scene` to soak, such as joints or level2")
	soakProfiles = flag.String("soak.profiles", "", "a `folder` for the heap profiles before.prof and after.prof")
)

const (
	soakRounds     = 4
	warmUpSeconds  = 40 // at each stop
	mostHeapGrowth = 0.05
)

func TestAnHourOfRandomInputLeaksNothing(t *testing.T) {
	tour := newTour(t, *soakSeed)
	stops := tour.stops(*soakScene)
	share := *soakMinutes * 60 / soakRounds / float64(len(stops))

	// The warm-up goes everywhere, as a monkey strays, and each scene's sounds stay cached.
	tour.round(tour.stops(""), warmUpSeconds)
	before := tour.measure("before")
	clear(tour.played)
	clear(tour.walked)
	for range soakRounds {
		tour.round(stops, share)
	}
	after := tour.measure("after")

	t.Logf("seed %d: %+v after the warm-up, and %+v at the end", *soakSeed, before, after)
	for _, stop := range stops {
		if got, want := tour.played[stop], soakRounds*share; got < want {
			t.Errorf("%s was played for %.0f seconds, want %.0f", stop, got, want)
		}
		const leastPace = 10 // points a second
		if got := tour.walked[stop]; slices.Contains(slices.Concat(levelStops, questStops), stop) && got < leastPace*tour.played[stop] {
			t.Errorf("the hero walked only %.0f points in %s", got, stop)
		}
	}
	if growth := float64(after.heapBytes)/float64(before.heapBytes) - 1; growth > mostHeapGrowth {
		t.Errorf("the heap grew by %.1f%%", 100*growth)
	}
	if after.textures != before.textures {
		t.Errorf("%d textures became %d:\n%v", before.textures, after.textures, tour.Director().Textures().Report())
	}
	desktop.Until(t, "the goroutines to be as few as after the warm-up", func() bool { return runtime.NumGoroutine() <= before.goroutines })
}

// holdings is what a game has at one time.
type holdings struct {
	heapBytes            uint64
	goroutines, textures int
}

// measure goes to the menu. There it empties the caches of unused textures and of glyphs,
// whose content is up to the last scenes and sizes. What has leaked stays.
func (tour *tour) measure(when string) holdings {
	tour.goToMenu()
	tour.Advance(15) // for sounds and fades to end
	d := tour.Director()
	d.WarnLowMemory()
	d.Draw(nil)
	tour.noteTextures()
	for range 3 { // pools and cleanups take more than one
		runtime.GC()
	}
	alive := map[weak.Pointer[render.Image]]bool{}
	for texture := range tour.textures {
		if texture.Value() != nil {
			alive[texture] = true
		}
	}
	tour.textures = alive
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if *soakProfiles != "" {
		tour.saveProfile(filepath.Join(*soakProfiles, when+".prof"))
	}
	return holdings{memory.HeapAlloc, runtime.NumGoroutine(), len(alive)}
}

func (tour *tour) saveProfile(path string) {
	var profile bytes.Buffer
	if err := errors.Join(pprof.WriteHeapProfile(&profile), os.WriteFile(path, profile.Bytes(), 0o666)); err != nil {
		tour.t.Error(err)
	}
}
