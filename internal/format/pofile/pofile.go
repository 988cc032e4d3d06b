// Package pofile reads and writes the translation files of GNU gettext.
package pofile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 32 << 20

// File is the translations into one language.
type File struct {
	// Language is as the header gives it, such as "pt_BR", or "".
	Language string
	Plurals  Plurals
	Entries  []Entry // without the header, and those that are obsolete
}

// Key identifies a message.
type Key struct{ Context, Text string }

// Entry is a message with its translation.
type Entry struct {
	Key
	Plural string // the source's plural, or ""
	// Translations has one text, or one for each plural form. An empty one is missing.
	Translations []string
	// Fuzzy says that a tool has guessed the translation, which is then not to be shown.
	Fuzzy  bool
	Line   int
	Places []string // where the source uses it; only written
}

// Parse reads a file. Errors give the line, and leave the file's name to the caller.
func Parse(data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it is past the limit of %d MiB; split it", MaxBytes>>20)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	p := parser{file: &File{Plurals: englishPlurals}, seen: map[Key]int{}}
	for line := range strings.Lines(string(text)) {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line, err)
		}
	}
	if err := p.finish(); err != nil {
		return nil, fmt.Errorf("line %d: %w", p.line, err)
	}
	if len(p.seen) == 0 {
		return nil, errors.New("line 1: it has no msgid; check that it is the right file")
	}
	return p.file, nil
}

type parser struct {
	file *File
	seen map[Key]int // the line of each message
	line int

	// The entry being read has these keywords so far, each with its text.
	keywords []string
	texts    []*strings.Builder
	start    int
	fuzzy    bool
}

func (p *parser) last() string {
	if len(p.keywords) == 0 {
		return ""
	}
	return p.keywords[len(p.keywords)-1]
}

func (p *parser) read(line string) error {
	keyword, quoted := line, ""
	if quote := strings.IndexByte(line, '"'); quote >= 0 {
		keyword, quoted = strings.TrimSpace(line[:quote]), line[quote:]
	}
	comment := strings.HasPrefix(line, "#")
	if strings.HasPrefix(p.last(), "msgstr") && (comment || keyword == "msgctxt" || keyword == "msgid") {
		if err := p.finish(); err != nil {
			return err
		}
	}
	switch {
	case strings.HasPrefix(line, "#,"):
		p.fuzzy = p.fuzzy || strings.Contains(line, "fuzzy")
	case strings.HasPrefix(line, "#~"):
		p.fuzzy = false // the flag was the obsolete entry's
	}
	if comment || line == "" {
		return nil
	}
	if keyword != "" || p.last() == "" {
		if err := p.begin(keyword); err != nil {
			return err
		}
	}
	return unquote(p.texts[len(p.texts)-1], quoted)
}

func (p *parser) begin(keyword string) error {
	var allowed []string
	switch last := p.last(); last {
	case "":
		allowed, p.start = []string{"msgid", "msgctxt"}, p.line
	case "msgctxt":
		allowed = []string{"msgid"}
	case "msgid":
		allowed = []string{"msgstr", "msgid_plural"}
	case "msgstr":
		allowed = []string{"msgid"}
	default:
		allowed = []string{fmt.Sprintf("msgstr[%d]", len(p.keywords)-1-slices.Index(p.keywords, "msgid_plural"))}
	}
	if !slices.Contains(allowed, keyword) || len(p.keywords) > mostForms+3 {
		return fmt.Errorf("found %.30q where %s belongs; correct it, or put the text in quotes", keyword, strings.Join(allowed, " or "))
	}
	p.keywords, p.texts = append(p.keywords, keyword), append(p.texts, new(strings.Builder))
	return nil
}

// unquote appends the strings of a line, of which there may be several, and then a comment.
func unquote(to *strings.Builder, line string) error {
	for first := true; first || line != "" && line[0] != '#'; first = false {
		if !strings.HasPrefix(line, `"`) {
			return errors.New(`some text is outside the quotes; write \" for a quote inside them`)
		}
		for line = line[1:]; !strings.HasPrefix(line, `"`); {
			if line == "" {
				return errors.New("the closing quote is missing; add it")
			}
			if line[0] != '\\' {
				to.WriteByte(line[0])
				line = line[1:]
				continue
			}
			value, _, rest, err := strconv.UnquoteChar(line, '"')
			if err != nil || value > 0x7f {
				return fmt.Errorf(`%.4q is no escape; write \\ for a backslash, and other characters as they are`, line)
			}
			to.WriteRune(value)
			line = rest
		}
		line = strings.TrimSpace(line[1:])
	}
	return nil
}

func (p *parser) finish() error {
	if p.last() == "" {
		return nil
	}
	e := Entry{Line: p.start, Fuzzy: p.fuzzy}
	for i, keyword := range p.keywords {
		switch text := p.texts[i].String(); keyword {
		case "msgctxt":
			e.Context = text
		case "msgid":
			e.Text = text
		case "msgid_plural":
			e.Plural = text
		default:
			e.Translations = append(e.Translations, text)
		}
	}
	p.keywords, p.texts, p.fuzzy = p.keywords[:0], p.texts[:0], false
	err := p.add(e)
	if err != nil {
		p.line = e.Line
	}
	return err
}

func (p *parser) add(e Entry) error {
	if e.Translations == nil {
		return errors.New("the message has no msgstr; add one, even if it is empty")
	}
	if first, again := p.seen[e.Key]; again {
		return fmt.Errorf("%.40q is also on line %d; delete one, or give it a msgctxt", e.Text, first)
	}
	p.seen[e.Key] = e.Line
	if e.Key != (Key{}) {
		p.file.Entries = append(p.file.Entries, e)
		return nil
	}
	for field := range strings.Lines(e.Translations[0]) {
		name, value, _ := strings.Cut(field, ":")
		value = strings.TrimSpace(value)
		var err error
		switch strings.ToLower(strings.TrimSpace(name)) {
		case "language":
			p.file.Language = value
		case "plural-forms":
			if !strings.Contains(value, "INTEGER") { // as in a template
				p.file.Plurals, err = parsePlurals(value)
			}
		}
		if err != nil {
			return fmt.Errorf("the header's Plural-Forms: %w", err)
		}
	}
	return nil
}
