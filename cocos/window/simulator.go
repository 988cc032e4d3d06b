package window

import (
	"image"
	"io/fs"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Simulator stands in for the system in a headless game. It is a desktop with one monitor of
// 1920×1080 that grants every request, and a window that is as large as the game's screen.
//
// With it a test does what a player would, which like input reaches the game in the next tick.
// It also keeps what the game has sent out. The rest can be read from the [Window].
type Simulator struct {
	window  *Window
	pending []func(*state)

	links      []string
	rumbles    []Rumble
	vibrations []Vibration
}

// Simulator returns the stand-in for the system, or nil unless the game is headless.
func (w *Window) Simulator() *Simulator {
	simulator, _ := w.backend.(*Simulator)
	return simulator
}

// RequestClose presses the window's close button, which ends the game unless that is vetoed.
func (s *Simulator) RequestClose() {
	if !s.window.vetoClose() {
		s.window.director.End()
	}
}

// Drop drops all the files of a file system, such as an [fstest.MapFS], at a design point.
func (s *Simulator) Drop(at geom.Vec, files fs.FS) {
	if files == nil || !at.IsFinite() {
		s.window.ignore("Drop", at, "give a finite point and some files")
	} else if s.window.onDrop.Len() > 0 {
		s.window.readDrop(at, filesIn(files))
	}
}

// SetFullscreen enters or leaves full screen, as a player can without the game.
func (s *Simulator) SetFullscreen(fullscreen bool) { s.window.director.SetFullscreen(fullscreen) }

// ReleaseMouse ends a capture, as Escape does in a browser.
func (s *Simulator) ReleaseMouse() { s.captureMouse(false) }

// SetMonitors replaces the monitors, as plugging one in or pulling one out does. A window
// whose monitor has gone moves to the first.
func (s *Simulator) SetMonitors(monitors ...Monitor) {
	for _, m := range monitors {
		if !m.Size.Vec().IsFinite() || !geom.V(m.Scale, 0).IsFinite() {
			s.window.ignore("SetMonitors", m, "give finite numbers")
			return
		}
	}
	monitors = slices.Clone(monitors)
	s.later(func(now *state) {
		now.Monitors = monitors
		if now.Monitor >= len(monitors) {
			now.Monitor = 0
		}
	})
}

// Links returns the links that the game has opened, oldest first. As with the two that follow,
// only the last hundred are kept.
func (s *Simulator) Links() []string { return slices.Clone(s.links) }

// Rumbles returns the game's rumbles.
func (s *Simulator) Rumbles() []Rumble { return slices.Clone(s.rumbles) }

// Vibrations returns the game's vibrations.
func (s *Simulator) Vibrations() []Vibration { return slices.Clone(s.vibrations) }

func keepLatest[T any](list []T, latest T) []T {
	const most = 100
	if len(list) == most {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, latest)
}

func (s *Simulator) later(change func(*state)) { s.pending = append(s.pending, change) }

func (s *Simulator) look(last state) state {
	if last.Size == (geom.Size{}) {
		last.Monitors = []Monitor{{Name: "Simulated", Size: geom.Size{W: 1920, H: 1080}, Scale: 1}}
	}
	frame := s.window.director.FrameSize()
	last.Size = geom.Size{W: float64(frame.X), H: float64(frame.Y)}
	if len(s.pending) == 0 {
		return last
	}
	now := last
	for _, change := range s.pending {
		change(&now)
	}
	s.pending = nil
	return now
}

func (s *Simulator) resize(size geom.Size) {
	s.later(func(now *state) {
		s.window.director.Layout(int(size.W), int(size.H))
		now.Size = size
	})
}

func (s *Simulator) move(position image.Point) { s.later(func(now *state) { now.Position = position }) }

func (s *Simulator) moveToMonitor(index int) {
	s.later(func(now *state) {
		if index != now.Monitor && index < len(now.Monitors) {
			spare := now.Monitors[index].Size.Vec().Sub(now.Size.Vec())
			now.Monitor, now.Position = index, image.Pt(int(spare.X/2), int(spare.Y/2))
		}
	})
}

func (s *Simulator) captureMouse(capture bool) { s.later(func(now *state) { now.Captured = capture }) }

func (s *Simulator) mouse() (pixel geom.Vec, over bool) {
	d := s.window.director
	return d.PointsToPixels().Apply(d.Input().MousePosition()), d.Input().Hovering()
}

func (s *Simulator) rumble(r Rumble)      { s.rumbles = keepLatest(s.rumbles, r) }
func (s *Simulator) vibrate(v Vibration)  { s.vibrations = keepLatest(s.vibrations, v) }
func (s *Simulator) openLink(link string) { s.links = keepLatest(s.links, link) }

func (*Simulator) setVsync(bool)        {}
func (*Simulator) limitFrames(float64)  {}
func (*Simulator) setTitle(string)      {}
func (*Simulator) setIcon(*image.NRGBA) {}
func (*Simulator) guardClosing()        {}
func (*Simulator) close()               {}
