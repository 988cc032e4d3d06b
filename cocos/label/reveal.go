package label

import (
	"slices"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Len returns the number of characters as a reader counts them: a letter with its
// accents is one, as is an emoji, an image or a line break.
func (l *Label) Len() int { return l.layout.Count }

// Revealed returns how many characters are drawn, which is at first all of them.
func (l *Label) Revealed() int {
	if l.revealed < 0 {
		return l.Len()
	}
	return min(l.revealed, l.Len())
}

// SetRevealed draws only the first count characters, each where it lies in the whole
// text. A negative count draws them all. The count holds for later texts too.
func (l *Label) SetRevealed(count int) { l.revealed = count }

// Typewriter returns an action that reveals a label's text evenly, a whole character at a
// time. For a steady pace, divide [Label.Len] by the characters wanted in a second.
func Typewriter(seconds float64) action.Action {
	must.Seconds("label: Typewriter", seconds)
	type revealer interface {
		Len() int
		SetRevealed(int)
	}
	return action.Define(action.Definition[revealer, struct{}]{
		Name: "Typewriter", Seconds: seconds,
		Apply: func(l revealer, _ struct{}, progress float64) {
			const rounding = 1e-6
			if progress >= 1 {
				l.SetRevealed(-1)
			} else {
				l.SetRevealed(max(int(progress*float64(l.Len())+rounding), 0))
			}
		},
	})
}

// TypeOut returns an action that reveals the text that the label has now at a steady pace, and
// waits at each span's Pause. Run it on the label.
func (l *Label) TypeOut(charactersPerSecond float64) action.Action {
	if !(charactersPerSecond > 0) {
		panic("label: TypeOut: the pace is not above zero; pass the characters to show in a second")
	}
	// due holds the second at which each character shows.
	due, seconds, span := make([]float64, l.Len()), 0.0, int32(-1)
	for i := range due {
		for span < l.layout.Chars[i].Span {
			span++
			seconds += l.spans[span].Pause
		}
		seconds += 1 / charactersPerSecond
		due[i] = seconds
	}
	for _, last := range l.spans[span+1:] {
		seconds += last.Pause
	}
	return action.Define(action.Definition[interface{ SetRevealed(int) }, struct{}]{
		Name: "TypeOut", Seconds: seconds,
		Apply: func(l interface{ SetRevealed(int) }, _ struct{}, progress float64) {
			const rounding = 1e-9
			count, _ := slices.BinarySearch(due, progress*seconds+rounding)
			if progress >= 1 {
				count = -1
			}
			l.SetRevealed(count)
		},
	})
}
