package synth

var tunes = map[string]tune{
	"title": {
		beatsPerMinute: 108, swing: 0.22, lead: steelPan,
		chords: "F Dm Bb C F Dm Gm C",
		melody: `A4 C5 . F5 - . G5 A5 | F5 - . D5 - . A4 .  | Bb4 D5 . F5 - . G5 F5 | E5 - G5 - C5 - . .
		         A4 C5 . F5 - . G5 A5 | D6 - . A5 - F5 A5 . | Bb5 - A5 G5 - D5 . F5 | E5 - . G5 - E5 C5 .`,
		bass: "1..15.3.", strum: "d.du.udu", drums: "k..hk.l.", shaker: "o.xoo.xo",
	},
	"level1": {
		beatsPerMinute: 128, lead: steelPan,
		chords: "C F G C Am F G C",
		melody: `E5 . G5 E5 . C5 D5 E5 | F5 . A5 F5 . C5 . . | D5 . G5 D5 . B4 C5 D5 | E5 G5 . E5 C5 - . .
		         E5 . A5 E5 . A5 B5 C6 | A5 - . F5 . A5 G5 F5 | G5 . D5 B4 . D5 F5 D5 | C5 - . E5 C5 . G4 .`,
		bass: "1..3..5.", strum: ".u.du.d.", drums: "k.hlk.hh", shaker: "xoxoxoxo",
	},
	"level2": {
		beatsPerMinute: 116, swing: 0.15, lead: flute,
		chords: "G Bm C D Em C Am D",
		melody: `B4 - - D5 G5 - F#5 G5 | F#5 - - D5 B4 - . . | C5 - - E5 G5 - A5 G5 | F#5 - E5 D5 - - . D5
		         G5 - - B5 - A5 G5 . | E5 - G5 - . E5 D5 C5 | A4 - C5 E5 - - G5 E5 | D5 - - F#5 - D5 A4 .`,
		bass: "1..1.53.", strum: "..du..d.", drums: "k..lk.hl", shaker: "o.xoo.xo",
	},
	"level3": {
		beatsPerMinute: 104, lead: marimba,
		chords: "Dm Bb F C Dm Bb Gm C",
		melody: `D5 . F5 A5 - . G5 F5 | D5 - . F5 Bb5 - A5 . | A5 . F5 C5 - . F5 A5 | G5 - - E5 C5 - . .
		         D5 . F5 A5 - . C6 D6 | Bb5 - . F5 - D5 F5 . | G5 . Bb5 G5 - D5 . F5 | E5 - G5 - E5 . C5 .`,
		bass: "1..5..1.", strum: "15351535", drums: "k..h.lh.", shaker: "..o...xo",
	},
}
