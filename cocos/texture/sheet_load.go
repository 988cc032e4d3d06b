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
	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// SheetKind loads a sprite sheet and its texture: an Aseprite file, a Cocos property list (formats
// 0 to 3, XML or binary), TexturePacker or Aseprite JSON, Starling XML, or a libGDX atlas.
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
	if aseprite.Is(file.Data()) || isNamedAseprite(file.Path()) && !sheetfile.Is(file.Data()) {
		return decodeAsepriteSheet(file)
	}
	parsed, err := sheetfile.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	textures := make([]*Texture, len(parsed.Pages))
	if slices.ContainsFunc(parsed.Pages, sheetfile.HasHalfTurns) {
		own, err := needOwnTextures(file)
		if err != nil {
			return nil, err
		}
		// During a reload these may still be the earlier ones, which the earlier frames fit.
		parsed = own.source().layout
		textures = slices.Clone(own.pages)
	}
	for i, page := range parsed.Pages {
		if textures[i] != nil {
			continue
		}
		if textures[i], err = sheetTexture(file, page, len(parsed.Pages) == 1); err != nil {
			return nil, err
		}
	}
	return originOf(file).cut(parsed, textures)
}

// origin is what a sheet takes from its file's name.
type origin struct {
	path      string
	scale     float64
	refinable bool
}

func originOf(file *asset.File) origin {
	return origin{path: file.Path(), scale: file.Scale(), refinable: file.HasFinerVariant()}
}

// cut makes a sheet from its description, and a texture for each page.
func (o origin) cut(parsed *sheetfile.Sheet, textures []*Texture) (*Sheet, error) {
	s := NewSheet(o.path)
	s.animations, s.fromFile = slices.Clip(parsed.Animations), len(parsed.Animations)
	s.file = &sheetfile.Sheet{Slices: parsed.Slices, Layers: parsed.Layers, UserData: parsed.UserData}
	for i, page := range parsed.Pages {
		for j := range page.Frames {
			spec := &page.Frames[j]
			frame, err := o.frame(textures[i], spec)
			if err != nil {
				return nil, err
			}
			s.Add(spec.Name, frame, spec.Aliases...)
		}
	}
	return s, o.addSlices(s, parsed)
}

func (o origin) frame(t *Texture, spec *sheetfile.Frame) (*Frame, error) {
	frame, err := t.NewFrame(o.specOf(spec))
	if err != nil {
		return nil, fmt.Errorf("frame %q %w", spec.Name, errors.Unwrap(err))
	}
	if spec.Borders != nil {
		frame.patch = new(InsetPatch(frame.size, o.inPoints(*spec.Borders)))
		frame.patch.Padding = o.inPoints(*spec.Padding)
	}
	return frame, nil
}

func (o origin) inPoints(pixels sheetfile.Insets) geom.Insets {
	return geom.Insets{Left: pixels.Left / o.scale, Right: pixels.Right / o.scale, Top: pixels.Top / o.scale, Bottom: pixels.Bottom / o.scale}
}

func sheetTexture(file *asset.File, page sheetfile.Page, onlyPage bool) (*Texture, error) {
	kind := Kind
	if page.Premultiplied {
		kind = premultipliedKind
	}
	t, err := asset.Need(file, kind, pictureRef(file, page, onlyPage))
	return t, explainMissingPicture(err)
}

func explainMissingPicture(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; put the picture beside the sheet, under that name or the sheet's own", err)
	}
	return err
}

// pictureRef copes with a name that is missing, stale, or a path on the artist's own
// computer: it tries the name, then its last part, then the sheet's own name.
func pictureRef(file *asset.File, page sheetfile.Page, onlyPage bool) string {
	own := strings.TrimSuffix(path.Base(file.Path()), path.Ext(file.Path()))
	var refs, extensions []string
	for _, name := range page.Images {
		folder, base := path.Split(strings.ReplaceAll(name, `\`, "/"))
		// hero@2x.plist often names hero.png, and leaves the suffix to the engine.
		stem, extension, _ := strings.Cut(base, ".")
		suffix, ok := strings.CutPrefix(own, stem)
		if twin := folder + own + "." + extension; ok && (suffix == "" || suffix[0] == '@' || file.Scale() != 1) && file.Exists(twin) {
			return twin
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
		return refs[i]
	}
	return refs[0]
}

// specOf takes the scale from the sheet, whose texture may be named any way.
func (o origin) specOf(f *sheetfile.Frame) FrameSpec {
	vec := func(p sheetfile.Point) geom.Vec { return geom.V(p.X, p.Y) }
	spec := FrameSpec{
		Corner: vec(f.At), Size: geom.Size{W: f.Size.X, H: f.Size.Y}, Rotated: f.Rotated,
		Untrimmed: geom.Size{W: f.Source.X, H: f.Source.Y}, Offset: vec(f.Offset),
		Center: f.Center, Triangles: f.Triangles, Scale: o.scale, Refinable: o.refinable,
	}
	if f.Pivot != nil {
		spec.Pivot = new(vec(*f.Pivot))
	}
	for i := range min(len(f.Vertices), len(f.UVs)) {
		spec.Polygon = append(spec.Polygon, PolygonCorner{vec(f.Vertices[i]), vec(f.UVs[i])})
	}
	return spec
}
