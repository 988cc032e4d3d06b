package audio

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/grow"
)

// job is one voice's part in one block. It is a copy, so the mixer works with no lock.
type job struct {
	_ grow.Room // spares every game the code that would compare two

	voice    Voice // zero for a tail
	clip     *clip
	stream   *stream
	bus      *bus
	loop     span
	wait     float64
	position float64
	pitch    float64
	jumps    int
	from, to [2]float32 // the gains at each end of the block
}

// job returns the voice's next block, dying away to silence.
func (v *voice) job() job {
	return job{clip: v.clip, stream: v.stream, bus: v.bus, loop: v.loop, wait: v.wait, position: v.position, pitch: v.pitch, jumps: v.jumps, from: v.gains}
}

// readEffect fills out, in the clip's own channels.
func (j *job) readEffect(out []float32, rate int) {
	samples, channels := j.clip.samples, j.clip.info.Channels
	at, step := j.position*sampleRate, j.pitch*sampleRate/float64(rate)
	if whole := math.Round(at); step == 1 && math.Abs(at-whole) < 1e-3 {
		out = out[copy(out, samples[int(whole)*channels:]):]
		for j.loop.end > 0 && len(out) > 0 {
			out = out[copy(out, samples):]
		}
		clear(out)
		return
	}
	for ; len(out) > 0; out, at = out[channels:], at+step {
		frame := int(at)
		t := float32(at - float64(frame))
		for c := range channels {
			i := (frame-1)*channels + c
			if i >= 0 && i+3*channels < len(samples) {
				out[c] = catmullRom(samples[i], samples[i+channels], samples[i+2*channels], samples[i+3*channels], t)
			} else {
				out[c] = catmullRom(j.sample(i), j.sample(i+channels), j.sample(i+2*channels), j.sample(i+3*channels), t)
			}
		}
	}
}

// sample reads an effect at an index that may lie beyond its ends.
func (j *job) sample(i int) float32 {
	samples := j.clip.samples
	if j.loop.end > 0 {
		i = (i + len(samples)) % len(samples)
	}
	if i < 0 || i >= len(samples) {
		return 0
	}
	return samples[i]
}

// catmullRom returns the value at t, from 0 to 1, on a smooth curve from b to c.
func catmullRom(a, b, c, d, t float32) float32 {
	return b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
