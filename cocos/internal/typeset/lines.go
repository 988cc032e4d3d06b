package typeset

import "math"

// slack lets text fit a box that was measured from it, despite rounding.
const slack = 1.0 / 64

// box returns the room that there is before scaling, which is infinite on a free side.
func (s *setter) box() (width, height float32) {
	room := func(side float32) float32 {
		if side <= 0 {
			return float32(math.Inf(1))
		}
		return side/s.Scale + slack
	}
	return room(s.Options.Width), room(s.Options.Height)
}

// breakLines fills in Lines, Width and Height. It reports whether no word was split.
func (s *setter) breakLines() (wordsWhole bool) {
	s.Lines, s.Text.Width, s.Text.Height, wordsWhole = s.Lines[:0], 0, 0, true
	limit, _ := s.box()
	for from := 0; ; {
		to, whole := s.lineEnd(from, limit)
		wordsWhole = wordsWhole && whole
		s.addLine(from, to)
		if to == s.Count && (to == from || s.Chars[to-1].flags&newline == 0) {
			return wordsWhole
		}
		from = to
	}
}

// lineEnd returns where the line that begins at from ends. A line takes at least one
// character, and a word too long for it is split.
func (s *setter) lineEnd(from int, limit float32) (to int, whole bool) {
	var width float32
	lastBreak, lastChar := from, from
	for i := from; i < s.Count; i++ {
		c := &s.Chars[i]
		if c.flags&newline != 0 {
			return i + 1, true
		}
		if c.flags&ligated == 0 {
			lastChar = i
			if c.flags&breakBefore != 0 {
				lastBreak = i
			}
		}
		width += c.Advance
		if s.Wrap && c.flags&space == 0 && width-s.spacingOf(c) > limit {
			if lastBreak > from {
				return lastBreak, true
			}
			if lastChar > from {
				return lastChar, false
			}
		}
	}
	return s.Count, true
}

func (s *setter) addLine(from, to int) {
	line := Line{From: int32(from), To: int32(to)}
	if len(s.Lines) > 0 {
		line.Top = s.Text.Height + s.LineSpacing
	}
	// An empty line is like the character before it.
	like := Char{flags: s.direction()}
	if s.Count > 0 {
		like = s.Chars[min(from, s.Count-1)]
	}
	line.rightToLeft = like.flags&inRightToLeft != 0
	above, below := s.spans[like.Span].extent()
	for i := from; i < to; i++ {
		if span := s.Chars[i].Span; span != like.Span {
			like.Span = span
			a, b := s.spans[span].extent()
			above, below = max(above, a), max(below, b)
		}
	}
	line.Baseline = line.Top + above
	line.Bottom = line.Baseline + below
	line.Width = s.widthOf(line.From, s.trim(line.From, line.To))
	s.Lines = append(s.Lines, line)
	s.Text.Width, s.Text.Height = max(s.Text.Width, line.Width), line.Bottom
}

// trim returns to, less the spaces before it.
func (t *Text) trim(from, to int32) int32 {
	for to > from && t.Chars[to-1].flags&space != 0 {
		to--
	}
	return to
}

func (s *setter) widthOf(from, to int32) (width float32) {
	for i := from; i < to; i++ {
		width += s.Chars[i].Advance
	}
	if to > from {
		width -= s.spacingOf(&s.Chars[to-1])
	}
	return max(width, 0)
}

// shrink finds the largest scale at which the text fits with its words whole. Shaping is
// the same at every size, so only the lines are broken again.
func (s *setter) shrink() {
	fits := func() bool {
		whole := s.breakLines()
		width, height := s.box()
		return whole && s.Text.Width <= width && s.Text.Height <= height
	}
	if fits() {
		return
	}
	small, large := float32(1.0/64), float32(1)
	for range 12 {
		s.Scale = (small + large) / 2
		if fits() {
			small = s.Scale
		} else {
			large = s.Scale
		}
	}
	s.Scale = small
}

// elide drops the lines below the box, and ends each line that lost text with an ellipsis.
func (s *setter) elide() {
	width, height := s.box()
	keep := 1
	for keep < len(s.Lines) && s.Lines[keep].Bottom <= height {
		keep++
	}
	dropped := keep < len(s.Lines) && int(s.Lines[keep].From) < s.Count
	s.Lines, s.Text.Width, s.Text.Height = s.Lines[:keep], 0, s.Lines[keep-1].Bottom
	for i := range s.Lines {
		line := &s.Lines[i]
		if line.Width > width || dropped && i == keep-1 {
			s.cut(line, width)
		}
		s.Text.Width = max(s.Text.Width, line.Width)
	}
}

func (s *setter) cut(line *Line, limit float32) {
	like := s.Chars[line.From]
	for used, i := float32(0), line.From; i < line.To && used < limit; i++ {
		used += s.Chars[i].Advance
		if s.spans[s.Chars[i].Span].Width == 0 {
			like = s.Chars[i]
		}
	}
	dots := s.ellipsis(like)
	to, used := line.From, dots.Advance
	for ; to < line.To && used+s.Chars[to].Advance <= limit; to++ {
		used += s.Chars[to].Advance
	}
	for to > line.From && to < line.To && s.Chars[to].flags&ligated != 0 {
		to--
	}
	line.To, line.ellipsis = s.trim(line.From, to), int32(len(s.Chars))
	line.Width = s.widthOf(line.From, line.To) + dots.Advance
	if line.To > line.From {
		line.Width += s.spacingOf(&s.Chars[line.To-1])
	}
	s.Chars = append(s.Chars, dots)
}
