package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// usPunctuation is what the keys that are named for it type in the layout that they are named by.
var usPunctuation = map[Key]string{
	KeyBackquote: "`", KeyMinus: "-", KeyEqual: "=", KeyBracketLeft: "[", KeyBracketRight: "]", KeyBackslash: `\`,
	KeySemicolon: ";", KeyQuote: "'", KeyComma: ",", KeyPeriod: ".", KeySlash: "/",
}

// printedOn returns what the player's layout has on a key, or "" where the key's own name will do.
// Keys of digits keep their names, as a French keyboard shows those too.
func printedOn(k Key) string {
	us, punctuation := usPunctuation[k]
	if letter := KeyA <= k && k <= KeyZ; !letter && !punctuation {
		return ""
	}
	printed := ebiten.KeyName(k)
	if printed == us {
		return ""
	}
	return strings.ToUpper(printed)
}
