package window

import (
	"math"

	"github.com/gocos/gocos/cocos/render"
)

// Ebitengine catches up by only 83 ms in a frame, so under this many the game would run slow.
const lowestFrameCap = 15

// Vsync reports whether frames are asked to wait for the display, as they are at first.
func (w *Window) Vsync() bool { return !w.noVsync }

// SetVsync sets whether frames wait for the display. In a browser and on a phone they always do.
func (w *Window) SetVsync(on bool) {
	w.noVsync = !on
	w.backend.setVsync(on)
}

// FrameCap returns the most frames that are drawn in a second, or zero for no limit.
func (w *Window) FrameCap() float64 { return w.frameCap }

// SetFrameCap limits the frames that are drawn in a second, to no fewer than 15. Zero lifts the
// limit. The ticks keep their pace.
func (w *Window) SetFrameCap(perSecond float64) {
	switch {
	case perSecond == 0 || math.IsInf(perSecond, 1):
		w.frameCap = 0
	case perSecond > 0:
		w.frameCap = max(perSecond, lowestFrameCap)
	default:
		w.ignore("SetFrameCap", perSecond, "give frames a second, or zero for no limit")
	}
}

func (w *Window) draw(c *render.Canvas) {
	if w.frameCap > 0 {
		w.backend.limitFrames(w.frameCap)
	}
	w.drawCursor(c)
}
