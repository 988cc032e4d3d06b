package cocostest

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Game is a game under test.
type Game struct {
	_ grow.Room

	tb       testing.TB
	director *cocos.Director
	owed     float64 // what Advance was given beyond whole ticks
}

// New launches a game and returns it with its first scene entered, and no time passed.
// The screen is the App's window size, or else its design size. An error from the App
// fails the test, and the game is closed when the test ends.
func New(tb testing.TB, app cocos.App) *Game {
	tb.Helper()
	d, err := cocos.NewHeadlessDirector(app)
	if err != nil {
		tb.Fatal(err)
	}
	g := adopt(tb, d)
	d.LayoutF(app.Window.Size.W, app.Window.Size.H)
	g.Step(0)
	return g
}

func adopt(tb testing.TB, d *cocos.Director) *Game {
	tb.Cleanup(func() {
		d.Close()
		if err := d.SaveRecording(); err != nil {
			tb.Error(err)
		}
	})
	return &Game{tb: tb, director: d}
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
