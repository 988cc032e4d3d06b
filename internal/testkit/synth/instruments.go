package synth

import "math"

// instrument gives the sound of a MIDI key.
type instrument func(key int) timbre

// partial is one sine of a note, at a multiple of its frequency.
type partial struct{ ratio, volume, decay float64 }

func struck(partials ...partial) instrument {
	return func(key int) timbre {
		f := hertz(key)
		return func(t float64) (sum float64) {
			for _, p := range partials {
				if p.ratio*f < trackRate/3 { // Higher ones cost hiss in ADPCM, or alias.
					sum += p.volume * math.Exp(-p.decay*t) * sine(p.ratio*f*t)
				}
			}
			return sum
		}
	}
}

var (
	steelPan = struck(partial{1, 1, 4}, partial{2, 0.5, 5}, partial{2.006, 0.15, 4}, partial{3, 0.2, 9}, partial{4, 0.07, 14})
	marimba  = struck(partial{1, 1.2, 6}, partial{2, 0.1, 9}, partial{4, 0.3, 28})
	kalimba  = struck(partial{1, 1.1, 3}, partial{2, 0.14, 5}, partial{5.4, 0.1, 35})
	ukulele  = struck(partial{1, 1, 7}, partial{2, 0.55, 10}, partial{3, 0.3, 14}, partial{4, 0.14, 20}, partial{5, 0.07, 26})
	bass     = struck(partial{1, 1, 3}, partial{2, 0.55, 5}, partial{3, 0.25, 8}, partial{4, 0.1, 12})
)

// flute swells, and wavers once it has sounded a while.
func flute(key int) timbre {
	f := hertz(key)
	return func(t float64) float64 {
		turns := f*t + 0.00012*f*min(3*t, 1)*sine(5.2*t)
		return 0.75 * min(t/0.035, 1) * math.Exp(-1.5*t) * (sine(turns) + 0.2*sine(2*turns) + 0.08*sine(3*turns))
	}
}

// boing is a rising note that wobbles.
func boing(t float64) float64 {
	turns := 190*t + 330*t*t + 0.9*math.Exp(-4*t)*sine(17*t)
	return math.Exp(-6*t) * (sine(turns) + 0.35*sine(2*turns))
}
