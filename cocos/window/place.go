package window

import (
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Monitor is a display. A browser or a phone knows of one, which has no name.
type Monitor struct {
	// Name need not be unique.
	Name string `json:"name"`
	// Size is in device-independent pixels.
	Size geom.Size `json:"size"`
	// Scale is the real pixels in a device-independent one.
	Scale float64 `json:"scale"`
}

// Size returns the size inside the window's frame, in device-independent pixels. On a desktop in
// full screen, that is the size that it will go back to.
func (w *Window) Size() geom.Size { return w.state.Size }

// SetSize asks for a size, of no more than the monitor's. [Window.Size] follows once the system has
// granted it. A maximised window, a page and a phone keep theirs.
func (w *Window) SetSize(size geom.Size) {
	if !(size.W > 0 && size.H > 0) {
		w.ignore("SetSize", size, "give a width and a height above zero")
		return
	}
	room := w.room()
	w.backend.resize(geom.Size{W: math.Round(within(size.W, 1, room.W)), H: math.Round(within(size.H, 1, room.H))})
}

// Position returns how far the top left corner inside the window's frame is from that of its
// monitor, in device-independent pixels with y down. It is zero in a browser and on a phone.
func (w *Window) Position() image.Point { return w.state.Position }

// SetPosition asks for a position, which is moved in if it would leave the window out of reach.
// [Window.Position] follows once the system has granted it.
func (w *Window) SetPosition(position image.Point) {
	const leastInSight = 64
	room := w.room()
	w.backend.move(image.Pt(
		max(min(position.X, int(room.W)-leastInSight), 0),
		max(min(position.Y, int(room.H)-leastInSight), 0),
	))
}

// Monitors returns the monitors, the primary one first.
func (w *Window) Monitors() []Monitor { return slices.Clone(w.state.Monitors) }

// Monitor returns the index, in [Window.Monitors], of the one that the window is on.
func (w *Window) Monitor() int { return w.state.Monitor }

// SetMonitor asks for the middle of another monitor, or in full screen for the whole of it.
func (w *Window) SetMonitor(index int) {
	if index < 0 || index >= len(w.state.Monitors) {
		w.ignore("SetMonitor", index, "give an index into Monitors")
		return
	}
	w.aim = index
	w.backend.moveToMonitor(index)
}

// room returns the size of the monitor that the window is to be on.
func (w *Window) room() geom.Size {
	if size := w.state.monitor(w.aim).Size; size.W >= 1 && size.H >= 1 {
		return size
	}
	const sideThatAnyGPUTakes = 4096
	return geom.Size{W: sideThatAnyGPUTakes, H: sideThatAnyGPUTakes}
}

// within takes NaN for the least.
func within(value, least, most float64) float64 {
	if !(value >= least) {
		return least
	}
	return min(value, most)
}
