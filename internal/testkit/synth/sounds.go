package synth

// Files returns the sample sounds by file name: the loops music.wav (8 seconds, bright)
// and calm.wav (6 seconds, slow), and the effects click.wav, coin.wav, jump.wav,
// hit.wav, win.wav and lose.wav, with the layers, loops, footsteps and speech
// of the gallery's audio scene. All are mono, at 22050 Hz.
func Files() map[string][]byte {
	drums, bass, lead := layers()
	return map[string][]byte{
		"drums.wav":    adpcm(drums.peaking(0.34)),
		"bass.wav":     adpcm(bass.peaking(0.32)),
		"lead.wav":     adpcm(lead.peaking(0.32)),
		"campfire.wav": campfire().wav(0.6),
		"bee.wav":      bee().wav(0.31),
		"step1.wav":    footstep(70).wav(0.35),
		"step2.wav":    footstep(90).wav(0.35),
		"step3.wav":    footstep(115).wav(0.35),
		"speech.wav":   babble().wav(0.6),
		"music.wav":    music().wav(0.5),
		"calm.wav":     calm().wav(0.4),
		"click.wav":    newTrack(0.06).add(0, 0.06, 1, glide(1400, 900, 60, 60)).wav(0.4),
		"coin.wav":     arpeggio(0.07, 0.35, 12, 81, 88).wav(0.5),
		"jump.wav":     newTrack(0.22).add(0, 0.22, 1, glide(220, 760, 9, 9)).wav(0.5),
		"hit.wav":      newTrack(0.2).add(0, 0.2, 1, glide(320, 70, 25, 16)).add(0, 0.12, 0.7, noise(0.4, 35)).wav(0.6),
		"win.wav":      arpeggio(0.11, 0.7, 6, 72, 76, 79, 84).wav(0.5),
		"lose.wav":     arpeggio(0.18, 0.6, 6, 67, 63, 60, 55).wav(0.5),
	}
}

func arpeggio(gap, ring, decay float64, keys ...int) track {
	tr := newTrack(gap*float64(len(keys)-1) + ring)
	for i, key := range keys {
		tr.add(gap*float64(i), ring, 1, bell(key, decay))
	}
	return tr
}

// music is four bars over C, A minor, F and G, at 120 beats a minute.
func music() track {
	const eighth, rest = 0.25, 0
	chords := [4][3]int{{60, 64, 67}, {57, 60, 64}, {57, 60, 65}, {59, 62, 67}}
	roots := [4]int{48, 45, 41, 43}
	melody := [32]int{
		76, rest, 79, 76, 72, rest, 74, 76,
		81, rest, 79, 76, rest, 72, 76, rest,
		77, rest, 81, 77, 72, rest, 74, 77,
		79, rest, 74, 71, rest, 74, 79, 74,
	}
	tr := newTrack(eighth * float64(len(melody)))
	for i, key := range melody {
		at, bar := eighth*float64(i), i/8
		if key != rest {
			tr.add(at, 0.9, 0.5, bell(key, 5))
			tr.add(at+3*eighth/2, 0.9, 0.1, bell(key, 5)) // an echo
		}
		tr.add(at, 0.5, 0.2, pluck(chords[bar][[4]int{0, 2, 1, 2}[i%4]], 7))
		switch i % 4 {
		case 0:
			tr.add(at, 0.7, 0.5, pluck(roots[bar], 3))
			tr.add(at, 0.15, 0.4, glide(130, 50, 35, 20))
		case 2:
			tr.add(at, 0.08, 0.09, noise(0.9, 45))
		case 3:
			tr.add(at, 0.25, 0.3, pluck(roots[bar]+7, 6))
		}
	}
	return tr
}

// calm is two slow broken chords, F and C with their major sevenths.
func calm() track {
	const step = 0.375
	keys := [16]int{53, 60, 65, 69, 76, 72, 69, 65, 48, 55, 64, 67, 74, 71, 67, 64}
	tr := newTrack(step * float64(len(keys)))
	for i, key := range keys {
		tr.add(step*float64(i), 2.5, 1, pluck(key, 2))
	}
	return tr
}
