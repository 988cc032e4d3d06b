package synth

import (
	"math"
	"math/rand/v2"
)

// campfire is a loop of a low roar with crackles.
func campfire() track {
	const seconds = 2
	tr, random := newTrack(seconds), rand.New(rand.NewPCG(3, 4))
	tr.add(0, seconds+0.03, 1, noise(0.02, 0))
	for range 24 {
		tr.add(seconds*random.Float64(), 0.05, 0.2+random.Float64(), noise(0.5+0.5*random.Float64(), 150))
	}
	return tr.fromQuietest()
}

// bee is a loop of a wavering buzz.
func bee() track {
	tr := newTrack(1)
	for i := range tr {
		t := float64(i) / trackRate
		for overtone := 1.0; overtone <= 8; overtone++ {
			tr[i] += sine(overtone*(190*t+0.4*sine(3*t))) / overtone
		}
	}
	return tr.fromQuietest()
}

// footstep is a soft thud at some pitch.
func footstep(hertz float64) track {
	return newTrack(0.12).add(0, 0.12, 1, glide(2*hertz, hertz, 60, 40)).add(0, 0.08, 0.8, noise(hertz/400, 50))
}

// babble is a sentence of vowels with no meaning. Each is a voice's overtones under two formants.
func babble() track {
	const syllable = 0.19
	formants := [...][2]float64{{750, 1200}, {300, 2200}, {450, 850}, {550, 1800}}
	pitches := [...]float64{190, 230, 210, 0, 180, 200, 240, 200, 160}
	tr := newTrack(syllable * float64(len(pitches)))
	for i, pitch := range pitches {
		tr.add(syllable*float64(i), syllable, 1, func(t float64) (sum float64) {
			for overtone := 1.0; overtone <= 14; overtone++ {
				for _, formant := range formants[i*3%len(formants)] {
					off := (overtone*pitch - formant) / 120
					sum += sine(overtone*pitch*t*(1-t/3)) / (1 + off*off) / math.Sqrt(overtone)
				}
			}
			return sum * sine(t/syllable/2)
		})
	}
	return tr
}

// layers are two bars over A minor and F, at 120 beats a minute, in three parts.
func layers() (drums, bass, lead track) {
	const eighth, rest = 0.25, 0
	low := [16]int{45, rest, 45, 52, rest, 45, 48, 52, 41, rest, 41, 48, rest, 41, 43, 47}
	high := [16]int{81, 76, rest, 72, 76, rest, 79, 76, 77, 72, rest, 69, 72, 74, 76, rest}
	drums, bass, lead = newTrack(16*eighth), newTrack(16*eighth), newTrack(16*eighth)
	for i := range low {
		at := eighth * float64(i)
		drums.add(at, 0.06, 0.15, noise(0.95, 60))
		switch i % 4 {
		case 0:
			drums.add(at, 0.2, 1, glide(150, 50, 30, 16))
		case 2:
			drums.add(at, 0.16, 0.6, noise(0.6, 22))
		}
		if low[i] != rest {
			bass.add(at, eighth, 1, pluck(low[i], 4))
		}
		if high[i] != rest {
			lead.add(at, 2*eighth, 1, bell(high[i], 6))
		}
	}
	return drums, bass, lead
}
