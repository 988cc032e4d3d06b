// Package nearmiss finds the names that a mistyped one may have been meant for.
package nearmiss

import (
	"slices"
	"strings"
	"unicode"
)

// Among returns the names that differ from a name only in letter case and punctuation, or
// besides that in one letter or the order of two. Names with other numbers are other names.
func Among(names []string, name string) (near []string) {
	const most, shortestWithASlip = 3, 4
	letters, digits := split(name)
	for _, other := range names {
		otherLetters, otherDigits := split(other)
		slips := max(len(letters), len(otherLetters)) >= shortestWithASlip && oneSlipApart(letters, otherLetters)
		if other != name && other != "" && digits == otherDigits && (slips || slices.Equal(letters, otherLetters)) &&
			len(near) < most && !slices.Contains(near, other) {
			near = append(near, other)
		}
	}
	return near
}

func split(name string) (letters []rune, digits string) {
	for _, r := range strings.ToLower(name) {
		if unicode.IsLetter(r) {
			letters = append(letters, r)
		} else if unicode.IsDigit(r) {
			digits += string(r)
		}
	}
	return letters, digits
}

func oneSlipApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) == 1
}
