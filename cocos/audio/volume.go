package audio

// MasterVolume returns the volume of everything, 1 at first.
func (e *Engine) MasterVolume() float64 { return e.volumes.master }

// SetMasterVolume scales the amplitude of everything, playing or to come: 0 is silent.
// Like every volume it is kept from 0 to 16, and NaN or infinity panics.
func (e *Engine) SetMasterVolume(volume float64) {
	e.setVolume(&e.volumes.master, validVolume("audio: SetMasterVolume", volume))
}

// MusicVolume returns the volume of all music, 1 at first.
func (e *Engine) MusicVolume() float64 { return e.volumes.music }

// SetMusicVolume is [Engine.SetMasterVolume] for music alone. The two multiply.
func (e *Engine) SetMusicVolume(volume float64) {
	e.setVolume(&e.volumes.music, validVolume("audio: SetMusicVolume", volume))
}

// EffectsVolume returns the volume of all effects, 1 at first.
func (e *Engine) EffectsVolume() float64 { return e.volumes.effects }

// SetEffectsVolume is [Engine.SetMasterVolume] for effects alone. The two multiply.
func (e *Engine) SetEffectsVolume(volume float64) {
	e.setVolume(&e.volumes.effects, validVolume("audio: SetEffectsVolume", volume))
}

func (e *Engine) setVolume(which *float64, volume float64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	*which = volume
}
