package locale

import (
	"fmt"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/pofile"
)

// Catalog is the translations of one .po file.
type Catalog struct {
	plurals pofile.Plurals
	forms   map[pofile.Key][]string
}

// Kind loads a .po file of up to 32 MiB.
var Kind = &asset.Kind[*Catalog]{
	Name:   "translations",
	Decode: func(file *asset.File) (*Catalog, error) { return parse(file.Data()) },
	Update: func(current, fresh *Catalog) { *current = *fresh },
}

// Parse reads a .po file. An error gives the line. Translations that are marked fuzzy are left
// out, as gettext leaves them.
func Parse(data []byte) (*Catalog, error) {
	c, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("locale: %w", err)
	}
	return c, nil
}

func parse(data []byte) (*Catalog, error) {
	file, err := pofile.Parse(data)
	if err != nil {
		return nil, err
	}
	c := &Catalog{file.Plurals, make(map[pofile.Key][]string, len(file.Entries))}
	for _, e := range file.Entries {
		if !e.Fuzzy {
			c.forms[e.Key] = e.Translations
		}
	}
	return c, nil
}

// find returns the translation for a count, or with nil the first form. It is "" if there is none.
func (c *Catalog) find(key pofile.Key, count *uint64) string {
	forms, form := c.forms[key], 0
	if count != nil {
		form = c.plurals.Form(*count)
	}
	if form >= len(forms) {
		return ""
	}
	return forms[form]
}
