package desktop

import "strings"

// Minimise minimises the window.
func (w *Window) Minimise() { w.insist("windowminimize WINDOW", "Iconic") }

// Restore undoes [Window.Minimise].
func (w *Window) Restore() { w.insist("windowactivate WINDOW", "Normal") }

// insist repeats a request until the window is in a state, as a busy window manager drops some.
func (w *Window) insist(request, state string) {
	w.tb.Helper()
	Until(w.tb, "the window's state to be "+state, func() bool {
		w.Do("%s sleep 0.1", request)
		return w.inState(state)
	})
}

func (w *Window) inState(state string) bool {
	out, err := w.desktop.output("xprop", "-id", w.id, "WM_STATE")
	return err == nil && strings.Contains(out, state)
}

// Close asks the window manager to close the window, until the program ends.
func (w *Window) Close() {
	w.tb.Helper()
	Until(w.tb, "the program to end", func() bool {
		select {
		case <-w.ended:
			return true
		default:
			w.Do("key alt+F4 sleep 0.2")
			return false
		}
	})
}
