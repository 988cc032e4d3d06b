package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
)

// A press this soon after a click, in seconds, and this near, is the second of a double click.
const doubleClickTime, doubleClickSlop = 0.35, dragSlop

// click is a press that ended on a widget.
type click struct {
	widget *Widget
	time   float64
	at     geom.Vec
}

func (s *shared) isSecondClick(p input.Pointer) bool {
	first := &s.lastClick
	if first.widget != nil && s.in.Time()-first.time > doubleClickTime {
		first.widget = nil
	}
	return first.widget != nil && p.Button == input.MouseLeft && p.Position.Dist(first.at) <= doubleClickSlop
}

// strays reports whether a press is the second of a double click that began on another widget.
func (w *Widget) strays(p input.Pointer) bool {
	return w.game.isSecondClick(p) && w.game.lastClick.widget != w && screenBounds(w).Contains(w.game.lastClick.at)
}

// swallowSecondClicks keeps the second click from the game, if the first sent its widget away.
func (s *shared) swallowSecondClicks() {
	input.Pointers.InFrame(message.FrameOptions{}, func(m message.Message[input.Pointer]) {
		if p := m.Payload; p.Phase == input.Down && s.isSecondClick(p) && !works(&s.lastClick.widget.Node) {
			s.lastClick.widget = nil
			m.Consume()
		}
	}).Attach(s.services.Bus)
}
