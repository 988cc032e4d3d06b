package window

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// Asking the window waits for the main thread and allocates, so it is done only this often.
const lookInterval = 100 * time.Millisecond

// system is the backend of a game that is not headless. This file has what all platforms share.
type system struct {
	platform
	window   *Window
	nextLook time.Time
	frame    image.Point // at the last look
	frameDue time.Time
	crossing crossing

	shape  Shape // as the system's cursor is
	hidden bool
}

var ebitenShapes = [...]ebiten.CursorShapeType{
	Arrow: ebiten.CursorShapeDefault, IBeam: ebiten.CursorShapeText, Crosshair: ebiten.CursorShapeCrosshair,
	Hand: ebiten.CursorShapePointer, ResizeEW: ebiten.CursorShapeEWResize, ResizeNS: ebiten.CursorShapeNSResize,
	ResizeNESW: ebiten.CursorShapeNESWResize, ResizeNWSE: ebiten.CursorShapeNWSEResize,
	Move: ebiten.CursorShapeMove, NotAllowed: ebiten.CursorShapeNotAllowed,
}

func newSystem(w *Window) *system {
	s := &system{window: w}
	s.start()
	return s
}

func (s *system) look(last state) state {
	if ebiten.MaxImageSize() == 0 { // The window is not open yet.
		return last
	}
	s.pollPlatform()
	s.syncCursor()
	now, frame := time.Now(), s.window.director.FrameSize()
	if now.Before(s.nextLook) && frame == s.frame {
		return last
	}
	s.nextLook, s.frame = now.Add(lookInterval), frame
	return s.measure()
}

func (s *system) measure() state {
	now := state{Captured: mouseIsCaptured()}
	monitors := ebiten.AppendMonitors(nil)
	for _, m := range monitors {
		name := strings.ToValidUTF8(m.Name(), "?") // or it would not come back from JSON the same
		now.Monitors = append(now.Monitors, Monitor{name, sizeOf(m.Size()), m.DeviceScaleFactor()})
	}
	current, size := currentMonitor(), image.Pt(ebiten.WindowSize())
	now.Monitor, now.Size = max(slices.Index(monitors, current), 0), sizeOf(size.X, size.Y)
	now.Position = s.crossing.correct(image.Pt(ebiten.WindowPosition()), size, current)
	if scale := now.monitor(now.Monitor).Scale; now.Size == (geom.Size{}) && scale > 0 { // a page, or a phone
		now.Size = geom.Size{W: float64(s.frame.X) / scale, H: float64(s.frame.Y) / scale}
	}
	return now
}

func sizeOf(width, height int) geom.Size { return geom.Size{W: float64(width), H: float64(height)} }

func (s *system) lookSoon() { s.nextLook = time.Time{} }

func (s *system) resize(size geom.Size) {
	ebiten.SetWindowSize(int(size.W), int(size.H))
	s.lookSoon()
}

func (s *system) move(position image.Point) {
	s.crossing = crossing{monitor: currentMonitor()}
	ebiten.SetWindowPosition(position.X, position.Y)
	s.lookSoon()
}

// limitFrames keeps to deadlines, so that a sleep which ends late does not lower the rate.
func (s *system) limitFrames(perSecond float64) {
	interval := time.Duration(float64(time.Second) / perSecond)
	if early := time.Until(s.frameDue); early > -interval {
		time.Sleep(early)
	} else {
		s.frameDue = time.Now()
	}
	s.frameDue = s.frameDue.Add(interval)
}

func (s *system) syncCursor() {
	w := s.window
	if w.cursor.Shape != s.shape {
		s.shape = w.cursor.Shape
		ebiten.SetCursorShape(ebitenShapes[s.shape])
	}
	// Ebitengine has one setting for hiding and for capture.
	hidden := w.cursor.Hidden || w.showsPicture()
	if hidden != s.hidden && !w.state.Captured && ebiten.CursorMode() != ebiten.CursorModeCaptured {
		s.hidden = hidden
		s.setCaptured(false)
	}
}

func (s *system) setCaptured(captured bool) {
	switch {
	case captured:
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	case s.hidden:
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	default:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	s.lookSoon()
}

// mouse asks Ebitengine, since the game hears nothing of the mouse while a tool has it.
func (s *system) mouse() (pixel geom.Vec, over bool) {
	pixel = geom.V(ebiten.CursorPositionF())
	return pixel, pixel.IsFinite() && s.mouseIsOver()
}

func (s *system) rumble(r Rumble) {
	in := s.window.director.Input()
	options := ebiten.VibrateGamepadOptions{Duration: duration(r.Seconds), StrongMagnitude: r.Strong, WeakMagnitude: r.Weak}
	for pad := range in.Pads() {
		if id, ok := input.GamepadID(in, pad); ok && (r.Pad == pad || r.Pad == input.AnyPad) {
			ebiten.VibrateGamepad(id, &options)
		}
	}
}

func (s *system) vibrate(v Vibration) {
	if mayVibrate() {
		ebiten.Vibrate(&ebiten.VibrateOptions{Duration: duration(v.Seconds), Magnitude: v.Strength})
	}
}

// close gives the cursor back, as a page or a host game goes on.
func (s *system) close() {
	if s.hidden || s.window.state.Captured {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	if s.shape != Arrow {
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
	s.stop()
}
