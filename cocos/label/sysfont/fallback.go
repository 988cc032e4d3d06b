package sysfont

import (
	"sync"

	"github.com/gocos/gocos/cocos/label"
)

var fallback = sync.OnceValue(func() *label.Font { return label.OnDemand(newFinder()) })

// Fallback returns a font that has whatever characters the player's system has a font for, in a
// browser too. It is for text that the game cannot foresee, such as a name:
//
//	font := label.DefaultFont().WithFallback(sysfont.Fallback())
//
// It reads nothing until a character is missing from the fonts before it.
func Fallback() *label.Font { return fallback() }
