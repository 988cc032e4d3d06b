package synth

import (
	"math"
	"math/rand/v2"
	"slices"
)

const trackRate = 22050

// track is mono sound under construction. What runs past its end wraps to its start, so
// a tune loops without a seam.
type track []float64

// timbre gives a note's amplitude at t seconds into it.
type timbre func(t float64) float64

func newTrack(seconds float64) track { return make(track, int(math.Round(seconds*trackRate))) }

// add plays a note, easing both its ends so that neither clicks.
func (tr track) add(start, seconds, volume float64, note timbre) track {
	const attack, release = 0.003, 0.03
	first := int(math.Round(start * trackRate))
	for i := range int(seconds * trackRate) {
		t := float64(i) / trackRate
		tr[(first+i)%len(tr)] += volume * min(t/attack, (seconds-t)/release, 1) * note(t)
	}
	return tr
}

// wav encodes the track with its loudest sample at peak.
func (tr track) wav(peak float64) []byte { return WAV(trackRate, 1, tr.peaking(peak)) }

// peaking scales the track so that its loudest sample is at peak.
func (tr track) peaking(peak float64) track {
	loudest := 0.0
	for _, v := range tr {
		loudest = max(loudest, math.Abs(v))
	}
	for i := range tr {
		tr[i] *= peak / loudest
	}
	return tr
}

// hertz returns the frequency of a MIDI key, where 60 is middle C.
func hertz(key int) float64 { return 440 * math.Exp2(float64(key-69)/12) }

// pluck is a soft string, whose overtones die first.
func pluck(key int, decay float64) timbre {
	f := hertz(key)
	return func(t float64) float64 {
		fall := math.Exp(-decay * t)
		return fall * (sine(f*t) + 0.4*fall*sine(2*f*t) + 0.15*fall*fall*sine(3*f*t))
	}
}

// bell is a struck bar, with one high overtone.
func bell(key int, decay float64) timbre {
	f := hertz(key)
	return func(t float64) float64 {
		return math.Exp(-decay*t) * (sine(f*t) + 0.2*math.Exp(-3*decay*t)*sine(4*f*t))
	}
}

// glide slides from one frequency towards another.
func glide(from, to, speed, decay float64) timbre {
	return func(t float64) float64 {
		turns := to*t + (from-to)*(1-math.Exp(-speed*t))/speed
		return math.Exp(-decay*t) * (sine(turns) + 0.15*sine(3*turns))
	}
}

// noise is hiss at a brightness of 1, and a rumble near 0.
func noise(brightness, decay float64) timbre {
	random, level := rand.NewPCG(1, 2), 0.0
	return func(t float64) float64 {
		level += brightness * (float64(int32(random.Uint64()))/(1<<31) - level)
		return level * math.Exp(-decay*t)
	}
}

// damped fades a note away to nothing over some seconds.
func (note timbre) damped(seconds float64) timbre {
	return func(t float64) float64 { return note(t) * (1 - t*t/(seconds*seconds)) }
}

// levelled scales the track to a root mean square.
func (tr track) levelled(rms float64) track {
	power := 0.0
	for _, v := range tr {
		power += v * v / float64(len(tr))
	}
	for i, v := range tr {
		tr[i] = v * rms / math.Sqrt(power)
	}
	return tr
}

// fromQuietest turns a loop to start at its quietest, so that starting it does not click.
func (tr track) fromQuietest() track {
	loudness := func(i int) float64 { return math.Abs(tr[i-1]) + math.Abs(tr[i]) }
	first := 1
	for i := 2; i < len(tr); i++ {
		if loudness(i) < loudness(first) {
			first = i
		}
	}
	return slices.Concat(tr[first:], tr[:first])
}
