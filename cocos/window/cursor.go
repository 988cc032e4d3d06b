package window

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Cursor is how the mouse looks over the game. The zero Cursor is the system's arrow.
type Cursor struct {
	_ grow.Room

	// Shape is one of the system's own.
	Shape Shape
	// Picture, unless nil, is drawn over the game in place of the shape, at its size in points. It
	// moves at the game's frame rate, and gives way to the shape while the game is stopped.
	Picture *texture.Frame
	// HotSpot is the place in the picture that points, in points from its top left corner with y down.
	HotSpot geom.Vec
	// Hidden shows neither.
	Hidden bool
}

// Shape is one of the system's cursors. Where a system lacks one, it shows the arrow.
type Shape uint8

// The shapes of the cursor.
const (
	Arrow Shape = iota
	IBeam
	Crosshair
	Hand
	ResizeEW
	ResizeNS
	ResizeNESW
	ResizeNWSE
	Move
	NotAllowed
)

// Cursor returns what [Window.SetCursor] was last given.
func (w *Window) Cursor() Cursor { return w.cursor }

// SetCursor sets how the mouse looks. It is cheap enough to call in every tick.
func (w *Window) SetCursor(cursor Cursor) {
	if cursor.Shape > NotAllowed || !cursor.HotSpot.IsFinite() {
		w.ignore("SetCursor", cursor, "give one of the package's shapes, and a finite hot spot")
		return
	}
	w.cursor = cursor
}

// MouseCaptured reports whether the mouse is captured just now.
func (w *Window) MouseCaptured() bool { return w.state.Captured }

// CaptureMouse hides the cursor and keeps it in the window, or lets it go. The position of a
// captured mouse has no bounds, so aim or steer by how far it changes.
//
// A browser captures it at the next click or key, and lets it go when the player presses Escape,
// which [Window.OnChange] tells of. A phone never does.
func (w *Window) CaptureMouse(capture bool) { w.backend.captureMouse(capture) }

func (w *Window) showsPicture() bool {
	return w.cursor.Picture != nil && !w.cursor.Hidden && !w.state.Captured && !cocos.EnvironmentOf(w.director).Halted
}

func (w *Window) drawCursor(c *render.Canvas) {
	if !w.showsPicture() {
		return
	}
	pixel, over := w.backend.mouse()
	if !over {
		return
	}
	picture, hot := w.cursor.Picture, w.cursor.HotSpot
	toPixels := w.director.PointsToPixels()
	toPixels.TX, toPixels.TY = pixel.X, pixel.Y
	at := render.Placement{
		Transform: geom.Translation(geom.V(-hot.X, hot.Y-picture.Size().H)).Then(toPixels),
		Tint:      render.ColorOf(nil),
	}
	if mesh := picture.Mesh(); mesh != nil {
		c.Mesh(mesh, &at)
		return
	}
	quad := picture.Quad()
	c.Quad(&quad, &at)
}
