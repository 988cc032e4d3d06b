package synth

const musicLevel = 0.1 // the root mean square of every tune

// GameFiles returns the platformer's sounds by file name, all mono at 22050 Hz. The loops are
// title.wav, level1.wav to level3.wav, which are IMA ADPCM and equally loud, and rewind.wav.
func GameFiles() map[string][]byte {
	files := map[string][]byte{
		"jump.wav":       newTrack(0.2).add(0, 0.2, 1, glide(280, 820, 11, 13)).wav(0.4),
		"land.wav":       newTrack(0.11).add(0, 0.11, 1, glide(210, 80, 40, 32)).add(0, 0.08, 0.9, noise(0.15, 45)).wav(0.35),
		"pearl.wav":      run(kalimba, 0.06, 0.3, 84, 91).wav(0.35),
		"stomp.wav":      newTrack(0.24).add(0, 0.12, 1, glide(520, 110, 35, 20)).add(0, 0.06, 0.6, noise(0.4, 50)).add(0.07, 0.17, 0.6, glide(300, 900, 16, 18)).wav(0.55),
		"hurt.wav":       newTrack(0.42).add(0, 0.1, 0.7, noise(0.5, 30)).add(0, 0.16, 1, glide(700, 330, 14, 8)).add(0.13, 0.29, 1, glide(480, 140, 8, 9)).wav(0.55),
		"spring.wav":     newTrack(0.5).add(0, 0.5, 1, boing).wav(0.5),
		"checkpoint.wav": run(steelPan, 0.08, 0.55, 67, 72, 76, 79).wav(0.5),
		"goal.wav":       fanfare().wav(0.65),
		"splash.wav":     splash().wav(0.5),
		"knock.wav":      newTrack(0.12).add(0, 0.12, 1, glide(330, 210, 90, 42)).add(0, 0.06, 0.5, glide(760, 590, 90, 70)).add(0, 0.04, 0.5, noise(0.5, 120)).wav(0.5),
		"click.wav":      newTrack(0.07).add(0, 0.07, 1, glide(600, 1100, 70, 50)).wav(0.35),
		"rewind.wav":     rewinding().wav(0.32),
	}
	for name, t := range tunes {
		files[name+".wav"] = adpcm(t.play().levelled(musicLevel))
	}
	return files
}

// run plays keys one after another, each damped by the end of its ring.
func run(play instrument, gap, ring float64, keys ...int) track {
	tr := newTrack(gap*float64(len(keys)-1) + ring)
	for i, key := range keys {
		tr.add(gap*float64(i), ring, 1, play(key).damped(ring))
	}
	return tr
}

func fanfare() track {
	const step = 0.11
	tr := newTrack(8*step + 1)
	for at, key := range []int{67, 72, 76, 79, 0, 76, 79} {
		if key != 0 {
			tr.add(step*float64(at), 0.35, 1, steelPan(key).damped(0.35))
		}
	}
	for i, key := range []int{48, 64, 67, 76, 84} {
		tr.add(8*step+0.012*float64(i), 0.94, 0.55, steelPan(key).damped(0.94))
	}
	return tr
}

func splash() track {
	tr := newTrack(0.6).add(0, 0.15, 0.6, glide(420, 120, 25, 20)).add(0.02, 0.58, 1.3, noise(0.45, 8))
	for i, pitch := range []float64{500, 760, 620, 940, 820} {
		tr.add(0.12+0.075*float64(i), 0.08, 0.3-0.04*float64(i), glide(pitch, 2*pitch, 22, 35))
	}
	return tr
}

// rewinding is notes played backwards, fast, like a tape.
func rewinding() track {
	const step, ring = 0.1, 0.24
	keys := []int{79, 74, 76, 69, 72, 67, 74, 69}
	tr := newTrack(step * float64(len(keys)))
	for i, key := range keys {
		note := glide(hertz(key), hertz(key-5), 6, 12)
		tr.add(step*float64(i), ring, 1, func(t float64) float64 { return note(ring - t) })
	}
	return tr.fromQuietest()
}
