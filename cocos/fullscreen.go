package cocos

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Fullscreen reports whether the window fills the screen.
func (d *Director) Fullscreen() bool { return d.view.fullscreen }

// SetFullscreen asks for the whole screen, or a window again. Only a game started by [Run] gets
// it. A browser grants it only just after a click, a tap or a key, so the request waits for the
// next of those. Where there is no full screen, as in an iPhone's browser, it is dropped.
func (d *Director) SetFullscreen(fullscreen bool) {
	d.view.fullscreen, d.view.fullscreenAsked = fullscreen, true
}

// fullscreenFollower passes the game's wish on to the window, and what is so back to the game.
type fullscreenFollower struct {
	size            image.Point // of the window, when it was last asked
	sinceAsked      uint16      // Updates
	wanted, pending bool
}

func (f *fullscreenFollower) follow(d *Director) {
	v := &d.view
	asked := v.fullscreenAsked
	if asked {
		f.wanted, f.pending, v.fullscreenAsked = v.fullscreen, hasFullscreen(), false
	}
	if f.pending && (!f.wanted || gestureIsActive()) {
		ebiten.SetFullscreen(f.wanted)
		f.pending = false
	}
	// The player can change it too. Asking is slow, and mostly the size tells when it is worth it.
	const updatesBetweenAsking = 30
	f.sinceAsked++
	if asked || v.laidOut != f.size || f.sinceAsked == updatesBetweenAsking {
		v.fullscreen, f.size, f.sinceAsked = ebiten.IsFullscreen(), v.laidOut, 0
	}
	// The state is written even if it has not changed, or a replay would grant what the window did not.
	if asked && d.recorder != nil {
		d.recorder.screen[fullscreenEntry].On = !v.fullscreen
	}
}
