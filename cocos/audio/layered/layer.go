package layered

import "math"

// layer is the volume of one layer, as the mixer moves it. Song.mu guards it.
type layer struct {
	volume, target float64
	remaining      float64 // seconds of the fade
	waiting        change  // for a bar line, unless its bar is zero
}

type change struct{ volume, fade, bar float64 }

// begin starts the change that is waiting.
func (l *layer) begin() {
	l.target, l.remaining, l.waiting = l.waiting.volume, l.waiting.fade, change{}
	l.advance(0)
}

func (l *layer) advance(seconds float64) {
	if seconds >= l.remaining {
		l.volume, l.remaining = l.target, 0
		return
	}
	l.volume += (l.target - l.volume) * seconds / l.remaining
	l.remaining -= seconds
}

// plan fills volumes for the frames from one on. The turn of a loop is a bar line too.
func (l *layer) plan(volumes []float32, frame int, rate float64, turned bool) {
	line := -1.0
	if l.waiting.bar > 0 {
		bar := min(max(l.waiting.bar*rate, 1), math.MaxInt32)
		line = max(math.Round(math.Ceil((float64(frame)-0.5)/bar)*bar)-float64(frame), 0)
		if turned {
			line = 0
		}
	}
	for i := range volumes {
		if float64(i) == line {
			l.begin()
		}
		volumes[i] = float32(l.volume)
		l.advance(1 / rate)
	}
}
