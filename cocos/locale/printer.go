package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/number"

	"github.com/gocos/gocos/internal/format/markup"
	"github.com/gocos/gocos/internal/format/pofile"
)

// Arg is the value of a message's argument.
type Arg struct {
	name   string
	text   string // for a number, as a tag takes it
	number any    // for package number, or nil
}

// String gives the argument {name} a text. It is never read as markup, nor for arguments of its own.
func String(name, text string) Arg { return Arg{name: name, text: text} }

// Int gives the argument {name} a whole number, which is written as the language writes them.
func Int(name string, n int) Arg { return Arg{name, strconv.Itoa(n), number.Decimal(n)} }

// Float is [Int] for a number with so many decimals.
func Float(name string, x float64, decimals int) Arg {
	decimals = min(max(decimals, 0), 17)
	return Arg{name, strconv.FormatFloat(x, 'f', decimals, 64), number.Decimal(x, number.Scale(decimals))}
}

// Percent is [Int] for a share, where 1 is 100%.
func Percent(name string, share float64) Arg {
	return Arg{name, strconv.FormatFloat(share, 'f', -1, 64), number.Percent(share)}
}

// Printer is a [Translator] with a context, or for markup.
type Printer struct {
	translator *Translator
	context    string
	markup     bool
}

// Get translates a message, and fills in its arguments. One that is given no value stays as {name}.
// Write {{ for a brace.
func (t *Translator) Get(text string, args ...Arg) string { return t.In("").Get(text, args...) }

// GetN is [Translator.Get] for a message that depends on a count, which is the argument {n}.
func (t *Translator) GetN(one, many string, n int, args ...Arg) string {
	return t.In("").GetN(one, many, n, args...)
}

// Translate looks a text up and does no more, as package ui asks for a caption.
func (t *Translator) Translate(text string) string {
	return cmp.Or(t.find(pofile.Key{Text: text}, nil), text)
}

// In returns a printer for messages of a context, which tells apart two that read alike.
func (t *Translator) In(context string) Printer { return Printer{translator: t, context: context} }

// Markup returns a printer whose results are markup, in which it escapes the arguments.
func (t *Translator) Markup() Printer { return t.In("").Markup() }

// Markup is [Translator.Markup] in the printer's context.
func (p Printer) Markup() Printer {
	p.markup = true
	return p
}

// In is [Translator.In], and for markup if the printer is.
func (p Printer) In(context string) Printer {
	p.context = context
	return p
}

// Get is [Translator.Get] for the printer.
func (p Printer) Get(text string, args ...Arg) string {
	return p.fill(cmp.Or(p.translator.find(pofile.Key{Context: p.context, Text: text}, nil), text), args)
}

// GetN is [Translator.GetN] for the printer.
func (p Printer) GetN(one, many string, n int, args ...Arg) string {
	count, source := uint64(max(n, -n)), many
	if count == 1 {
		source = one
	}
	text := cmp.Or(p.translator.find(pofile.Key{Context: p.context, Text: one}, &count), source)
	return p.fill(text, append(slices.Clip(args), Int("n", n)))
}

func (t *Translator) find(key pofile.Key, count *uint64) string {
	for _, i := range t.chain {
		for _, c := range t.languages[i].catalogs {
			if found := c.find(key, count); found != "" {
				return found
			}
		}
	}
	return ""
}

func (p Printer) fill(text string, args []Arg) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var out strings.Builder
	inTag := false
	for literal, name := range pofile.Pieces(text) {
		out.WriteString(literal)
		inTag = p.markup && endsInTag(literal, inTag)
		i := slices.IndexFunc(args, func(a Arg) bool { return a.name == name })
		switch {
		case name == "":
		case i < 0:
			out.WriteString("{" + name + "}")
		default:
			out.WriteString(p.format(args[i], inTag))
		}
	}
	return out.String()
}

// endsInTag reports whether markup ends between the brackets of a tag, as "[link=" does.
func endsInTag(literal string, beginsInTag bool) bool {
	literal = strings.ReplaceAll(literal, "[[", "")
	if last := strings.LastIndexAny(literal, "[]"); last >= 0 {
		return literal[last] == '['
	}
	return beginsInTag
}

var withoutBrackets = strings.NewReplacer("[", "", "]", "")

func (p Printer) format(a Arg, inTag bool) string {
	switch {
	case inTag:
		return withoutBrackets.Replace(a.text)
	case a.number != nil:
		return p.translator.numbers.Sprint(a.number)
	}
	text := a.text
	if p.markup {
		text = markup.Escape(text)
	}
	if p.translator.RightToLeft() {
		return "\u2068" + text + "\u2069" // isolates, so that a name in another script keeps its own order
	}
	return text
}
