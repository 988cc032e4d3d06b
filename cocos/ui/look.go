package ui

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// look is a theme in a language, with its gaps filled and its shades worked out, so that painting
// allocates nothing. It never changes, so a widget is up to date if it has the same pointer.
type look struct {
	Theme
	given            Theme // with the gaps that no theme above it fills
	translator       Translator
	parts            map[Part]*partLooks
	labels           label.Defaults
	accent, surface  shades
	quiet, highlight color.Color
	edge             color.Color
}

// shades is a colour in each [State].
type shades [Disabled + 1]color.Color

const usualFontSize = 20

var defaultLook = newLook(Theme{}, nil)

func newLook(t Theme, translator Translator) *look {
	l := &look{given: t, translator: translator, parts: resolveParts(t.Parts)}
	if translator != nil {
		t.Font = fontFor(&t, translator.Language())
		t.FontSize = cmp.Or(inLanguage(t.FontSizes, translator.Language()), t.FontSize)
		if translator.RightToLeft() {
			t.Direction = cmp.Or(t.Direction, label.RightToLeft)
		}
	}
	l.labels = label.Defaults{Font: t.Font, Size: t.FontSize, Color: t.Text}

	t.FontSize, t.Radius = cmp.Or(t.FontSize, usualFontSize), cmp.Or(t.Radius, 10)
	t.Height = cmp.Or(t.Height, math.Round(2.2*t.FontSize))
	t.Direction = cmp.Or(t.Direction, label.LeftToRight)
	or := func(c *color.Color, r, g, b uint8) render.Color {
		if *c == nil {
			*c = color.NRGBA{r, g, b, 0xff}
		}
		return render.ColorOf(*c)
	}
	text, accent, surface := or(&t.Text, 0xee, 0xf1, 0xf8), or(&t.Accent, 0x3b, 0x6c, 0xf0), or(&t.Surface, 0x3a, 0x44, 0x66)
	onAccent := or(&t.OnAccent, 0xff, 0xff, 0xff)
	or(&t.Panel, 0x22, 0x29, 0x42)
	or(&t.Focus, 0xff, 0xd1, 0x66)
	l.Theme, l.accent, l.surface = t, shadesOf(accent, onAccent), shadesOf(surface, text)
	l.quiet, l.edge, l.highlight = faint(text, 0.5), faint(text, 0.14), faint(accent, 0.55)
	return l
}

func resolveParts(given map[Part]Looks) map[Part]*partLooks {
	parts := make(map[Part]*partLooks, len(given))
	for part, looks := range given {
		parts[part] = resolveLooks(looks)
		for _, l := range looks {
			if l.Frame != nil {
				l.Frame.Quad().Image.Share() // or else each caption would end a batch
			}
		}
	}
	return parts
}

// inLanguage returns the value for a language such as pt-BR, or else for pt, or else zero.
func inLanguage[T comparable](values map[string]T, language string) (value T) {
	var none T
	for ; language != "" && value == none; language = language[:max(strings.LastIndexByte(language, '-'), 0)] {
		value = values[language]
	}
	return value
}

// fontFor returns the font of a language, or else the theme's own.
func fontFor(t *Theme, language string) *label.Font {
	font := inLanguage(t.Fonts, language)
	if font != nil && t.Font != nil {
		return font.WithFallback(t.Font)
	}
	return cmp.Or(font, t.Font)
}

func faint(c render.Color, alpha float32) render.Color {
	c.A *= alpha
	return c
}

func shadesOf(c, over render.Color) shades {
	return shades{Normal: c, Hovered: c.Mix(over, 0.15), Pressed: c.Mix(render.Color{A: c.A}, 0.25), Focused: c, Disabled: c}
}

// text names the font even if it is the default, so that a caption is never other than measured.
func (l *look) text(c color.Color) label.Style {
	return label.Style{Font: cmp.Or(l.Font, label.DefaultFont()), Size: l.FontSize, Color: c}
}

// colorsOf returns the usual colours of a panel and its text. A tooltip lies on a panel, so it has
// them the other way about.
func (l *look) colorsOf(panel Part) (fill, text color.Color) {
	if panel == PartTooltip && !l.of(panel, Normal).hasShape() {
		return l.Text, l.Panel
	}
	return l.Panel, l.Text
}

func (l *look) translate(text string) string {
	if l.translator == nil || text == "" {
		return text
	}
	return l.translator.Translate(text)
}

// scaled returns a length that suits the usual font as it suits a skin's.
func (l *look) scaled(length float64) float64 {
	if len(l.parts) == 0 {
		return length
	}
	return max(math.Round(length*l.FontSize/usualFontSize), 1)
}

func (l *look) mirrors() bool { return l.Direction == label.RightToLeft }

// forward returns a direction on the screen as it is in reading order, or the other way about.
func (l *look) forward(toward geom.Vec) geom.Vec {
	if l.mirrors() {
		toward.X = -toward.X
	}
	return toward
}

// mirrored returns where a rectangle of a left-to-right layout goes in the widget's direction.
func (w *Widget) mirrored(r geom.Rect) geom.Rect {
	if w.look.mirrors() {
		r.X = w.size.W - r.X - r.W
	}
	return r
}

func (l *look) snapRect(r geom.Rect) geom.Rect {
	if l.Pixelated {
		return geom.R(roundHalfUp(r.X), roundHalfUp(r.Y), roundHalfUp(r.W), roundHalfUp(r.H))
	}
	return r
}

// roundHalfUp allows for errors in a half, so that equal things are rounded alike.
func roundHalfUp(length float64) float64 { return math.Floor(length + 0.501) }

// snap moves a node's corner to whole points, if the look is pixelated.
func (l *look) snap(n *node.Node) {
	if l.Pixelated {
		bounds := n.BoundingBox()
		n.SetPosition(n.Position().Add(l.snapRect(bounds).Min().Sub(bounds.Min())))
	}
}

// place moves a node, whatever its anchor, so that the point at some fractions of its
// bounds lies at the same fractions of an area.
func (l *look) place(n *node.Node, area geom.Rect, at geom.Vec) {
	n.SetPosition(geom.Vec{})
	n.SetPosition(area.At(at.X, at.Y).Sub(n.BoundingBox().At(at.X, at.Y)))
	l.snap(n)
}
