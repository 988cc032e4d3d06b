package recording

import (
	"fmt"
	"slices"
	"strconv"
)

const title = "gocos replay"

// Writer gathers a recording in memory. The zero value is empty.
type Writer struct {
	done     []byte // the lines up to the last tick that had any
	run      int    // the ticks since then
	next     []byte // the lines since the last tick
	ticks    int
	interval float64
	full     bool
}

// Add notes something that happened before or during the next tick.
func (w *Writer) Add(e Entry) {
	if !w.full {
		w.next = appendLine(w.next, e)
	}
}

// Tick ends a tick of some seconds, and reports whether the limits left room for it.
// Once they have not, nothing more is added.
func (w *Writer) Tick(seconds float64) (kept bool) {
	if seconds != w.interval {
		w.interval = seconds
		w.Add(Entry{Kind: Interval, Number: seconds})
	}
	const lastLines = 100
	w.full = w.full || w.ticks == MaxTicks || len(w.done)+len(w.next) > MaxBytes-lastLines
	if w.full {
		w.next = nil
		return false
	}
	if len(w.next) > 0 {
		w.done = append(w.appendRun(w.done), w.next...)
		w.next, w.run = w.next[:0], 0
	}
	w.run++
	w.ticks++
	return true
}

func (w *Writer) appendRun(text []byte) []byte {
	if w.run == 0 {
		return text
	}
	return appendLine(text, Entry{Kind: Ticks, Count: w.run})
}

// Ticks returns how many ticks have been kept.
func (w *Writer) Ticks() int { return w.ticks }

// Text returns a whole file, of the ticks that have ended. With some last entries, it also
// has what was added since.
func (w *Writer) Text(last ...Entry) []byte {
	text := w.appendRun(slices.Concat(fmt.Appendf(nil, "%s %d\n", title, Version), w.done))
	if len(last) > 0 && !w.full {
		text = append(text, w.next...)
		for _, e := range last {
			text = appendLine(text, e)
		}
	}
	return appendLine(text, Entry{Kind: end})
}

func appendLine(text []byte, e Entry) []byte {
	line := lineWriter{text}
	e.visit(&line)
	line.bytes[len(line.bytes)-1] = '\n'
	return line.bytes
}

// lineWriter puts a space after each word.
type lineWriter struct{ bytes []byte }

// word takes the line with one more word on it.
func (l *lineWriter) word(longer []byte) {
	l.bytes = longer
	l.bytes = append(l.bytes, ' ')
}

func (l *lineWriter) whole(_ string, n *int, least, most int) {
	l.word(strconv.AppendInt(l.bytes, int64(min(max(*n, least), most)), 10))
}

func (l *lineWriter) number(_ string, n *float64, _, _ float64) {
	l.word(strconv.AppendFloat(l.bytes, *n, 'g', -1, 64))
}

func (l *lineWriter) choice(_ string, index *int, words []string) {
	l.word(append(l.bytes, words[*index]...))
}

func (l *lineWriter) text(_ string, s *string) { l.word(strconv.AppendQuote(l.bytes, *s)) }
func (l *lineWriter) sum(sum *uint32)          { l.word(fmt.Appendf(l.bytes, "%08x", *sum)) }
func (l *lineWriter) seed(seed *uint64)        { l.word(strconv.AppendUint(l.bytes, *seed, 10)) }
func (*lineWriter) more(needed bool) bool      { return needed }
func (*lineWriter) fail(string, ...any)        {}
