package cocostest

import (
	"image"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/storage"
)

// Game is a game under test.
type Game struct {
	_ grow.Room

	tb       testing.TB
	app      cocos.App
	director *cocos.Director
	owed     float64 // what Advance was given beyond whole ticks
}

// New launches a game and returns it with its first scene entered, and no time passed.
// The screen is the App's window size, or else its design size. An error from the App
// fails the test, and the game is closed when the test ends.
func New(tb testing.TB, app cocos.App) *Game {
	tb.Helper()
	if app.Storage.Backend == nil {
		app.Storage.Backend = new(storage.Memory) // The monkey may launch the game again.
	}
	d, err := cocos.NewHeadlessDirector(app)
	if err != nil {
		tb.Fatal(err)
	}
	g := adopt(tb, app, d)
	d.LayoutF(app.Window.Size.W, app.Window.Size.H)
	g.Step(0)
	return g
}

func adopt(tb testing.TB, app cocos.App, d *cocos.Director) *Game {
	g := &Game{tb: tb, app: app, director: d}
	tb.Cleanup(func() {
		g.director.Close()
		if err := g.director.SaveRecording(); err != nil {
			tb.Error(err)
		}
	})
	return g
}

// relaunch starts a game that has ended again, with its saves, on a screen of some pixels.
func (g *Game) relaunch(screen image.Rectangle) {
	g.tb.Helper()
	d, err := cocos.NewHeadlessDirector(g.app)
	if err != nil {
		g.tb.Fatal(err)
	}
	g.director = d
	d.Layout(screen.Dx(), screen.Dy())
	g.Step(0)
}

// Director returns the game's Director.
func (g *Game) Director() *cocos.Director { return g.director }

// Tick runs one tick.
func (g *Game) Tick() { g.Step(g.director.AnimationInterval()) }

// Step runs one tick that lasts dt seconds, to try a game on uneven or long frames.
func (g *Game) Step(dt float64) {
	if err := g.director.Step(dt); err != nil {
		g.tb.Helper()
		g.tb.Fatal(err)
	}
}

// Advance runs the whole ticks that fit in some seconds. What is left over counts
// towards the next call.
func (g *Game) Advance(seconds float64) {
	must.Seconds("cocostest: Advance", seconds)
	g.owed += seconds
	for !g.director.Ended() {
		// Counting by division keeps a long advance from gathering rounding errors.
		interval := g.director.AnimationInterval()
		due := math.Floor((g.owed + gametime.Tolerance) / interval)
		done := 0.0
		for ; done < due && g.director.AnimationInterval() == interval; done++ {
			g.Step(interval)
		}
		g.owed = max(g.owed-done*interval, 0)
		if done == 0 {
			return
		}
	}
}

// WaitForLoads runs ticks until every load that has been asked for is delivered, with
// any that the callbacks ask for. Without it, four arrive in each tick.
func (g *Game) WaitForLoads() {
	g.tb.Helper()
	const mostTicks = 100_000
	for ticks := 0; g.director.Assets().Pending() > 0; ticks++ {
		if ticks == mostTicks {
			g.tb.Fatalf("cocostest: loads are still pending after %d ticks; is the game stopped, or always asking for more?", ticks)
		}
		g.Tick()
	}
}

// Resize gives the screen a new size in pixels, and runs a tick.
func (g *Game) Resize(width, height int) {
	g.director.Layout(width, height)
	g.Tick()
}
