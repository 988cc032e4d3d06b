package audio

// Playback is the record of one effect or piece of music being started.
type Playback struct {
	Path               string  // of its file, from the root of the assets
	At                 float64 // unscaled seconds since the engine was made
	Music, Loop        bool
	Volume, Pan, Pitch float64 // as it started, before the master and group volumes
}

// Played lists what a headless engine has started, oldest first, up to the latest 1024.
// It is for tests, and empty when not headless.
func (e *Engine) Played() []Playback {
	h := &e.history
	return append(append([]Playback(nil), h.ring[h.oldest:]...), h.ring[:h.oldest]...)
}

// history is a ring, so that a long test neither grows nor allocates.
type history struct {
	now    float64
	ring   []Playback
	oldest int
}

func (h *history) add(v *voice) {
	const size = 1024
	p := Playback{v.source.clip.info.Path, h.now, v.isMusic, v.looping, v.volume.value, v.pan, v.pitch}
	if h.ring == nil {
		h.ring = make([]Playback, 0, size)
	}
	if len(h.ring) < size {
		h.ring = append(h.ring, p)
		return
	}
	h.ring[h.oldest] = p
	h.oldest = (h.oldest + 1) % size
}
