package ui

import (
	"slices"
	"strings"
)

const mostUndos = 200

// version is the text of an editor at one time.
type version struct {
	text          string
	anchor, caret int
}

// history holds the versions of a text. A run of typing up to a new word is one step, as is a
// run of erasing, and a paste.
type history struct {
	undos, redos []version
	// These describe the latest edit, which the next may join.
	open    bool
	after   version
	time    float64
	erasing bool
	spaced  bool // it ended with a space
	burst   bool // it was not the first of its tick
}

// note records an edit, which inserted a text at a time.
func (h *history) note(before, after version, inserted string, time float64) {
	erasing, spaced := inserted == "", strings.TrimSpace(inserted) == ""
	follows := h.open && before == h.after
	sameTick := follows && time == h.time
	if !sameTick && (!follows || h.burst || erasing != h.erasing || !erasing && h.spaced && !spaced) {
		h.undos = append(slices.Delete(h.undos, 0, max(len(h.undos)+1-mostUndos, 0)), before)
	}
	*h = history{undos: h.undos, open: true, after: after, time: time, erasing: erasing, spaced: spaced, burst: sameTick}
}

// step moves the current version from one stack to the other, and returns the one to show.
func (h *history) step(from, to *[]version, current version) version {
	h.open = false
	if len(*from) == 0 {
		return current
	}
	next := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, current)
	return next
}

func (h *history) undo(current version) version { return h.step(&h.undos, &h.redos, current) }
func (h *history) redo(current version) version { return h.step(&h.redos, &h.undos, current) }
