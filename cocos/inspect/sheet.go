package inspect

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/render"
)

var (
	panelFill  = render.Color{R: 0.08, G: 0.09, B: 0.12, A: 0.92}
	buttonFill = render.Color{R: 0.24, G: 0.26, B: 0.32, A: 1}
	accentFill = render.Color{R: 0.13, G: 0.36, B: 0.64, A: 1}

	plainInk   = render.Color{R: 0.94, G: 0.95, B: 0.97, A: 1}
	faintInk   = render.Color{R: 0.66, G: 0.7, B: 0.77, A: 1}
	nameInk    = render.Color{R: 1, G: 0.84, B: 0.4, A: 1}
	actionInk  = render.Color{R: 0.55, G: 0.92, B: 0.65, A: 1}
	textInk    = render.Color{R: 0.6, G: 0.85, B: 1, A: 1}
	warningInk = render.Color{R: 1, G: 0.55, B: 0.5, A: 1}
)

// sheet is the panel as it stands, laid out afresh for each frame and each press.
type sheet struct {
	measures
	patches []patch // back to front
}

// patch is a rectangle of pixels, with any of a colour, a line of text and a use.
type patch struct {
	area      image.Rectangle
	fill, ink render.Color
	text      string
	click     func()
}

type span struct {
	text string
	ink  render.Color
}

func (s *sheet) add(p patch) {
	p.area = p.area.Intersect(s.panel)
	if !p.area.Empty() {
		s.patches = append(s.patches, p)
	}
}

// write puts spans on one line, a space apart, and cuts short what does not fit.
func (s *sheet) write(line image.Rectangle, spans ...span) {
	for _, span := range spans {
		room, text := line.Dx()/s.cell, span.text
		if text == "" || room < 1 {
			continue
		}
		length := utf8.RuneCountInString(text)
		if length > room {
			text, length = string([]rune(text)[:room-1])+"…", room
		}
		s.add(patch{area: image.Rect(line.Min.X, line.Min.Y, line.Min.X+length*s.cell, line.Max.Y), text: text, ink: span.ink})
		line.Min.X += (length + 1) * s.cell
	}
}

// clickAt returns what a click at a point does, or nil.
func (s *sheet) clickAt(at image.Point) func() {
	for _, p := range slices.Backward(s.patches) {
		if p.click != nil && at.In(p.area) {
			return p.click
		}
	}
	return nil
}
