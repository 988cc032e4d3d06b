package typeface

import (
	"io"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Finder stands for whichever face has a character. Where none is asked for, it is the face that
// it embeds.
type Finder struct {
	Face
	// Find returns nil if no face has r.
	Find func(r rune) Face
}

// Has reports whether a face with r can be found.
func (f *Finder) Has(r rune) bool { return f.Find(r) != nil }

// Coverage returns what tells whether a font of a file has a character, having read only its map
// of characters. One that cannot be read has none.
func Coverage(file *io.SectionReader, index int) (has func(rune) bool) {
	has = func(rune) bool { return false }
	defer func() { _ = recover() }()
	loaders, _ := openFonts(file)
	raw, _ := loaders[index].RawTable(ot.MustNewTag("cmap"))
	table, _, _ := tables.ParseCmap(raw)
	if characters, _, err := font.ProcessCmap(table, tables.FPNone); err == nil {
		return func(r rune) bool {
			glyph, ok := characters.Lookup(r)
			return ok && glyph != 0
		}
	}
	return has
}
