package ui

import "github.com/gocos/gocos/cocos/input"

// highlights keeps hover and focus from lighting two widgets at once: the one that the player
// last used wins.
type highlights struct {
	hovered, focused *Widget
	mouseLeads       bool
	dimmed           *Widget // the one that loses, or nil
}

func (h *highlights) noteMouse(e input.Event) {
	if e.Kind == input.KindPointer && e.Pointer.ID == input.Mouse && !h.mouseLeads {
		h.mouseLeads = true
		h.choose()
	}
}

func (h *highlights) noteHover(w *Widget) {
	switch {
	case w.hovered && w.behavior.Focusable != nil && w.behavior.scroller == nil && w.Enabled():
		h.hovered = w
	case h.hovered == w:
		h.hovered = nil
	}
	h.choose()
}

func (h *highlights) noteFocus(w *Widget) {
	switch {
	case w.engaged && !w.ringHidden:
		h.focused, h.mouseLeads = w, false
	case h.focused == w:
		h.focused = nil
	}
	h.choose()
}

func (h *highlights) choose() {
	var loser *Widget
	switch {
	case h.hovered == nil || h.focused == nil || h.hovered == h.focused:
	case h.mouseLeads:
		loser = h.focused
	default:
		loser = h.hovered
	}
	before := h.dimmed
	h.dimmed = loser
	for _, w := range [...]*Widget{before, loser} {
		if w != nil && before != loser {
			w.Repaint()
		}
	}
}

func (w *Widget) dimmed() bool { return w.game != nil && w.game.dimmed == w }
