package ui

import (
	"weak"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
)

// A press this soon after a click, in seconds, and this near, is the second of a double click.
const doubleClickTime, doubleClickSlop = 0.35, dragSlop

// click is a press that ended on a widget.
type click struct {
	widget weak.Pointer[Widget] // or else it would keep its whole scene until the next click
	time   float64
	at     geom.Vec
}

func (s *shared) isSecondClick(p input.Pointer) bool {
	first := &s.lastClick
	return *first != click{} && s.in.Time()-first.time <= doubleClickTime && p.Button == input.MouseLeft && p.Position.Dist(first.at) <= doubleClickSlop
}

// strays reports whether a press is the second of a double click that began on another widget.
func (w *Widget) strays(p input.Pointer) bool {
	return w.game.isSecondClick(p) && w.game.lastClick.widget.Value() != w && screenBounds(w).Contains(w.game.lastClick.at)
}

// swallowSecondClicks keeps the second click from the game, if the first sent its widget away.
func (s *shared) swallowSecondClicks() {
	input.Pointers.InFrame(message.FrameOptions{}, func(m message.Message[input.Pointer]) {
		if p := m.Payload; p.Phase != input.Down || !s.isSecondClick(p) {
			return
		}
		if first := s.lastClick.widget.Value(); first == nil || !works(&first.Node) {
			s.lastClick = click{}
			m.Consume()
		}
	}).Attach(s.services.Bus)
}
