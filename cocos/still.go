package cocos

// A paused game is drawn for this many seconds after its code last ran. That covers what
// follows from input with no further event, such as a long press.
const redrawSeconds = 1

// markDirtyIf notes that the game's code may have changed the picture.
func (d *Director) markDirtyIf(ran bool) {
	if ran {
		d.picture.idleSeconds = 0
	}
}

// still reports whether the last picture can stay on the screen.
func (d *Director) still() bool {
	if d.inspection.showing() {
		return d.life.background
	}
	return d.halted() || (d.Paused() && d.picture.idleSeconds >= redrawSeconds && !d.meter.shown)
}
