package window

import (
	"image"
	"syscall/js"

	"github.com/gocos/gocos/cocos/input"
)

// platform is what only a page keeps.
type platform struct {
	document, canvas js.Value
	stops            []func()
	guarded          bool
	mouseOver        bool

	// These wait for a gesture.
	captureWanted bool
	linkWanted    string

	iconLink, pageIcon js.Value // the element, and the address that it first had
}

func (s *system) start() {
	s.document = js.Global().Get("document")
	// This is how Ebitengine makes its canvas.
	s.canvas = s.document.Call("querySelector", "body > canvas[tabindex='1']")
	if !s.canvas.Truthy() {
		return
	}
	s.listen(s.canvas, "mousemove", func(js.Value) { s.mouseOver = true })
	s.listen(s.canvas, "mouseleave", func(js.Value) { s.mouseOver = false })
	s.listen(s.document, "pointerlockchange", func(js.Value) { s.lookSoon() })
	s.listen(s.document, "drop", s.takeDrop)
}

// listen hears of an event before its target does.
func (s *system) listen(target js.Value, kind string, f func(event js.Value)) {
	const capture = true
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
	target.Call("addEventListener", kind, listener, capture)
	s.stops = append(s.stops, func() {
		target.Call("removeEventListener", kind, listener, capture)
		listener.Release()
	})
}

func (s *system) stop() {
	for _, stop := range s.stops {
		stop()
	}
	s.stops, s.guarded = nil, true
}

// userActivation returns a property of the page's activation. A browser that does not tell is
// given the benefit of the doubt.
func userActivation(property string) bool {
	activation := js.Global().Get("navigator").Get("userActivation")
	return !activation.Truthy() || activation.Get(property).Truthy()
}

// pollPlatform does what has been waiting for a gesture. A new tab uses the gesture up.
func (s *system) pollPlatform() {
	if s.captureWanted && userActivation("isActive") {
		s.captureWanted = false
		s.setCaptured(true)
	}
	if link := s.linkWanted; link != "" && userActivation("isActive") {
		s.linkWanted = ""
		js.Global().Call("open", link, "_blank", "noopener")
	}
}

func (s *system) openLink(link string) {
	s.linkWanted = link
	s.pollPlatform()
}

// captureMouse looks for the function first, as an iPhone has none and Ebitengine would call it.
func (s *system) captureMouse(capture bool) {
	s.captureWanted = capture && s.canvas.Truthy() && s.canvas.Get("requestPointerLock").Truthy()
	if !capture {
		s.setCaptured(false)
	}
	s.pollPlatform()
}

func mouseIsCaptured() bool { return js.Global().Get("document").Get("pointerLockElement").Truthy() }

func (s *system) mouseIsOver() bool {
	return s.mouseOver && s.window.director.Input().LastMeans() != input.ByTouch
}

func mayVibrate() bool { return userActivation("hasBeenActive") }

// guardClosing listens only from the first veto on, as some browsers cache no page that does.
func (s *system) guardClosing() {
	if s.guarded {
		return
	}
	s.guarded = true
	s.listen(js.Global(), "beforeunload", func(event js.Value) {
		if s.window.vetoes.Len() > 0 {
			event.Call("preventDefault")
			event.Set("returnValue", true) // for browsers that go by this
		}
	})
}

// setVsync does nothing, as a page is shown at the display's rate however often it draws.
func (*system) setVsync(bool) {}

func (s *system) setTitle(title string) { s.document.Set("title", title) }

func (s *system) setIcon(icon *image.NRGBA) {
	if !s.iconLink.Truthy() {
		s.iconLink = s.document.Call("querySelector", "link[rel~=icon]")
		if !s.iconLink.Truthy() {
			s.iconLink = s.document.Get("head").Call("appendChild", s.document.Call("createElement", "link"))
			s.iconLink.Set("rel", "icon")
		}
		s.pageIcon = s.iconLink.Get("href")
	}
	if icon == nil {
		s.iconLink.Set("href", s.pageIcon)
		return
	}
	side := icon.Rect.Dx()
	pixels := js.Global().Get("ImageData").New(side, side)
	js.CopyBytesToJS(pixels.Get("data"), icon.Pix)
	canvas := s.document.Call("createElement", "canvas")
	canvas.Set("width", side)
	canvas.Set("height", side)
	canvas.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
	s.iconLink.Set("href", canvas.Call("toDataURL"))
}
