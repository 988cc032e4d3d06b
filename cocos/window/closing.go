package window

import "github.com/gocos/gocos/cocos/event"

// VetoClose keeps the window open when the player closes it, and calls f instead, until the handle
// is cancelled. Have f ask "Save first?", and call [cocos.Director.End] to close after all.
//
// A browser lets no page ask its own question, so it asks whether to leave, and f is not called.
// So hold the veto only while there is something to lose. Ctrl+C, logging off and a phone's
// system cannot be vetoed, and the host of an embedded Director decides for itself.
func (w *Window) VetoClose(f func()) event.Handle {
	w.backend.guardClosing()
	return w.listen("VetoClose", &w.vetoes, f)
}

func (w *Window) vetoClose() (veto bool) {
	if w.vetoes.Len() == 0 {
		return false
	}
	w.queue(closeReport)
	return true
}
