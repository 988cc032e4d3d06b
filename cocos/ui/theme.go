package ui

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

// Theme is how widgets look. Whatever it leaves zero is as in its file if it was loaded, then as
// in the theme above it, and last as in the default, which is dark.
type Theme struct {
	_ grow.Room

	Font *label.Font
	// Fonts holds the fonts of languages that need their own, by tags such as "ja" or "zh-Hant".
	// Each falls back on Font.
	Fonts map[string]*label.Font
	// FontSizes replaces FontSize in some languages, as a pixel font is crisp only at its own size.
	FontSizes map[string]float64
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

	// Parts is the skin: looks in place of the shapes that the colours above are drawn in. With
	// any, the margins and marks that it leaves alone are in proportion to FontSize.
	Parts map[Part]Looks
	// Pixelated keeps everything at whole points, and draws pictures with hard edges.
	Pixelated bool
	// Markup gives the tags of a [NewMarkup] their pictures, bold font and colour of links.
	Markup label.MarkupOptions
	// Direction is the way that layouts run, which is at first that of the language.
	Direction label.Direction

	// file is what the theme's file holds now, or nil.
	file *Theme
}

// over fills the theme's gaps from its file, and then from another theme.
func (t Theme) over(above Theme) Theme {
	if t.file != nil {
		above, t.file = t.file.over(above), nil
	}
	t.Font = cmp.Or(t.Font, above.Font)
	t.Fonts = merged(above.Fonts, t.Fonts)
	t.FontSizes = merged(above.FontSizes, t.FontSizes)
	t.FontSize = cmp.Or(t.FontSize, above.FontSize)
	t.Height = cmp.Or(t.Height, above.Height)
	t.Radius = cmp.Or(t.Radius, above.Radius)
	t.Text = cmp.Or(t.Text, above.Text)
	t.Accent = cmp.Or(t.Accent, above.Accent)
	t.OnAccent = cmp.Or(t.OnAccent, above.OnAccent)
	t.Surface = cmp.Or(t.Surface, above.Surface)
	t.Panel = cmp.Or(t.Panel, above.Panel)
	t.Focus = cmp.Or(t.Focus, above.Focus)
	t.Parts = merged(above.Parts, t.Parts)
	t.Pixelated = t.Pixelated || above.Pixelated
	t.Markup.Pictures = cmp.Or(t.Markup.Pictures, above.Markup.Pictures)
	t.Markup.BoldFont = cmp.Or(t.Markup.BoldFont, above.Markup.BoldFont)
	t.Markup.LinkColor = cmp.Or(t.Markup.LinkColor, above.Markup.LinkColor)
	t.Direction = cmp.Or(t.Direction, above.Direction)
	return t
}

func merged[K comparable, V any](base, over map[K]V) map[K]V {
	if len(over) == 0 {
		return base
	}
	all := make(map[K]V, len(base)+len(over))
	maps.Copy(all, base)
	maps.Copy(all, over)
	return all
}

// checked returns a copy that shares no map with the game, and panics on what could not be drawn.
func (t Theme) checked(call string) *Theme {
	must.Finite(call, t.Radius)
	for _, size := range slices.AppendSeq([]float64{t.FontSize, t.Height}, maps.Values(t.FontSizes)) {
		must.Finite(call, size)
		if size < 0 {
			panic(call + ": a size is negative; use zero to inherit it")
		}
	}
	t.Fonts, t.FontSizes, t.Parts = maps.Clone(t.Fonts), maps.Clone(t.FontSizes), checkedParts(call, t.Parts)
	return &t
}

// Theme returns the theme that the widget is drawn in, with its gaps filled. Its Font, FontSize and
// Direction are those of the language. Do not change its maps.
func (w *Widget) Theme() Theme { return cmp.Or(w.look, defaultLook).Theme }

// AccentShade returns the theme's Accent as it looks in the widget's state.
func (w *Widget) AccentShade() color.Color { return cmp.Or(w.look, defaultLook).accent[w.State()] }

// SurfaceShade returns the theme's Surface as it looks in the widget's state.
func (w *Widget) SurfaceShade() color.Color { return cmp.Or(w.look, defaultLook).surface[w.State()] }

// SetTheme sets the theme of the widget, which those beneath it inherit. One that is added later
// does so on entering the scene.
func (w *Widget) SetTheme(theme Theme) {
	if w.drawing == nil {
		panic("ui: SetTheme: the widget is not ready; call its Init first")
	}
	w.own = theme.checked("ui: SetTheme")
	w.restyle()
}

// LabelDefaults makes the plain labels in a widget follow the font, size and colour of text, where
// a theme names them: see [label.Styler].
func (w *Widget) LabelDefaults() label.Defaults { return cmp.Or(w.look, defaultLook).labels }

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
		w.look = newLook(w.own.over(w.inherited.given), w.inherited.translator)
	}
	w.restyleBeneath(&w.Node)
	w.Refit()
}

func (w *Widget) restyleBeneath(n *node.Node) {
	for child := range n.Children() {
		if below := widgetOf(child); below != nil {
			below.inherit(w.look)
			continue
		}
		if plain, ok := child.(interface{ Restyle() }); ok {
			plain.Restyle()
		}
		if child.AsNode().ChildCount() > 0 {
			w.restyleBeneath(child.AsNode())
		}
	}
}

// inheritTheme takes up the look of the widget above, of the one that opened it, or of the game.
func (w *Widget) inheritTheme() {
	if above := cmp.Or(w.container(), w.opener); above != nil {
		w.inherit(above.look)
	} else {
		w.inherit(w.game.look)
	}
}
