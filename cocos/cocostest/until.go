package cocostest

import (
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// AdvanceUntil runs ticks until done returns true, which may be at once. The test fails if
// that takes more than some seconds of game time, or if the game ends first.
func (g *Game) AdvanceUntil(seconds float64, done func() bool) {
	g.tb.Helper()
	must.Seconds("cocostest: AdvanceUntil", seconds)
	must.Have("cocostest: AdvanceUntil", done != nil, "function")
	for passed := 0.0; !done(); g.Tick() {
		if g.director.Ended() {
			g.tb.Fatalf("cocostest: AdvanceUntil: the game ended after %.4g s, before what was awaited", passed)
		}
		passed += g.director.AnimationInterval()
		if passed > seconds+gametime.Tolerance {
			g.tb.Fatalf("cocostest: AdvanceUntil: what was awaited has not happened in %v s", seconds)
		}
	}
}
