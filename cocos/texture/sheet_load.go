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
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// SheetKind loads a sprite sheet and its texture: a Cocos property list (formats 0 to
// 3, XML or binary), TexturePacker or Aseprite JSON, or Starling XML.
var SheetKind = &asset.Kind[*Sheet]{
	Name:     "sheet",
	Decode:   decodeSheet,
	Variants: true,
	Update:   (*Sheet).become,
	Refine:   (*Sheet).refine,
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
	s := &Sheet{path: file.Path(), named: map[string]*Frame{}, animations: parsed.Animations}
	refinable := file.HasFinerVariant()
	for _, page := range parsed.Pages {
		t, err := sheetTexture(file, page, len(parsed.Pages) == 1)
		if err != nil {
			return nil, err
		}
		for i := range page.Frames {
			spec := &page.Frames[i]
			frame, err := t.sheetFrame(spec, file.Scale())
			if err != nil {
				return nil, err
			}
			frame.refinable = refinable
			s.names, s.frames, s.named[spec.Name] = append(s.names, spec.Name), append(s.frames, frame), frame
			for _, alias := range spec.Aliases {
				if s.named[alias] == nil {
					s.named[alias] = frame
				}
			}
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

// sheetFrame takes the scale from the sheet, whose texture may be named any way.
func (t *Texture) sheetFrame(spec *sheetfile.Frame, scale float64) (*Frame, error) {
	size, stored := t.image.Size(), spec.Stored()
	far := sheetfile.Point{X: spec.At.X + stored.X, Y: spec.At.Y + stored.Y}
	if far.X > float64(size.X) || far.Y > float64(size.Y) {
		return nil, fmt.Errorf("frame %q reaches (%v, %v), outside its texture of %d×%d pixels; export the sheet and its picture together", spec.Name, far.X, far.Y, size.X, size.Y)
	}
	toPoints := func(x, y float64) (float32, float32) { return float32(x / scale), float32((spec.Source.Y - y) / scale) }

	f := &Frame{texture: t, size: geom.Size{W: spec.Source.X / scale, H: spec.Source.Y / scale}}
	f.quad = render.Quad{
		Image:   t.image,
		Src:     render.Box{X0: float32(spec.At.X), Y0: float32(spec.At.Y), X1: float32(far.X), Y1: float32(far.Y)},
		Rotated: spec.Rotated,
	}
	f.quad.Dst.X0, f.quad.Dst.Y0 = toPoints(spec.Offset.X, spec.Offset.Y+spec.Size.Y)
	f.quad.Dst.X1, f.quad.Dst.Y1 = toPoints(spec.Offset.X+spec.Size.X, spec.Offset.Y)
	if spec.Pivot != nil {
		f.offCenter = geom.V(spec.Pivot.X-0.5, 0.5-spec.Pivot.Y)
	}
	if c := spec.Center; !c.Empty() {
		f.patch = new(InsetPatch(f.size, geom.Insets{
			Left: float64(c.Min.X) / scale, Right: (spec.Source.X - float64(c.Max.X)) / scale,
			Top: float64(c.Min.Y) / scale, Bottom: (spec.Source.Y - float64(c.Max.Y)) / scale,
		}))
	}
	if len(spec.Triangles) > 0 {
		f.mesh = &render.Mesh{Image: t.image, Indices: spec.Triangles, Vertices: make([]render.Vertex, len(spec.Vertices))}
		for i, corner := range spec.Vertices {
			v := &f.mesh.Vertices[i]
			v.X, v.Y = toPoints(corner.X, corner.Y)
			v.U, v.V, v.Color = float32(spec.UVs[i].X), float32(spec.UVs[i].Y), render.ColorOf(nil)
		}
	}
	return f, nil
}
