package texture

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// SheetKind loads a sprite sheet and its texture: a Cocos property list (formats 0 to
// 3, XML or binary), TexturePacker or Aseprite JSON, or Starling XML.
var SheetKind = &asset.Kind[*Sheet]{
	Name:     "sheet",
	Decode:   decodeSheet,
	Variants: true,
	Update:   (*Sheet).Update,
	Refine:   (*Sheet).Refine,
}

// LoadSheet returns a sheet at once, from the cache or by decoding it now, which can cost
// frames. To load one in the background, give [SheetKind] to [asset.LoadAsync] or a group.
func LoadSheet(loader *asset.Loader, name string) (*Sheet, error) {
	return asset.Load(loader, SheetKind, name)
}

func decodeSheet(file *asset.File) (*Sheet, error) {
	parsed, err := sheetfile.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	s := NewSheet(file.Path())
	s.animations = parsed.Animations
	for _, page := range parsed.Pages {
		t, err := sheetTexture(file, page, len(parsed.Pages) == 1)
		if err != nil {
			return nil, err
		}
		for i := range page.Frames {
			spec := &page.Frames[i]
			frame, err := t.NewFrame(specOf(spec, file))
			if err != nil {
				return nil, fmt.Errorf("frame %q %w", spec.Name, errors.Unwrap(err))
			}
			s.Add(spec.Name, frame, spec.Aliases...)
		}
	}
	return s, nil
}

// sheetTexture copes with a name that is missing, stale, or a path on the artist's own
// computer: it tries the name, then its last part, then the sheet's own name.
func sheetTexture(file *asset.File, page sheetfile.Page, onlyPage bool) (*Texture, error) {
	kind := Kind
	if page.Premultiplied {
		kind = premultipliedKind
	}
	own := strings.TrimSuffix(path.Base(file.Path()), path.Ext(file.Path()))
	var refs, extensions []string
	for _, name := range page.Images {
		folder, base := path.Split(strings.ReplaceAll(name, `\`, "/"))
		// hero@2x.plist often names hero.png, and leaves the suffix to the engine.
		stem, extension, _ := strings.Cut(base, ".")
		suffix, ok := strings.CutPrefix(own, stem)
		if twin := folder + own + "." + extension; ok && (suffix == "" || suffix[0] == '@' || file.Scale() != 1) && file.Exists(twin) {
			return asset.Need(file, kind, twin)
		}
		refs, extensions = append(refs, name, base), append(extensions, path.Ext(base))
	}
	if onlyPage || len(refs) == 0 {
		for _, extension := range append(extensions, ".png", ".pvr.ccz", ".pvr.gz", ".pvr", ".pkm", ".webp", ".jpg") {
			refs = append(refs, own+extension)
		}
	}
	refs = slices.Compact(refs)
	if i := slices.IndexFunc(refs, file.Exists); i >= 0 {
		return asset.Need(file, kind, refs[i])
	}
	t, err := asset.Need(file, kind, refs[0])
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; put the picture beside the sheet, under that name or the sheet's own", err)
	}
	return t, err
}

// specOf takes the scale from the sheet, whose texture may be named any way.
func specOf(f *sheetfile.Frame, file *asset.File) FrameSpec {
	vec := func(p sheetfile.Point) geom.Vec { return geom.V(p.X, p.Y) }
	spec := FrameSpec{
		Corner: vec(f.At), Size: geom.Size{W: f.Size.X, H: f.Size.Y}, Rotated: f.Rotated,
		Untrimmed: geom.Size{W: f.Source.X, H: f.Source.Y}, Offset: vec(f.Offset),
		Center: f.Center, Triangles: f.Triangles, Scale: file.Scale(), Refinable: file.HasFinerVariant(),
	}
	if f.Pivot != nil {
		spec.Pivot = new(vec(*f.Pivot))
	}
	for i := range min(len(f.Vertices), len(f.UVs)) {
		spec.Polygon = append(spec.Polygon, PolygonCorner{vec(f.Vertices[i]), vec(f.UVs[i])})
	}
	return spec
}
