package sample_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/ui"
)

// tour takes one Director round the sample, by its buttons, and lets a monkey play at each stop.
type tour struct {
	*cocostest.Game
	t      *testing.T
	seeds  *rand.Rand
	stop   string             // where the monkey is, or empty once it has left
	played map[string]float64 // seconds at each stop
	walked map[string]float64 // points, by the hero of each level
	heroX  float64
	// textures has every one that was seen in the cache, until it is collected.
	textures map[weak.Pointer[render.Image]]bool
}

func newTour(t *testing.T, seed uint64) *tour {
	app := appAt(t, "menu")
	app.Logger = slog.New(failOnErrors{slog.DiscardHandler, t})
	tour := &tour{Game: cocostest.New(t, app), t: t, seeds: rand.New(rand.NewPCG(seed, 0)), played: map[string]float64{}}
	tour.walked = map[string]float64{}
	tour.textures = map[weak.Pointer[render.Image]]bool{}
	tour.Director().Input().OnTick(tour.watch)
	return tour
}

type failOnErrors struct {
	slog.Handler
	t *testing.T
}

func (failOnErrors) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }

func (f failOnErrors) Handle(_ context.Context, r slog.Record) error {
	f.t.Errorf("the sample logged %q: %v", r.Message, slices.Collect(r.Attrs))
	return nil
}

// stops returns them all, or only one.
func (tour *tour) stops(only string) []string {
	all := slices.Concat(gallery.Names(), levelStops, questStops)
	if only == "" {
		return all
	}
	if !slices.Contains(all, only) {
		tour.t.Fatalf("there is no scene %q; choose one of %s", only, strings.Join(all, ", "))
	}
	return []string{only}
}

func (tour *tour) round(stops []string, secondsEach float64) {
	const spell = 4 // seconds, after which a monkey that has left is brought back
	for _, stop := range stops {
		for until := tour.played[stop] + secondsEach; tour.played[stop] < until; {
			if tour.stop != stop {
				tour.goTo(stop)
			}
			if tour.inLevel() && tour.seeds.IntN(3) == 0 {
				tour.carryHero()
			}
			if tour.inQuest() && tour.seeds.IntN(2) == 0 {
				tour.carryAdventurer()
			}
			tour.Monkey(tour.seeds.Uint64(), spell)
			tour.noteTextures()
		}
		tour.stop = ""
	}
}

func (tour *tour) noteTextures() {
	for _, cached := range tour.Director().Textures().Report() {
		tour.textures[weak.Make(cached.Value.Image())] = true
	}
}

// watch runs in every tick.
func (tour *tour) watch() {
	d := tour.Director()
	name := d.RunningScene().Name()
	if d.Input().Suspended() && name == "hello" {
		tour.find("close").SetEnabled(false) // which would end the game
	}
	switch {
	case tour.stop == "":
	case slices.Contains(levelStops, tour.stop):
		tour.watchLevel()
	case slices.Contains(questStops, tour.stop):
		tour.watchQuest()
	case name == "" || name == tour.stop || strings.HasPrefix(name, tour.stop+"/"):
		tour.played[tour.stop] += d.AnimationInterval()
	default:
		tour.stop = ""
	}
}

func (tour *tour) goTo(stop string) {
	tour.goToMenu()
	if level := slices.Index(levelStops, stop); level >= 0 {
		tour.openLevel(level)
	} else if slices.Contains(questStops, stop) {
		tour.openQuest(stop)
	} else {
		tour.follow(stop, stop)
	}
	tour.stop = stop
}

func (tour *tour) goToMenu() {
	tour.stop = ""
	for tries := 0; ; tries++ {
		tour.settle()
		switch {
		case tour.Director().RunningScene().Name() == "menu":
			return
		case tries == 20:
			tour.t.Fatalf("there is no way to the menu from:\n%s", tour.Dump())
		case tries%5 == 4 || !slices.ContainsFunc([]string{"menu", "Gallery", "Levels", "Save and quit"}, tour.press): // a dialog may cover the button
			tour.PressBack()
			tour.Advance(0.25) // a hero who is cheering takes no notice
		}
	}
}

// follow presses a button that must lead to a scene whose name starts so.
func (tour *tour) follow(button, scene string) {
	tour.press(button)
	if !strings.HasPrefix(tour.Director().RunningScene().Name(), scene) {
		tour.t.Fatalf("the button %s led not to %s but to:\n%s", button, scene, tour.Dump())
	}
}

func (tour *tour) find(name string) *ui.Button {
	button, _ := node.Find[*ui.Button](tour.Director().RunningScene(), name)
	return button
}

// press works a button by the keyboard, wherever it has scrolled to, if there is one.
func (tour *tour) press(name string) (found bool) {
	button := tour.find(name)
	if button == nil {
		return false
	}
	button.Focus()
	tour.TapKey(input.KeyEnter)
	tour.settle()
	return true
}

// settle waits for any change of scene, and for the game to load.
func (tour *tour) settle() {
	d := tour.Director()
	for ticks := 0; d.Input().Suspended() || d.RunningScene().Name() == "game/loading"; ticks++ {
		tour.Tick()
		if ticks > 600 {
			tour.t.Fatalf("the sample does not settle (ended: %v) in:\n%s", d.Ended(), tour.Dump())
		}
	}
}
