package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/internal/typeset"
)

// maxFieldBytes bounds a field that has no limit of its own, well within what a label shows.
const maxFieldBytes = 16 << 10

// editor is one line of valid UTF-8 with a selection, which runs from anchor to caret.
// Those are byte offsets between characters.
type editor struct {
	text          string
	caret, anchor int
	limit         int   // characters, or 0
	stops         []int // the offsets between characters
}

func (e *editor) selection() (from, to int) { return min(e.anchor, e.caret), max(e.anchor, e.caret) }

// stopAt returns the index of the last stop that is not past an offset.
func (e *editor) stopAt(offset int) int {
	i, exact := slices.BinarySearch(e.stops, offset)
	if !exact {
		i--
	}
	return max(i, 0)
}

func (e *editor) moveTo(offset int, extend bool) {
	e.caret = e.stops[e.stopAt(offset)]
	if !extend {
		e.anchor = e.caret
	}
}

// beside returns the offset a character, or a word, after the caret (1) or before it (-1).
func (e *editor) beside(way int, word bool) int {
	at, inWord := e.stopAt(e.caret), false
	for next := at + way; next >= 0 && next < len(e.stops); next += way {
		r, _ := utf8.DecodeRuneInString(e.text[e.stops[min(at, next)]:])
		letter := unicode.IsLetter(r) || unicode.IsDigit(r)
		if inWord && !letter {
			break
		}
		at, inWord = next, letter
		if !word {
			break
		}
	}
	return e.stops[at]
}

// replace puts as many whole characters of a text as fit in place of the selection.
func (e *editor) replace(with string) {
	from, to := e.selection()
	before, after := e.text[:from], e.text[to:]
	room := maxFieldBytes - len(before) - len(after)
	with = oneLine(with[:min(len(with), 2*maxFieldBytes)])

	// A mark or a joiner adds no character, so it is the result that is counted.
	own := typeset.Boundaries(nil, with)
	tooLong := func(count int) bool {
		return own[count] > room || e.limit > 0 && e.resegment(with[:own[count]]).count(e) > e.limit
	}
	with = with[:own[max(sort.Search(len(own), tooLong)-1, 0)]]

	change := e.resegment(with)
	for i := change.last + 1; i < len(e.stops); i++ {
		e.stops[i] += len(with) - (to - from)
	}
	e.stops = slices.Replace(e.stops, change.first, change.last+1, change.stops...)
	e.text = before + with + after
	end, _ := slices.BinarySearch(e.stops, from+len(with))
	e.moveTo(e.stops[end], false)
}

// segments is the stops that would take the place of those from first to last.
type segments struct {
	first, last int
	stops       []int
}

// count returns how many characters the text would have.
func (s segments) count(e *editor) int {
	return len(e.stops) - (s.last - s.first + 1) + len(s.stops) - 1
}

// resegment finds the characters round the selection as they would be with a text in its place.
// It looks no further than it must, so that typing costs the same in a text of any length.
func (e *editor) resegment(with string) segments {
	from, to := e.selection()
	end := len(e.stops) - 1
	s := segments{first: max(e.stopAt(from)-1, 0), last: min(e.stopAt(to)+2, end)}
	for {
		start := e.stops[s.first]
		s.stops = typeset.Boundaries(nil, e.text[start:from]+with+e.text[to:e.stops[s.last]])
		for i := range s.stops {
			s.stops[i] += start
		}
		// Once an old stop is still a stop, so are all that follow. In a run of flags none is.
		if s.last == end || slices.Contains(s.stops, e.stops[s.last-1]+len(with)-(to-from)) {
			return s
		}
		s.last = end
	}
}

func (e *editor) set(text string) {
	e.anchor, e.caret = 0, len(e.text)
	e.replace(text)
}

// oneLine makes a text valid UTF-8, with spaces for line breaks and no control characters.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
