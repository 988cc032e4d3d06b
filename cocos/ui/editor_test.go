package ui

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/internal/typeset"
)

func TestEditsKeepTheStopsOfTheWholeText(t *testing.T) {
	pieces := []string{"", "a", "\u0301", "\u200d", "👩", "🇫", "🇷🇫🇷", "ᄒ", "ᅡ", "क्", "ष", "\u0600"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		e := editor{stops: []int{0}}
		for range 40 {
			e.moveTo(random.IntN(len(e.text)+1), false)
			e.moveTo(e.caret+random.IntN(5), true)
			e.replace(pieces[random.IntN(len(pieces))])
			if whole := typeset.Boundaries(nil, e.text); !slices.Equal(e.stops, whole) {
				t.Fatalf("%+q has the stops %v, want %v", e.text, e.stops, whole)
			}
		}
	}
}
