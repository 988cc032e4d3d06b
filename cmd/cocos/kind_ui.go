package main

import (
	"encoding/json"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/format/pofile"
	"github.com/gocos/gocos/internal/format/textfile"
)

var translationsKind = kind{
	name:       "translations",
	holds:      func([]byte) bool { return false }, // the format has no signature
	extensions: []string{".po", ".pot"},
	load: func(q query) (facts, error) {
		file, err := asset.Load(q.loader, poKind, q.name)
		if err != nil {
			return nil, err
		}
		return facts{"language": file.Language, "messages": len(file.Entries), "pluralForms": file.Plurals.Count}, nil
	},
}

var poKind = &asset.Kind[*pofile.File]{Name: "translations", Decode: func(file *asset.File) (*pofile.File, error) {
	return pofile.Parse(file.Data())
}}

var themeKind = kind{name: "theme", holds: isTheme, load: func(q query) (facts, error) {
	theme, err := loadTheme(q.loader, q.name)
	return facts{"parts": len(theme.Parts), "fontSize": theme.FontSize}, err
}}

var themeKeys = []string{"sheet", "font", "boldFont", "fonts", "fontSize", "height", "radius", "pixelated", "parts", "colors"}

// isTheme tells a theme from a game's own JSON: most of its keys are a theme's, and its parts or colours are objects.
func isTheme(data []byte) bool {
	var members map[string]json.RawMessage
	text, err := textfile.Decode(data[:min(len(data), 4<<20)])
	if err != nil || json.Unmarshal(text, &members) != nil {
		return false
	}
	known := 0
	for key := range members {
		if slices.Contains(themeKeys, key) {
			known++
		}
	}
	isObject := func(key string) bool { return len(members[key]) > 0 && members[key][0] == '{' }
	return 2*known >= len(members) && (isObject("parts") || isObject("colors") || isObject("fonts") || members["fontSize"] != nil)
}

// loadTheme returns a theme as widgets see it.
func loadTheme(loader *asset.Loader, name string) (ui.Theme, error) {
	theme, err := ui.LoadTheme(loader, name)
	probe := ui.NewMenu()
	probe.SetTheme(theme)
	return probe.Theme(), err
}
