package ui

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/textfile"
)

const maxThemeBytes = 1 << 20

// ThemeKind loads a theme's JSON file, of up to 1 MiB, with the sheet, pictures, fonts and sounds
// that it names.
var ThemeKind = &asset.Kind[Theme]{
	Name:   "theme",
	Decode: decodeTheme,
	Update: func(current, fresh Theme) { *current.file = *fresh.file },
}

// LoadTheme returns a theme whose gaps are filled by a file, and follow its hot reload. Its fields
// are zero, and any that the game sets come first.
func LoadTheme(loader *asset.Loader, name string) (Theme, error) {
	return asset.Load(loader, ThemeKind, name)
}

// themeFile is a theme being read.
type themeFile struct {
	themeReader
	file  *asset.File
	theme Theme
}

func decodeTheme(file *asset.File) (Theme, error) {
	if len(file.Data()) > maxThemeBytes {
		return Theme{}, fmt.Errorf("it is over %d MiB, which no theme needs; check that it is the right file", maxThemeBytes>>20)
	}
	text, err := file.Text()
	if err != nil {
		return Theme{}, err
	}
	root, err := textfile.ParseJSON([]byte(text))
	if err != nil {
		return Theme{}, err
	}
	f := &themeFile{file: file}
	f.read(root)
	return Theme{file: &f.theme}, f.err
}

// need returns a function that reads the name of a file, and loads it.
func need[T any](f *themeFile, kind *asset.Kind[T], into *T) func(jsonValue) {
	return func(v jsonValue) {
		name, ok := f.text(v)
		if !ok {
			return
		}
		// Looking it up from the root finds the variant for the display.
		if variant, found := asset.Find(f.file, kind, path.Join(path.Dir(f.file.Path()), name)); found && kind.Variants {
			name = variant
		}
		value, err := asset.Need(f.file, kind, name)
		if err != nil {
			f.fail(v, "%w", err)
		}
		*into = value
	}
}

func (f *themeFile) read(root jsonValue) {
	t := &f.theme
	var parts *jsonValue // read last, as they need the sheet
	f.object(root, fields{
		"$schema":   func(jsonValue) {},
		"sheet":     need(f, texture.SheetKind, &t.Markup.Pictures),
		"font":      need(f, label.FontKind, &t.Font),
		"boldFont":  need(f, label.FontKind, &t.Markup.BoldFont),
		"fonts":     f.readFonts,
		"fontSizes": f.readFontSizes,
		"fontSize":  f.number(&t.FontSize, 0),
		"height":    f.number(&t.Height, 0),
		"radius":    f.readRadius,
		"pixelated": f.flag(&t.Pixelated),
		"parts":     func(v jsonValue) { parts = &v },
		"colors": func(v jsonValue) {
			f.object(v, fields{
				"text": f.color(&t.Text), "accent": f.color(&t.Accent), "onAccent": f.color(&t.OnAccent),
				"surface": f.color(&t.Surface), "panel": f.color(&t.Panel), "focus": f.color(&t.Focus),
				"link": f.color(&t.Markup.LinkColor),
			})
		},
	})
	if parts != nil {
		t.Parts = map[Part]Looks{}
		f.members(*parts, f.readPart)
	}
}

// readRadius takes a zero at its word, which in a Theme would mean the default.
func (f *themeFile) readRadius(v jsonValue) {
	f.number(&f.theme.Radius, -1)(v)
	f.theme.Radius = cmp.Or(f.theme.Radius, -1)
}

func (f *themeFile) readFonts(v jsonValue) {
	f.theme.Fonts = map[string]*label.Font{}
	f.members(v, func(member jsonValue) {
		var font *label.Font
		need(f, label.FontKind, &font)(member)
		f.theme.Fonts[member.Key] = font
	})
}

func (f *themeFile) readFontSizes(v jsonValue) {
	f.theme.FontSizes = map[string]float64{}
	f.members(v, func(member jsonValue) {
		var size float64
		f.number(&size, 0)(member)
		f.theme.FontSizes[member.Key] = size
	})
}

func (f *themeFile) readPart(v jsonValue) {
	f.checkPartName(v)
	looks := Looks{}
	states := fields{}
	for name, state := range map[string]State{"normal": Normal, "focused": Focused, "hovered": Hovered, "pressed": Pressed, "disabled": Disabled} {
		states[name] = func(v jsonValue) { looks[state] = f.readLook(v, nil) }
	}
	// The part's own settings are those of its normal state.
	own := f.readLook(v, states)
	normal := looks[Normal].over(&own)
	normal.Sound = cmp.Or(normal.Sound, own.Sound)
	looks[Normal] = normal
	f.theme.Parts[Part(v.Key)] = looks
}

// checkPartName allows a game's own parts, but not what must be a typing mistake.
func (f *themeFile) checkPartName(v jsonValue) {
	var names []string
	for _, part := range builtInParts {
		names = append(names, string(part))
	}
	if near := nearmiss.Among(names, v.Key); len(near) > 0 && !slices.Contains(names, v.Key) {
		f.fail(v, "there is no part %.40q; did you mean %q?", v.Key, near[0])
	}
}

func (f *themeFile) readLook(v jsonValue, more fields) (l Look) {
	if v.Token == "none" {
		return Look{Hidden: true}
	}
	if _, named := v.Token.(string); named {
		return Look{Frame: f.frame(v)}
	}
	f.object(v, merged(more, fields{
		"frame":       func(v jsonValue) { l.Frame = f.frame(v) },
		"borders":     f.insets(&l.Borders, 0),
		"tint":        f.color(&l.Tint),
		"fill":        f.color(&l.Fill),
		"stroke":      f.color(&l.Stroke),
		"strokeWidth": f.number(&l.StrokeWidth, 0),
		"radius":      f.number(&l.Radius, 0),
		"hidden":      f.flag(&l.Hidden),
		"size":        f.pair(&l.Size.W, &l.Size.H, 0),
		"outset":      f.insets(&l.Outset, -longestLength),
		"padding":     f.insets(&l.Padding, -longestLength),
		"text":        func(v jsonValue) { f.readTextStyle(v, &l.Text) },
		"sound":       need(f, audio.SoundKind, &l.Sound),
	}))
	return l
}

func (f *themeFile) readTextStyle(v jsonValue, s *label.Style) {
	f.object(v, fields{
		"font":          need(f, label.FontKind, &s.Font),
		"size":          f.number(&s.Size, 0),
		"color":         f.color(&s.Color),
		"letterSpacing": f.number(&s.LetterSpacing, -longestLength),
		"outline": func(v jsonValue) {
			f.object(v, fields{"width": f.number(&s.Outline.Width, 0), "color": f.color(&s.Outline.Color)})
		},
		"shadow": func(v jsonValue) {
			f.object(v, fields{"offset": f.pair(&s.Shadow.Offset.X, &s.Shadow.Offset.Y, -longestLength), "color": f.color(&s.Shadow.Color)})
		},
	})
}

// frame reads the name of one of the sheet's frames or, if the theme has no sheet, of a picture.
func (f *themeFile) frame(v jsonValue) *texture.Frame {
	sheet := f.theme.Markup.Pictures
	if sheet == nil {
		var picture *texture.Texture
		need(f, texture.Kind, &picture)(v)
		if picture == nil {
			return nil
		}
		return picture.Frame()
	}
	name, _ := f.text(v)
	frame, err := sheet.Frame(name)
	if err != nil {
		f.fail(v, "%w", err)
	}
	return frame
}
