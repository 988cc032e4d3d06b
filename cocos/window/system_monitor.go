package window

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Ebitengine counts a window's position from its monitor, but keeps its idea of which that is for
// a second's ticks. This file makes up for that.

// currentMonitor has Ebitengine look again, which it does whenever it has no tick rate.
func currentMonitor() *ebiten.MonitorType {
	defer ebiten.SetTPS(ebiten.TPS())
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.Monitor()
}

// moveToMonitor waits for the window manager, so that a position that follows counts from there.
func (s *system) moveToMonitor(index int) {
	const patience = 500 * time.Millisecond // A tiling one may never move the window.
	monitors := ebiten.AppendMonitors(nil)
	if index >= len(monitors) || monitors[index] == currentMonitor() {
		return
	}
	ebiten.SetMonitor(monitors[index])
	for began := time.Now(); currentMonitor() != monitors[index] && time.Since(began) < patience; {
		time.Sleep(2 * time.Millisecond)
	}
	s.crossing = crossing{monitor: currentMonitor()}
	s.lookSoon()
}

// crossing corrects the position of a window that the player has taken to another monitor, which
// until it moves again is still counted from the last.
type crossing struct {
	monitor *ebiten.MonitorType
	stale   image.Point
	shift   image.Point
}

// correct takes monitors to be in line, as Ebitengine does not tell where they are.
func (c *crossing) correct(position, size image.Point, monitor *ebiten.MonitorType) image.Point {
	if position != c.stale {
		c.shift = image.Point{}
	}
	if c.monitor != nil && monitor != nil && monitor != c.monitor && ebiten.TPS() > 0 {
		left, entered, middle := image.Pt(c.monitor.Size()), image.Pt(monitor.Size()), position.Add(size.Div(2))
		switch c.stale = position; {
		case middle.X >= left.X:
			c.shift = image.Pt(-left.X, 0)
		case middle.Y >= left.Y:
			c.shift = image.Pt(0, -left.Y)
		case position.X < min(position.Y, 0):
			c.shift = image.Pt(entered.X, 0)
		case position.Y < 0:
			c.shift = image.Pt(0, entered.Y)
		}
	}
	c.monitor = monitor
	return position.Add(c.shift)
}
