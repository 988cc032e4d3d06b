package cocos

func (d *Director) beginGlides() {
	for s := range d.stack.eachRunning {
		s.BeginTick()
	}
}

// setGlideProgress tells the scenes how much of the next tick has passed.
func (d *Director) setGlideProgress() {
	progress := 1.0
	if !d.headless && !d.halted() && !d.pace.skipped {
		progress = min(d.pace.owed/d.pace.interval, 1)
	}
	for s := range d.stack.eachRunning {
		s.SetProgress(progress)
	}
}
