package typeface

import (
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A bitmap font has no rules for joining Arabic letters, but may have their presentation
// forms. Unicode lists those of a letter in this order, as far as it has them.
const (
	isolated = iota
	final
	initial
	medial
)

const (
	lam     = 'ل'
	tatweel = 'ـ'
)

// arabicForms holds the forms of a letter, or of lam and the alef after it.
var arabicForms = sync.OnceValue(func() map[[2]rune][]rune {
	forms := map[[2]rune][]rune{}
	for _, block := range [][2]rune{{0xfe80, 0xfefc}, {0xfb50, 0xfbb1}, {0xfbfc, 0xfbff}} {
		for form := block[0]; form <= block[1]; form++ {
			var letters [2]rune
			copy(letters[:], []rune(norm.NFKC.String(string(form))))
			forms[letters] = append(forms[letters], form)
		}
	}
	return forms
})

// joinArabic returns the form for the letter at i, and how many runes it stands for.
func joinArabic(run Run, i int) (form rune, length int) {
	all, text := arabicForms(), run.Text
	forms, length := all[[2]rune{text[i]}], 1
	if text[i] == lam && i+1 < run.To {
		if both := all[[2]rune{lam, text[i+1]}]; both != nil {
			forms, length = both, 2
		}
	}
	if forms == nil {
		return text[i], 1
	}
	has := func(r rune, form int) bool { return r == tatweel || len(all[[2]rune{r}]) > form }
	index := isolated
	if len(forms) > final && has(neighbour(text, i, -1), initial) {
		index = final
	}
	if len(forms) > medial && has(neighbour(text, i+length-1, 1), final) {
		index += initial
	}
	return forms[index], length
}

// neighbour returns the next letter one way, past any marks.
func neighbour(text []rune, i, step int) rune {
	const mostMarks = 8
	for n := 1; n <= mostMarks && i+n*step >= 0 && i+n*step < len(text); n++ {
		if r := text[i+n*step]; !unicode.Is(unicode.Mn, r) {
			return r
		}
	}
	return 0
}
