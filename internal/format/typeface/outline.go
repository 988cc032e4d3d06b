package typeface

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// Outline is a TrueType or OpenType font.
type Outline struct {
	identified
	family  string
	metrics Metrics
	perUnit float32 // ems in a font unit

	mu     sync.Mutex // the library's faces and buffers keep caches
	face   *font.Face
	shaper *harfbuzz.Font
	buffer *harfbuzz.Buffer
	short  shortTexts
}

// IsOutline reports whether data begins as a font file or collection does.
func IsOutline(data []byte) bool {
	if len(data) < 12 {
		return false
	}
	switch string(data[:4]) {
	case "OTTO", "ttcf", "wOFF", "wOF2":
		return true
	case "\x00\x01\x00\x00", "true": // other files begin so too, but name no such table
		return bytes.Contains(data[:min(len(data), 1024)], []byte("cmap"))
	}
	return false
}

// ParseOutlines reads every font of a file. It keeps data.
func ParseOutlines(data []byte) (faces []*Outline, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			faces, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	if bytes.HasPrefix(data, []byte("wOF2")) {
		return nil, errors.New("WOFF2 fonts are not supported; convert it to TTF or OTF")
	}
	if !IsOutline(data) {
		return nil, errors.New("it is not a font; use a TTF, OTF, TTC or WOFF file, or a BMFont .fnt")
	}
	loaders, err := openFonts(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, damaged(err)
	}
	for _, loader := range loaders {
		face, err := parseOutline(loader)
		if err != nil {
			return nil, damaged(err)
		}
		faces = append(faces, face)
	}
	if len(faces) == 0 {
		return nil, damaged(errors.New("the collection is empty"))
	}
	return faces, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the font is damaged (%w); export or download it again", cause)
}

func parseOutline(loader *ot.Loader) (*Outline, error) {
	parsed, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	face := font.NewFace(parsed)
	if !drawsAnything(face) {
		return nil, errors.New("none of its glyphs can be read")
	}
	o := &Outline{
		family:  parsed.Describe().Family,
		metrics: Metrics{Ascent: 0.8, Descent: 0.2},
		perUnit: 1 / float32(parsed.Upem()),
		face:    face,
		shaper:  harfbuzz.NewFont(face),
		buffer:  harfbuzz.NewBuffer(),
	}
	if e, ok := face.FontHExtents(); ok && e.Ascender > e.Descender {
		gap := max(e.LineGap, 0) / 2
		o.metrics = Metrics{Ascent: (e.Ascender + gap) * o.perUnit, Descent: (gap - e.Descender) * o.perUnit}
	}
	return o, nil
}

func drawsAnything(face *font.Face) bool {
	const enough = 4096
	for chars, n := face.Cmap.Iter(), 0; n < enough && chars.Next(); n++ {
		if _, id := chars.Char(); face.GlyphData(id) != nil {
			return true
		}
	}
	return false
}

// Family returns the name of the font's family.
func (o *Outline) Family() string { return o.family }

// Metrics implements [Face].
func (o *Outline) Metrics() Metrics { return o.metrics }

// Has implements [Face].
func (o *Outline) Has(r rune) bool {
	o.mu.Lock()
	defer o.unlock()
	id, ok := o.face.NominalGlyph(r)
	return ok && id != 0
}

// unlock also ends a panic. Most of a font is parsed only as it is used, and damage
// found then must cost a glyph, not the game.
func (o *Outline) unlock() {
	o.mu.Unlock()
	_ = recover()
}

// noLigatures turns off those that a script can do without.
var noLigatures = []harfbuzz.Feature{
	{Tag: ot.MustNewTag("liga"), End: harfbuzz.FeatureGlobalEnd},
	{Tag: ot.MustNewTag("clig"), End: harfbuzz.FeatureGlobalEnd},
}

// Shape implements [Face].
func (o *Outline) Shape(glyphs []Glyph, run Run) (all []Glyph) {
	o.mu.Lock()
	defer o.unlock()
	all = glyphs
	key, short := keyOf(run)
	if short {
		if known, ok := o.short[key]; ok {
			return append(all, known...)
		}
	}
	b := o.buffer
	b.Clear()
	b.AddRunes(run.Text, run.From, run.To-run.From)
	b.Props.Script, b.Props.Direction = run.Script, harfbuzz.LeftToRight
	if run.RightToLeft {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	var features []harfbuzz.Feature
	if run.Spaced {
		features = noLigatures
	}
	b.Shape(o.shaper, features)
	for i := range b.Info {
		at := &b.Pos[i]
		all = append(all, Glyph{
			ID: uint32(b.Info[i].Glyph), Cluster: b.Info[i].Cluster,
			X: float32(at.XOffset) * o.perUnit, Y: float32(at.YOffset) * o.perUnit, Advance: float32(at.XAdvance) * o.perUnit,
		})
	}
	if short {
		o.short.remember(key, all[len(glyphs):])
	}
	return all
}
