package pofile

import (
	"iter"
	"strings"
	"unicode"
)

// Pieces yields a message as literal text, each piece with the name of the argument that follows
// it, or "". An argument is written {name}, and {{ is a brace.
func Pieces(message string) iter.Seq2[string, string] {
	return func(yield func(literal, argument string) bool) {
		for more := true; more && message != ""; {
			literal, rest, found := strings.Cut(message, "{")
			after := strings.TrimLeftFunc(rest, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
			name := rest[:len(rest)-len(after)]
			if found && (name == "" || !strings.HasPrefix(after, "}")) {
				literal, name, message = message[:len(literal)+1], "", strings.TrimPrefix(rest, "{")
			} else {
				message = strings.TrimPrefix(after, "}")
			}
			more = yield(literal, name)
		}
	}
}
