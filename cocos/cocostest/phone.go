package cocostest

import "github.com/gocos/gocos/cocos/geom"

// SetSafeInsets puts a notch or system bars on the screen, and runs a tick.
func (g *Game) SetSafeInsets(insets geom.Insets) {
	g.director.SetSafeInsets(insets)
	g.Tick()
}

// PressBack presses a phone's back button, and runs a tick. It reports whether the game
// dealt with it; if not, a phone would leave the game.
func (g *Game) PressBack() (handled bool) {
	handled = g.director.Back()
	g.Tick()
	return handled
}
