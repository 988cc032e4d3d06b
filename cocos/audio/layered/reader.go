package layered

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/audio"
)

const (
	// glideSeconds is the least time for a gain to move by 1: no click, and yet a drum keeps its attack.
	glideSeconds = 0.003
	// rewindFrames is more than a voice that was paused goes back, having been read ahead.
	rewindFrames = 4096
)

// reader sums the layers for one voice.
type reader struct {
	song     *Song
	sources  []audio.Source
	readers  []audio.Reader
	channels int
	gains    []float32 // of each layer, at the last frame
	started  bool
	next     int // the frame after the last that was read

	samples, volumes []float32
}

func (s *Song) newReader(sources []audio.Source, channels int) *reader {
	r := &reader{song: s, sources: sources, channels: channels, gains: make([]float32, len(sources))}
	for _, source := range sources {
		r.readers = append(r.readers, source.Open())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leader = r
	return r
}

func (r *reader) ReadAt(out []float32, frame int) error {
	frames := len(out) / r.channels
	r.volumes = slices.Grow(r.volumes[:0], frames)[:frames]
	clear(out)
	// Silent layers are decoded too, so that bringing one in costs no seek.
	for i, source := range r.sources {
		r.samples = slices.Grow(r.samples[:0], len(out))[:frames*source.Channels]
		if err := r.readers[i].ReadAt(r.samples, frame); err != nil {
			return fmt.Errorf("layer %q: %w", source.Name, err)
		}
		r.plan(i, frame)
		r.add(out, i)
	}
	r.started, r.next = true, frame+frames
	return nil
}

// plan fills volumes for a layer. A voice that a newer one is replacing keeps those that it had.
func (r *reader) plan(layer, frame int) {
	r.song.mu.Lock()
	defer r.song.mu.Unlock()
	if r.song.leader == r {
		r.song.layers[layer].plan(r.volumes, frame, float64(r.sources[layer].SampleRate), frame < r.next-rewindFrames)
		return
	}
	for i := range r.volumes {
		r.volumes[i] = r.gains[layer]
	}
}

func (r *reader) add(out []float32, layer int) {
	source, gain := &r.sources[layer], r.gains[layer]
	step := float32(1 / (glideSeconds * float64(source.SampleRate)))
	for i, volume := range r.volumes {
		if i == 0 && !r.started {
			gain = volume
		}
		gain = min(max(volume, gain-step), gain+step)
		for c := range r.channels {
			out[i*r.channels+c] += gain * r.samples[i*source.Channels+min(c, source.Channels-1)]
		}
	}
	r.gains[layer] = gain
}
