package cocos

// Back does what a phone's back button does, and reports whether anything came of it.
// The running scene's nodes are asked first, which closes a dialog: see
// [node.Node.OnBack]. Next an overlay is popped. Last, the App's OnBack is asked.
//
// During a change of scene it does nothing and reports true, so that a double press goes
// back once. To have Escape do the same, call it from a key listener.
func (d *Director) Back() (handled bool) {
	if !d.lock.isHeld() { // or else the game asks, and will ask again in a replay
		d.feed.noteHost(backPressed)
	}
	st := &d.stack
	if st.changed || st.change != nil || d.ending() {
		return true
	}
	if top := len(st.scenes) - 1; top >= 0 && !d.halted() {
		if st.scenes[top].stage.SendBack() || st.changed {
			return true
		}
		if top > 0 && st.scenes[top].overlay {
			d.PopScene()
			return true
		}
	}
	return d.life.launched && d.app.OnBack != nil && d.app.OnBack(d)
}
