package synth

import "strings"

// QuestFiles returns the adventure's sounds by file name, all mono IMA ADPCM at 22050 Hz. The files
// harp.wav, flute.wav and drums.wav are the layers of one loop, in bars of two seconds, and fire.wav loops too.
func QuestFiles() map[string][]byte {
	const chords, silent = "Am F C G Am F Dm E", "........"
	rests := strings.Repeat(". ", 8*stepsPerBar)
	harp := tune{beatsPerMinute: 120, chords: chords, melody: rests, bass: "1.....5.", strum: "15351535", drums: silent, shaker: silent}
	air := tune{
		beatsPerMinute: 120, chords: chords, lead: flute, bass: silent, strum: silent, drums: silent, shaker: silent,
		melody: `E5 - - A5 - B5 C6 B5 | A5 - - F5 - - . C5 | E5 - G5 - C6 - B5 A5 | G5 - - D5 - - . .
		         E5 - - A5 - B5 C6 D6 | C6 - A5 - F5 - . A5 | F5 - E5 D5 - F5 A5 - | G#5 - - E5 - - . .`,
	}
	drums := tune{
		beatsPerMinute: 120, chords: chords, lead: marimba, bass: "11.11.15", strum: silent, drums: "k.lkk.hl", shaker: "xoxoxoxx",
		melody: `A3 A3 E4 A3 A4 A3 E4 C4 | F3 F3 C4 F3 F4 F3 C4 A3 | C4 C4 G4 C4 E4 C4 G4 E4 | G3 G3 D4 G3 G4 G3 D4 B3
		         A3 A3 E4 A3 A4 A3 E4 C4 | F3 F3 C4 F3 F4 F3 C4 A3 | D4 D4 A4 D4 F4 D4 A4 F4 | E4 E4 B3 E4 G#4 E4 B4 G#4`,
	}
	files := map[string][]byte{}
	for name, tr := range map[string]track{
		"harp": harp.play().levelled(0.07), "flute": air.play().levelled(0.07), "drums": drums.play().levelled(0.09),
		"fire":  crackle().levelled(0.04),
		"click": newTrack(0.06).add(0, 0.06, 1, glide(700, 1000, 70, 50)).levelled(0.08),
		"step":  newTrack(0.06).add(0, 0.06, 1, noise(0.12, 50)).levelled(0.03),
		"swing": newTrack(0.16).add(0, 0.16, 1, swell(noise(0.45, 14), 0.05)).levelled(0.07),
		"hit":   newTrack(0.12).add(0, 0.12, 1, glide(420, 130, 40, 26)).add(0, 0.05, 0.9, noise(0.6, 55)).levelled(0.12),
		"pop":   newTrack(0.14).add(0, 0.14, 1, glide(380, 1100, 14, 22)).levelled(0.08),
		"hurt":  newTrack(0.3).add(0, 0.1, 0.7, noise(0.5, 30)).add(0, 0.3, 1, glide(620, 150, 10, 9)).levelled(0.15),
		"flare": newTrack(0.8).add(0, 0.8, 1.6, swell(noise(0.25, 5), 0.06)).add(0, 0.6, 0.5, glide(140, 700, 4, 5)).levelled(0.13),
		"slam":  newTrack(0.6).add(0, 0.6, 1, glide(130, 42, 14, 6)).add(0, 0.4, 1.6, noise(0.1, 10)).levelled(0.18),
		"roar":  newTrack(0.9).add(0, 0.9, 1, swell(growl, 0.12)).add(0, 0.9, 0.9, noise(0.2, 3)).levelled(0.15),
		"meow":  newTrack(0.45).add(0, 0.2, 1, swell(glide(620, 980, 12, 1), 0.08)).add(0.17, 0.28, 1, glide(950, 560, 5, 7)).levelled(0.1),
		"chime": run(kalimba, 0.08, 0.5, 69, 76, 81, 88).levelled(0.1),
	} {
		files[name+".wav"] = adpcm(tr)
	}
	return files
}

// swell fades a note in over some seconds.
func swell(note timbre, seconds float64) timbre {
	return func(t float64) float64 { return min(t/seconds, 1) * note(t) }
}

func growl(t float64) float64 {
	turns := 95*t - 20*t*t
	return (1 - t) * (1 + 0.5*sine(27*t)) * (sine(turns) + 0.6*sine(2*turns) + 0.5*sine(3*turns) + 0.3*sine(5*turns))
}

// crackle is a low rush, with snaps at uneven times.
func crackle() track {
	tr := newTrack(2).add(0, 2.03, 1, noise(0.04, 0))
	for i := range 17 {
		tr.add(float64(i*i*37%200)/100, 0.03, 0.3+0.15*float64(i%4), noise(0.8, 160))
	}
	return tr
}
