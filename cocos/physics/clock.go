package physics

// TimeScale returns the speed of the world's time against its owner's, at first 1.
func (w *World) TimeScale() float64 { return w.core.TimeScale() }

// SetTimeScale sets the speed of the world's time. At 0 or below, here or on the owner's
// clock, the world holds still.
func (w *World) SetTimeScale(scale float64) { w.core.SetTimeScale(scale) }

// Paused reports whether the world is paused.
func (w *World) Paused() bool { return w.core.Paused }

// Pause stops the world's steps until [World.Resume]. Bodies still follow their nodes.
func (w *World) Pause() { w.core.Paused = true }

// Resume undoes [World.Pause].
func (w *World) Resume() { w.core.Paused = false }

// Advance runs, at once, the whole steps that fit in some seconds, and keeps the rest for
// next time. It is for stepping a paused world by hand. It does nothing unless the owner
// is active, and panics inside a callback of the world.
func (w *World) Advance(seconds float64) { w.core.Advance(seconds) }
