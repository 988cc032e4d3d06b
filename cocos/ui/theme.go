package ui

import (
	"cmp"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/render"
)

// Theme is how widgets look. Whatever it leaves zero is as in the theme above it, or else the
// default, which is dark.
type Theme struct {
	_ grow.Room

	Font *label.Font
	// FontSize is 20 by default, and Height, that of a button, 2.2 times as much.
	FontSize, Height float64
	// Radius rounds corners, by 10 points by default. A negative one leaves them square.
	Radius float64

	// Text colours captions, and Accent buttons and whatever is on or filled.
	Text, Accent color.Color
	// OnAccent is for text and marks that lie on Accent.
	OnAccent color.Color
	// Surface is for tracks and fields, and Panel for dialogs and panels.
	Surface, Panel color.Color
	// Focus is the ring round the widget that keys and pads work.
	Focus color.Color
}

// look is a theme with its gaps filled and its shades worked out, so that painting
// allocates nothing.
type look struct {
	Theme
	given            Theme // with the gaps that no theme above it fills
	accent, surface  shades
	quiet, highlight color.Color
	edge             color.Color
}

// shades is a colour in each [State].
type shades [Disabled + 1]color.Color

var defaultLook = newLook(Theme{})

func newLook(t Theme) *look {
	given := t
	t.FontSize, t.Radius = cmp.Or(t.FontSize, 20), cmp.Or(t.Radius, 10)
	t.Height = cmp.Or(t.Height, math.Round(2.2*t.FontSize))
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
	faint := func(c render.Color, alpha float32) render.Color {
		c.A *= alpha
		return c
	}
	return &look{
		Theme: t, given: given, accent: shadesOf(accent, onAccent), surface: shadesOf(surface, text),
		quiet: faint(text, 0.5), edge: faint(text, 0.14), highlight: faint(accent, 0.55),
	}
}

// over fills the theme's gaps from another.
func (t Theme) over(above Theme) Theme {
	t.Font = cmp.Or(t.Font, above.Font)
	t.FontSize = cmp.Or(t.FontSize, above.FontSize)
	t.Height = cmp.Or(t.Height, above.Height)
	t.Radius = cmp.Or(t.Radius, above.Radius)
	t.Text = cmp.Or(t.Text, above.Text)
	t.Accent = cmp.Or(t.Accent, above.Accent)
	t.OnAccent = cmp.Or(t.OnAccent, above.OnAccent)
	t.Surface = cmp.Or(t.Surface, above.Surface)
	t.Panel = cmp.Or(t.Panel, above.Panel)
	t.Focus = cmp.Or(t.Focus, above.Focus)
	return t
}

func shadesOf(c, over render.Color) shades {
	return shades{Normal: c, Hovered: c.Mix(over, 0.15), Pressed: c.Mix(render.Color{A: c.A}, 0.25), Focused: c, Disabled: c}
}

func (l *look) text(c color.Color) label.Style {
	return label.Style{Font: l.Font, Size: l.FontSize, Color: c}
}

// Theme returns the theme that the widget is drawn in, with its gaps filled.
func (w *Widget) Theme() Theme { return cmp.Or(w.look, defaultLook).Theme }

// AccentShade returns the theme's Accent as it looks in the widget's state.
func (w *Widget) AccentShade() color.Color { return cmp.Or(w.look, defaultLook).accent[w.State()] }

// SurfaceShade returns the theme's Surface as it looks in the widget's state.
func (w *Widget) SurfaceShade() color.Color { return cmp.Or(w.look, defaultLook).surface[w.State()] }

// SetTheme sets the theme of the widget, which those beneath it inherit. One that is added later
// does so on entering the scene.
func (w *Widget) SetTheme(theme Theme) {
	must.Finite("ui: SetTheme", theme.FontSize, theme.Height, theme.Radius)
	if theme.FontSize < 0 || theme.Height < 0 {
		panic("ui: SetTheme: a size is negative; use zero to inherit it")
	}
	if w.drawing == nil {
		panic("ui: SetTheme: the widget is not ready; call its Init first")
	}
	w.own = &theme
	w.restyle()
}

func (w *Widget) inherit(above *look) {
	if above != w.inherited {
		w.inherited = above
		w.restyle()
	}
}

// restyle does the children first, as a container's size may follow theirs.
func (w *Widget) restyle() {
	w.look = w.inherited
	if w.own != nil {
		w.look = newLook(w.own.over(w.inherited.given))
	}
	walk(&w.Node, func(below *Widget) bool {
		below.inherit(w.look)
		return false
	})
	w.Refit()
}

func (w *Widget) inheritTheme() {
	if above := w.container(); above != nil {
		w.inherit(above.look)
	}
}
