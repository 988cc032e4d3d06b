package cocos

func (d *Director) beginInterpolation() {
	for s := range d.stack.eachRunning {
		s.stage.BeginTick()
	}
}

// setInterpolationProgress tells the scenes how much of the next tick has passed.
func (d *Director) setInterpolationProgress() {
	progress := 1.0
	if !d.headless && !d.halted() && !d.pace.skipped {
		progress = min(d.pace.owed/d.pace.interval, 1)
	}
	for s := range d.stack.eachRunning {
		s.stage.SetProgress(progress)
	}
}
