package synth

import "strings"

// tune is a loop in bars of eight steps.
type tune struct {
	beatsPerMinute float64
	swing          float64 // the share of a step by which every second one is late
	lead           instrument
	melody         string // a word to a step: a note such as C#5, "-" to hold it, or "." to rest
	chords         string // a word to a bar, such as F or Dm

	// These have a character to a step, the same in every bar, where "." is a rest.
	bass   string // the chord's 1, 3 or 5
	strum  string // d is down and u is up; 1, 3 or 5 picks one string
	drums  string // k is a kick, and l and h are the low and the high bongo
	shaker string // x is loud and o is soft
}

const stepsPerBar = 8

func (t tune) play() track {
	step, chords, melody := 30/t.beatsPerMinute, strings.Fields(t.chords), strings.Fields(strings.ReplaceAll(t.melody, "|", " "))
	if len(melody) != stepsPerBar*len(chords) {
		panic("synth: a tune needs eight words of melody for each chord")
	}
	tr := newTrack(step * float64(len(melody)))
	for i, word := range melody {
		at := step * (float64(i) + t.swing*float64(i%2))
		if word != "." && word != "-" {
			ring := 1.7 * step
			for held := i + 1; held < len(melody) && melody[held] == "-"; held++ {
				ring += step
			}
			note := t.lead(keyOf(word)).damped(ring)
			tr.add(at, ring, 0.5, note).add(at+2*step, ring, 0.07, note) // and an echo
		}
		t.accompany(tr, at, step, i%stepsPerBar, triadOf(chords[i/stepsPerBar]))
	}
	return tr
}

func (t tune) accompany(tr track, at, step float64, beat int, chord triad) {
	if mark := t.bass[beat]; mark != '.' {
		ring := step * float64(1+len(t.bass[beat+1:])-len(strings.TrimLeft(t.bass[beat+1:], ".")))
		tr.add(at, ring, 0.42, bass(keyFrom(40, chord.degree(mark))).damped(ring))
	}
	switch mark := t.strum[beat]; mark {
	case 'd', 'u':
		for i, pitch := range chord {
			if mark == 'u' {
				i = len(chord) - 1 - i
			}
			tr.add(at+0.009*float64(i), 1.3*step, 0.11, ukulele(keyFrom(57, pitch)).damped(1.3*step))
		}
	case '1', '3', '5':
		tr.add(at, 3*step, 0.17, ukulele(keyFrom(57, chord.degree(mark))).damped(3*step))
	}
	switch t.drums[beat] {
	case 'k':
		tr.add(at, 0.14, 0.35, glide(140, 55, 40, 24))
	case 'l':
		tr.add(at, 0.12, 0.17, glide(290, 210, 70, 32))
	case 'h':
		tr.add(at, 0.09, 0.15, glide(460, 340, 80, 45))
	}
	if volume, ok := map[byte]float64{'x': 0.09, 'o': 0.045}[t.shaker[beat]]; ok {
		tr.add(at, 0.07, volume, noise(0.8, 50))
	}
}

// triad is the pitches of a chord, in semitones from C.
type triad [3]int

func triadOf(name string) triad {
	letters, minor := strings.CutSuffix(name, "m")
	root := pitchOf(letters)
	if minor {
		return triad{root, root + 3, root + 7}
	}
	return triad{root, root + 4, root + 7}
}

func (c triad) degree(mark byte) int { return c[(mark-'1')/2] }

func pitchOf(name string) int {
	return strings.IndexByte("C.D.EF.G.A.B", name[0]) + strings.Count(name, "#") - strings.Count(name, "b")
}

// keyOf gives the MIDI key of a note such as Bb4.
func keyOf(note string) int {
	last := len(note) - 1
	return pitchOf(note[:last]) + 12*int(note[last]-'0'+1)
}

// keyFrom gives the first key of a pitch at or above the lowest.
func keyFrom(lowest, pitch int) int { return lowest + ((pitch-lowest)%12+12)%12 }
