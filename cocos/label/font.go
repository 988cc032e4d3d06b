package label

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/bmfont"
	"github.com/gocos/gocos/internal/format/typeface"
)

const defaultSize = 24

// Font is an outline or bitmap font, with those that it falls back on. It never changes,
// so any number of labels, games and goroutines may share one.
type Font struct {
	faces []typeface.Face // the default font's comes last
	name  string
	size  float64 // what a Size of zero means
	bytes int64
}

var defaultFont = sync.OnceValue(func() *Font {
	faces, err := typeface.ParseOutlines(gomedium.TTF)
	if err != nil {
		panic(fmt.Sprintf("label: the built-in font does not load: %v", err))
	}
	return &Font{faces: []typeface.Face{faces[0]}, name: faces[0].Family(), size: defaultSize}
})

// DefaultFont returns the built-in font, Go Medium, which has Latin, Greek and Cyrillic
// letters. Every other font falls back on it in the end.
func DefaultFont() *Font { return defaultFont() }

func newFont(face typeface.Face, name string, size float64) *Font {
	return &Font{faces: []typeface.Face{face, DefaultFont().faces[0]}, name: name, size: size}
}

// FontKind loads a font file, which is told by its content: TTF, OTF, WOFF, the first
// font of a collection, or a BMFont in text, XML or binary form with its pages. A page with no file
// is looked for as a region of the libGDX atlases near the font.
// A bitmap font made for a finer display, such as score@2x.fnt, is preferred there.
var FontKind = &asset.Kind[*Font]{
	Name:     "font",
	Decode:   decodeFont,
	Variants: true,
	Bytes:    func(f *Font) int64 { return f.bytes },
}

func decodeFont(file *asset.File) (*Font, error) {
	data := file.Data()
	if !typeface.IsOutline(data) && (bmfont.Is(data) || strings.EqualFold(path.Ext(file.Path()), ".fnt")) {
		return decodeBMFont(file)
	}
	font, err := parseFont(data)
	if err == nil {
		font.bytes = int64(len(data))
	}
	return font, err
}

// ParseFont reads a TTF, OTF or WOFF font, or the first of a collection.
func ParseFont(data []byte) (*Font, error) {
	font, err := parseFont(data)
	if err != nil {
		return nil, fmt.Errorf("label: %w", err)
	}
	return font, nil
}

func parseFont(data []byte) (*Font, error) {
	fonts, err := parseCollection(data)
	if err != nil {
		return nil, err
	}
	return fonts[0], nil
}

// ParseCollection reads every font of a TTC or OTC file, or the one of any other.
func ParseCollection(data []byte) ([]*Font, error) {
	fonts, err := parseCollection(data)
	if err != nil {
		return nil, fmt.Errorf("label: %w", err)
	}
	return fonts, nil
}

func parseCollection(data []byte) ([]*Font, error) {
	faces, err := typeface.ParseOutlines(data)
	var fonts []*Font
	for _, face := range faces {
		fonts = append(fonts, newFont(face, face.Family(), defaultSize))
	}
	return fonts, err
}

// Name returns the family name that the font's file gives, if any.
func (f *Font) Name() string { return f.name }

// Has reports whether the font, or one that it falls back on, has a glyph for r. A
// character that none has is drawn as a box.
func (f *Font) Has(r rune) bool {
	return slices.ContainsFunc(f.faces, func(face typeface.Face) bool { return face.Has(r) })
}

// WithFallback returns a font that takes each character that f lacks from the first of
// others to have it. Lines keep the height that f gives them.
func (f *Font) WithFallback(others ...*Font) *Font {
	own := func(f *Font) []typeface.Face { return f.faces[:max(len(f.faces)-1, 1)] }
	chain := &Font{faces: slices.Clone(own(f)), name: f.name, size: f.size}
	for _, other := range others {
		must.Have("label: WithFallback", other != nil, "font")
		chain.faces = append(chain.faces, own(other)...)
	}
	chain.faces = append(chain.faces, DefaultFont().faces[0])
	return chain
}

// OnDemand returns a font, to fall back on, that asks find for a font with each character that it
// is given. It asks once for each, from any goroutine but one at a time, and takes nil for none.
func OnDemand(find func(r rune) *Font) *Font {
	must.Have("label: OnDemand", find != nil, "function")
	var mu sync.Mutex
	found := map[rune]typeface.Face{}
	faceOf := func(r rune) typeface.Face {
		mu.Lock()
		defer mu.Unlock()
		face, asked := found[r]
		if !asked {
			if font := find(r); font != nil && font.faces[0].Has(r) {
				face = font.faces[0]
			}
			found[r] = face
		}
		return face
	}
	return newFont(&typeface.Finder{Face: DefaultFont().faces[0], Find: faceOf}, "", defaultSize)
}

// LoadFont returns a font at once, from the cache or by decoding it now, which can cost
// frames. To load one in the background, give [FontKind] to [asset.LoadAsync] or a group.
func LoadFont(loader *asset.Loader, name string) (*Font, error) {
	return asset.Load(loader, FontKind, name)
}
