package mix

import "math"

// lowPass is a two-pole Butterworth filter. It is in the state-variable form, which stays stable
// while its cut-off moves.
type lowPass struct {
	cutoff float64
	wet    float32       // 1 while it is on, and 0 while it is off
	state  [2][2]float32 // the two integrators of each channel
}

// process glides to a cut-off if there is sound to glide over, and otherwise leaps.
func (f *lowPass) process(samples []float32, cutoff, rate float64, glide bool) {
	const widestStep = 1.5 // of the cut-off, in a block
	var wet float32
	if cutoff < Unfiltered {
		wet = 1
	}
	if !glide {
		f.wet = wet
	}
	switch {
	case wet == 0 && f.wet == 0:
		*f = lowPass{}
		return
	case f.wet == 0 || !glide:
		f.cutoff = cutoff
	case wet == 1:
		f.cutoff = min(max(cutoff, f.cutoff/widestStep), f.cutoff*widestStep)
	}

	tan := math.Tan(math.Pi * min(f.cutoff/rate, 0.49))
	g, norm := float32(tan), float32(1/(1+tan*(tan+math.Sqrt2)))
	step := (wet - f.wet) / float32(len(samples)/2)
	for channel, state := range f.state {
		first, second, share := state[0], state[1], f.wet
		for i := channel; i < len(samples); i += 2 {
			band := norm * (first + g*(samples[i]-second))
			low := second + g*band
			first, second = flush(2*band-first), flush(2*low-second)
			samples[i] += (low - samples[i]) * share
			share += step
		}
		f.state[channel] = [2]float32{first, second}
	}
	f.wet = wet
}
