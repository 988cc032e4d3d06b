// Package markup reads the tags that translators put in a text, such as [b]bold[/b].
package markup

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"
)

const deepest = 32

// Run is a part of a text in one style.
type Run struct {
	Text, Image, Link string
	Color             color.Color // or nil
	Size, Pause       float64
	Bold, Wave, Shake bool
}

// Escape returns markup that shows a text as it is.
func Escape(text string) string { return strings.ReplaceAll(text, "[", "[[") }

// Parse splits markup into runs. With an error they still hold all of its text, and the tags that
// it could not read as text too.
func Parse(source string) ([]Run, error) {
	var p parser
	for {
		text, rest, found := strings.Cut(source, "[")
		p.text.WriteString(text)
		if !found {
			break
		}
		end := strings.IndexAny(rest, "[]")
		switch {
		case end == 0 && rest[0] == '[':
			p.text.WriteByte('[')
			source = rest[1:]
		case end >= 0 && rest[end] == ']' && p.tag(rest[:end]):
			source = rest[end+1:]
		default:
			p.fail(fmt.Errorf("%.24q begins no tag; correct it, or write [[ for a bracket", "["+rest[:min(len(rest), 96)]))
			p.text.WriteByte('[')
			source = rest
		}
	}
	p.flush()
	if p.style.Pause > 0 {
		p.runs = append(p.runs, p.style)
	}
	if len(p.open) > 0 {
		p.fail(fmt.Errorf("[%s] is not closed; add [/%[1]s]", p.open[len(p.open)-1].name))
	}
	return p.runs, p.err
}

type parser struct {
	runs  []Run
	text  strings.Builder
	style Run
	open  []openTag
	err   error
}

type openTag struct {
	name   string
	before Run
}

func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

func (p *parser) flush() {
	if p.text.Len() > 0 {
		p.add(p.text.String(), "")
		p.text.Reset()
	}
}

func (p *parser) add(text, image string) {
	run := p.style
	run.Text, run.Image, p.style.Pause = text, image, 0
	p.runs = append(p.runs, run)
}

// tag reports whether it knows the tag.
func (p *parser) tag(tag string) bool {
	name, value, _ := strings.Cut(tag, "=")
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
	number, _ := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64)
	p.flush()
	style := p.style
	switch name {
	case "/b", "/color", "/size", "/link", "/wave", "/shake":
		p.close(name[1:])
		return true
	case "img":
		p.require(value != "", tag, "[img=NAME]")
		p.add("", value)
		return true
	case "pause":
		if p.require(number > 0 && number <= 3600, tag, "[pause=0.5]") {
			p.style.Pause += number
		}
		return true
	case "b":
		style.Bold = true
	case "wave":
		style.Wave = true
	case "shake":
		style.Shake = true
	case "link":
		p.require(value != "", tag, "[link=NAME]")
		style.Link = value
	case "size":
		if p.require(number > 0 && number <= 1000, tag, "[size=24]") {
			style.Size = number
		}
	case "color":
		c, ok := ParseColor(value)
		p.require(ok, tag, "[color=#ff8800]")
		style.Color = c
	default:
		return false
	}
	if len(p.open) == deepest {
		p.fail(fmt.Errorf("its tags are nested over %d deep; close some", deepest))
		return true
	}
	p.open = append(p.open, openTag{name, p.style})
	p.style = style
	return true
}

func (p *parser) require(ok bool, tag, example string) bool {
	if !ok {
		p.fail(fmt.Errorf("[%.24s] has a wrong value; write it like %s", tag, example))
	}
	return ok
}

func (p *parser) close(name string) {
	last := len(p.open) - 1
	if last < 0 || p.open[last].name != name {
		p.fail(fmt.Errorf("[/%s] closes no open [%[1]s]; close tags in the reverse order of opening", name))
		return
	}
	pause := p.style.Pause
	p.style, p.open = p.open[last].before, p.open[:last]
	p.style.Pause = pause
}

// ParseColor reads #rgb, #rrggbb or #rrggbbaa.
func ParseColor(text string) (c color.NRGBA, ok bool) {
	digits, ok := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	v, err := strconv.ParseUint(digits, 16, 32)
	return color.NRGBA{uint8(v >> 24), uint8(v >> 16), uint8(v >> 8), uint8(v)}, ok && err == nil && len(digits) == 8
}
