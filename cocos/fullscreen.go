package cocos

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/recording"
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
	wanted, pending bool
	// The window was last asked at this size, and at this look of the Director's.
	size    image.Point
	watched time.Time
}

func (f *fullscreenFollower) follow(d *Director) {
	v := &d.view
	// The player can change it too. Asking is slow, so it is not done in every frame.
	asked := v.fullscreenAsked
	stale := asked || v.laidOut != f.size || !d.life.lastWatched.Equal(f.watched)
	if asked {
		f.wanted, f.pending, v.fullscreenAsked = v.fullscreen, hasFullscreen(), false
	}
	if f.pending && (!f.wanted || gestureIsActive()) {
		ebiten.SetFullscreen(f.wanted)
		f.pending = false
	}
	if stale {
		v.fullscreen, f.size, f.watched = ebiten.IsFullscreen(), v.laidOut, d.life.lastWatched
	}
	if asked && d.recorder != nil {
		d.recorder.repeatFullscreen()
	}
}

// repeatFullscreen has the state written even if it has not changed, as a replay would
// otherwise grant a request that the window did not.
func (r *recorder) repeatFullscreen() {
	for i := range r.screen {
		if e := &r.screen[i]; e.Kind == recording.Fullscreen {
			e.On = !r.director.view.fullscreen
		}
	}
}
