package recording

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// Recording is a file that has been found good. It stays text, which is a small part of
// what its entries would take.
type Recording struct {
	// Version is that of its format.
	Version int
	// Ticks is how many it has in all.
	Ticks int
	// Headless says that it has a [Headless] line.
	Headless bool
	// Seed is that of the game's random numbers. It is nil if no line gives one.
	Seed *uint64
	// Build is what made the recording. It is zero if no line says.
	Build Build

	text  string
	saves []Entry
}

// Parse checks the whole of a file. Its errors start with the name and the line.
func Parse(name string, data []byte) (Recording, error) {
	if len(data) > MaxBytes {
		return Recording{}, fmt.Errorf("%s: it is over the %d MiB that a recording may have; record a shorter play", name, MaxBytes>>20)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return Recording{}, fmt.Errorf("%s: it is not a recording: %w", name, err)
	}
	r := Recording{text: string(text)}
	if line, err := r.scan(r.note); err != nil {
		return Recording{}, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	return r, nil
}

// note keeps what a replay must know before it starts.
func (r *Recording) note(e Entry) (more bool) {
	switch e.Kind {
	case Ticks:
		r.Ticks += e.Count
	case Headless:
		r.Headless = true
	case Seed:
		r.Seed = new(e.Seed)
	case Built:
		r.Build = Build{Processor: e.Name, Fused: e.On}
	case Save, SaveError:
		r.saves = append(r.saves, e)
	}
	return true
}

// Entries yields the entries in order.
func (r Recording) Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) { _, _ = r.scan(yield) } // Parse has seen no error
}

func (r *Recording) scan(yield func(Entry) bool) (line int, err error) {
	titled, ended, ticks := false, false, 0
	for text := range strings.Lines(r.text) {
		line++
		words := lineReader{rest: strings.TrimSpace(text)}
		switch {
		case words.rest == "" || words.rest[0] == '#':
			continue
		case ended:
			return line, errors.New(`there is more after "end"; a file holds one recording`)
		case !titled:
			titled = true
			r.Version, err = versionIn(words.rest)
			if err != nil {
				return line, err
			}
			continue
		}
		e, err := words.entry()
		if err != nil && strings.HasSuffix(text, "\n") {
			return line, err
		} else if err != nil {
			break
		}
		e.Line, ended = line, e.Kind == end
		if e.Kind == Ticks {
			ticks += e.Count
			if ticks > MaxTicks {
				return line, fmt.Errorf("it has over the %d ticks that a recording may have", MaxTicks)
			}
		}
		if !ended && !yield(e) {
			return line, nil
		}
	}
	switch {
	case !titled:
		return max(line, 1), errors.New("it is empty; record the play again")
	case !ended:
		return line, errors.New(`it is cut short, with no last line "end"; record again, or end it so after its last whole line`)
	}
	return line, nil
}

func versionIn(line string) (int, error) {
	words := strings.Fields(line)
	if len(words) >= 3 && strings.Join(words[:2], " ") == title {
		version, _ := strconv.Atoi(words[2]) // what is too large comes as the largest
		if version > Version {
			return 0, fmt.Errorf("it is a recording of version %.20s, and this Gocos reads up to %d; update Gocos", words[2], Version)
		} else if version >= 1 && len(words) == 3 {
			return version, nil
		}
	}
	return 0, fmt.Errorf(`it is not a recording: it starts with %.40q, not "%s %d"`, line, title, Version)
}

// lineReader takes words from a line. After the first error it changes nothing.
type lineReader struct {
	rest string
	err  error
}

func (l *lineReader) entry() (e Entry, err error) {
	e.visit(l)
	if l.more(false) {
		l.fail("%.40q is too much for the line; remove it", l.rest)
	} else if e.Kind == Screen && e.Rect.Empty() {
		l.fail("the screen has no pixels; give its left, top, right and bottom")
	}
	return e, l.err
}

func (l *lineReader) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

func (l *lineReader) more(bool) bool { return l.rest != "" }

// take reads the next word with parse, and says what was wanted if that refuses it.
func (l *lineReader) take(what string, parse func(word string) bool, wanted func() string) {
	word, _ := strconv.QuotedPrefix(l.rest)
	if word == "" {
		word = l.rest
		if strings.ContainsAny(word, " \t") {
			word = word[:strings.IndexAny(word, " \t")]
		}
	}
	l.rest = strings.TrimLeft(l.rest[len(word):], " \t")
	switch {
	case l.err != nil:
	case word == "":
		l.fail("%s is missing; give %s", what, wanted())
	case !parse(word):
		l.fail("%s is %.40q; give %s", what, word, wanted())
	}
}

func (l *lineReader) whole(what string, n *int, least, most int) {
	l.take(what, func(word string) bool {
		var err error
		*n, err = strconv.Atoi(word)
		return err == nil && *n >= least && *n <= most
	}, func() string { return "a whole number" + limits(float64(least), float64(most)) })
}

func (l *lineReader) number(what string, n *float64, least, most float64) {
	l.take(what, func(word string) bool {
		var err error
		*n, err = strconv.ParseFloat(word, 64)
		return err == nil && *n >= least && *n <= most
	}, func() string { return "a number with a decimal point" + limits(least, most) })
}

func limits(least, most float64) string {
	switch {
	case most < largest:
		return fmt.Sprintf(", from %v to %.0f", least, most)
	case least > -largest:
		return fmt.Sprintf(", from %v", least)
	}
	return ""
}

func (l *lineReader) choice(what string, index *int, words []string) {
	l.take(what, func(word string) bool {
		found := slices.IndexFunc(words, func(known string) bool { return strings.EqualFold(known, word) })
		*index = max(found, 0)
		return found >= 0
	}, func() string {
		if len(words) > len(firstWords) {
			return "a name such as " + words[0]
		}
		return "one of " + strings.Join(words, ", ")
	})
}

func (l *lineReader) text(what string, s *string) {
	l.take(what, func(word string) bool {
		var err error
		*s, err = strconv.Unquote(word)
		return err == nil
	}, func() string { return "text in double quotes" })
}

func (l *lineReader) sum(sum *uint32) {
	l.take("the sum", func(word string) bool {
		n, err := strconv.ParseUint(word, 16, 32)
		*sum = uint32(n)
		return err == nil && len(word) == 8
	}, func() string { return "eight hexadecimal digits, or remove the line" })
}

func (l *lineReader) seed(seed *uint64) {
	l.take("the seed", func(word string) bool {
		var err error
		*seed, err = strconv.ParseUint(word, 10, 64)
		return err == nil
	}, func() string { return "a whole number that fits in 64 bits, from 0" })
}
