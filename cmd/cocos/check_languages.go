package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
	"github.com/gocos/gocos/internal/format/pofile"
)

// languageCheck gathers a folder's translations and fonts, to check them against each other.
type languageCheck struct {
	catalogs       map[string]*pofile.File // by file name
	themes         []ui.Theme              // that name a font
	fonts, outside []*label.Font
}

func (c *languageCheck) addOutsideFont(name string) error {
	if builtIn := map[string]func() *label.Font{"cjk": cjk.Font, "pixel": pixel.Font}[name]; builtIn != nil {
		c.outside = append(c.outside, builtIn())
		return nil
	}
	return onDisk(name, func(options asset.Options, file string) error {
		loader := asset.NewLoader(options)
		defer loader.Close()
		font, err := label.LoadFont(loader, file)
		c.outside = append(c.outside, font)
		return err
	})
}

func (c *languageCheck) add(loader *asset.Loader, name, kind string) (err error) {
	switch kind {
	case translationsKind.name:
		if c.catalogs == nil {
			c.catalogs = map[string]*pofile.File{}
		}
		c.catalogs[name], err = asset.Load(loader, poKind, name)
	case fontKind.name:
		var font *label.Font
		font, err = label.LoadFont(loader, name)
		c.fonts = append(c.fonts, font)
	case themeKind.name:
		var theme ui.Theme
		theme, err = loadTheme(loader, name)
		if theme.Font != nil || len(theme.Fonts) > 0 {
			c.themes = append(c.themes, theme)
		}
	}
	return err
}

// fontFor returns the fonts that the themes give a language or, if none names any, every font.
func (c *languageCheck) fontFor(language string) *label.Font {
	fonts := slices.Clone(c.outside)
	if len(c.themes) == 0 {
		fonts = append(fonts, c.fonts...)
	}
	for _, theme := range c.themes {
		fonts = append(fonts, theme.Font)
		for tag, font := range theme.Fonts {
			if strings.HasPrefix(language+"-", tag+"-") {
				fonts = append(fonts, font)
			}
		}
	}
	return label.DefaultFont().WithFallback(slices.DeleteFunc(fonts, func(f *label.Font) bool { return f == nil })...)
}

// problems returns those of each .po file that has any. A .pot in its folder says what it should hold.
func (c *languageCheck) problems() (byFile [][]string) {
	names := slices.Sorted(maps.Keys(c.catalogs))
	isTemplate := func(name string) bool { return strings.EqualFold(path.Ext(name), ".pot") }
	for _, name := range names {
		if isTemplate(name) {
			continue
		}
		file := c.catalogs[name]
		var wanted []pofile.Entry
		for _, other := range names {
			if isTemplate(other) && path.Dir(other) == path.Dir(name) {
				wanted = append(wanted, c.catalogs[other].Entries...)
			}
		}
		language := strings.ReplaceAll(strings.TrimSuffix(path.Base(name), path.Ext(name)), "_", "-")
		base, _, regional := strings.Cut(language, "-")
		review := pofile.Review{Wanted: wanted, HasGlyph: c.fontFor(language).Has}
		if regional {
			review.Fallback = c.catalogs[path.Join(path.Dir(name), base+".po")]
		}
		var problems []string
		for _, p := range review.Problems(file) {
			problems = append(problems, fmt.Sprintf("translations %q: %s", name, p))
		}
		if problems != nil {
			byFile = append(byFile, problems)
		}
	}
	return byFile
}
