package typeset

import "sort"

// OffsetOf returns where the character with an index begins in the source, or else the end.
func (t *Text) OffsetOf(index int32) int {
	if int(index) < t.Count {
		return int(t.Chars[index].Offset)
	}
	return int(t.bytes)
}

// Shown returns the part of the source that a line shows, and whether an ellipsis follows.
func (t *Text) Shown(line *Line) (from, to int, elided bool) {
	return t.OffsetOf(line.From), t.OffsetOf(t.trim(line.From, line.To)), line.ellipsis != 0 || t.cutShort && int(line.To) == t.Count
}

// Caret returns the place before the character that holds an offset of the source.
func (t *Text) Caret(offset int) (x float32, line *Line) {
	index := int32(t.Count)
	if offset < int(t.bytes) {
		index = int32(max(sort.Search(t.Count, func(i int) bool { return int(t.Chars[i].Offset) > offset })-1, 0))
	}
	line = &t.Lines[sort.Search(len(t.Lines), func(i int) bool { return t.Lines[i].From > index })-1]
	switch {
	case index < line.To:
		return t.Chars[index].edge(true), line
	case line.To > line.From:
		return t.Chars[line.To-1].edge(false), line
	}
	return line.X, line
}

func (c *Char) edge(leading bool) float32 {
	if leading == c.RightToLeft() {
		return c.X + c.Advance
	}
	return c.X
}

// OffsetAt returns the offset in the source whose caret is nearest a point.
func (t *Text) OffsetAt(x, y float32) int {
	row := sort.Search(len(t.Lines)-1, func(i int) bool { return t.Lines[i].Bottom > y })
	line := &t.Lines[row]
	best, nearest := line.From, float32(-1)
	try := func(index int32, at float32) {
		if d := max(at-x, x-at); nearest < 0 || d < nearest {
			best, nearest = index, d
		}
	}
	for i := line.From; i < line.To; i++ {
		try(i, t.Chars[i].edge(true))
	}
	// The end of any other line is the start of the next.
	if row == len(t.Lines)-1 && line.To > line.From {
		try(line.To, t.Chars[line.To-1].edge(false))
	}
	return t.OffsetOf(best)
}
