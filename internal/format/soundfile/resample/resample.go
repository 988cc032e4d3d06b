// Package resample changes the sample rate of endless interleaved sound with a
// windowed sinc filter. Unlike Ebitengine's, it can change speed as it runs and be
// restarted, and it allocates nothing once warm.
package resample

import "math"

const (
	zeroCrossings = 16  // of the sinc, on each side
	phases        = 128 // filters between two frames; those between them are blended
	passband      = 0.92
	chunkFrames   = 256
)

// Resampler pulls sound from a source and yields it at another rate.
type Resampler struct {
	fill     func(samples []float32)
	channels int
	ratio    float64
	reach    int       // frames that the filter spans on each side
	filters  []float32 // made at the first use, as equal rates need none
	window   []float32 // source frames round the position
	position float64   // of the next frame out, in frames of window
}

// New returns a resampler for a source that has ratio frames for each frame out, and
// whose fill always fills what it is given.
func New(channels int, ratio float64, fill func(samples []float32)) *Resampler {
	reach := int(math.Ceil(zeroCrossings * max(ratio, 1)))
	return &Resampler{
		fill: fill, channels: channels, ratio: ratio, reach: reach,
		window: make([]float32, 0, (2*reach+chunkFrames)*channels),
	}
}

// Restart forgets what was read, so that the next frame out is the source's next.
func (r *Resampler) Restart() { r.window = r.window[:0] }

// Read fills out. A speed of 1 keeps the pitch, and 2 raises it by an octave.
func (r *Resampler) Read(out []float32, speed float64) {
	if len(r.window) == 0 {
		r.Follow(nil)
	}
	step, channels, taps := r.ratio*speed, r.channels, 2*r.reach
	for ; len(out) >= channels; out, r.position = out[channels:], r.position+step {
		for (int(r.position)+r.reach+1)*channels > len(r.window) {
			r.slide()
		}
		frame := int(r.position)
		fraction := r.position - float64(frame)
		if step == 1 && fraction == 0 {
			copy(out[:channels], r.window[frame*channels:])
			continue
		}
		if r.filters == nil {
			r.makeFilters()
		}
		phase := int(fraction * phases)
		blend := float32(fraction*phases - float64(phase))
		before, after := r.filters[phase*taps:][:taps], r.filters[(phase+1)*taps:][:taps]
		in := r.window[(frame+1-r.reach)*channels:]
		for c := range channels {
			var a, b float32
			for i, weight := range before {
				v := in[i*channels+c]
				a += v * weight
				b += v * after[i]
			}
			out[c] = a + (b-a)*blend
		}
	}
}

// Follow restarts as if the source came straight after the given frames. Before those,
// the earliest frame is held, which rings less than silence would.
func (r *Resampler) Follow(past []float32) {
	r.window, r.position = r.window[:cap(r.window)], float64(r.reach)
	now := r.reach * r.channels
	r.fill(r.window[now:])
	known := min(len(past), now)
	copy(r.window[now-known:], past[len(past)-known:])
	for i := range now - known {
		r.window[i] = r.window[now-known+i%r.channels]
	}
}

func (r *Resampler) slide() {
	kept := copy(r.window, r.window[chunkFrames*r.channels:])
	r.fill(r.window[kept:])
	r.position -= chunkFrames
}

func (r *Resampler) makeFilters() {
	taps, cutoff := 2*r.reach, passband/max(r.ratio, 1)
	r.filters = make([]float32, (phases+1)*taps)
	for phase := range phases + 1 {
		filter, sum := r.filters[phase*taps:][:taps], float32(0)
		for i := range filter {
			x := math.Pi * (float64(i+1-r.reach) - float64(phase)/phases)
			sinc := cutoff
			if x != 0 {
				sinc = math.Sin(x*cutoff) / x
			}
			edge := x / float64(r.reach)
			filter[i] = float32(sinc * (0.42 + 0.5*math.Cos(edge) + 0.08*math.Cos(2*edge))) // Blackman
			sum += filter[i]
		}
		for i := range filter {
			filter[i] /= sum
		}
	}
}
