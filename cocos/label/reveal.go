package label

import (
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
