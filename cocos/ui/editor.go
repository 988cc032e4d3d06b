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

// editor is a text of valid UTF-8 with a selection, which runs from anchor to caret.
// Those are byte offsets between characters.
type editor struct {
	text          string
	caret, anchor int
	limit         int // characters, or 0
	multiline     bool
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
		letter := e.isLetter(min(at, next))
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

// selectWord selects the word, or the run of anything else, that a character is in.
func (e *editor) selectWord(offset int) {
	first := min(e.stopAt(offset), len(e.stops)-2)
	if first < 0 {
		return
	}
	last, letters := first+1, e.isLetter(first)
	for first > 0 && e.isLetter(first-1) == letters {
		first--
	}
	for last < len(e.stops)-1 && e.isLetter(last) == letters {
		last++
	}
	e.anchor, e.caret = e.stops[first], e.stops[last]
}

func (e *editor) isLetter(stop int) bool {
	r, _ := utf8.DecodeRuneInString(e.text[e.stops[stop]:])
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func (e *editor) version() version { return version{e.text, e.anchor, e.caret} }

func (e *editor) restore(v version) {
	e.text, e.anchor, e.caret = v.text, v.anchor, v.caret
	e.stops = typeset.Boundaries(e.stops[:0], v.text)
}

// fitting returns as many whole characters of a text as fit in place of the selection.
func (e *editor) fitting(with string) string {
	from, to := e.selection()
	room := maxFieldBytes - len(e.text) + to - from
	with = e.clean(with[:min(len(with), 2*maxFieldBytes)])

	// A mark or a joiner adds no character, so it is the result that is counted.
	own := typeset.Boundaries(nil, with)
	tooLong := func(count int) bool {
		return own[count] > room || e.limit > 0 && e.resegment(with[:own[count]]).count(e) > e.limit
	}
	return with[:own[max(sort.Search(len(own), tooLong)-1, 0)]]
}

// replace puts what fits of a text in place of the selection.
func (e *editor) replace(with string) {
	from, to := e.selection()
	before, after := e.text[:from], e.text[to:]
	with = e.fitting(with)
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

// clean makes a text valid UTF-8 with no control characters but, if it may have them, line feeds.
func (e *editor) clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case e.multiline && isLineBreak(r):
			return '\n'
		case unicode.IsSpace(r) && unicode.IsControl(r), isLineBreak(r):
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// lineSeparator stands for a line feed in typing, which has no control characters.
const lineSeparator = '\u2028'

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' || r == lineSeparator || r == '\u2029' }
