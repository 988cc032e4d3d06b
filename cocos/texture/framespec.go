package texture

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
)

// FrameSpec describes a frame as the files of sprite packers do: in pixels, with y down. Only
// Corner and Size are needed.
type FrameSpec struct {
	_ grow.Room

	// Corner is the top left of the stored picture in the texture.
	Corner geom.Vec
	// Size is that of the stored picture, as it is shown.
	Size geom.Size
	// Rotated says that it is stored turned a quarter turn clockwise.
	Rotated bool
	// Untrimmed is the size before clear edges were cut off, and Offset the top left of what is
	// left, within that. Zero means that none were.
	Untrimmed geom.Size
	Offset    geom.Vec
	// Pivot is the anchor, in fractions of the untrimmed picture from its top left. Nil is the middle.
	Pivot *geom.Vec
	// Center is the part of the untrimmed picture that stretches in a nine-patch.
	Center image.Rectangle
	// Polygon and Triangles, which holds three indices into it for each, make a polygon frame.
	Polygon   []PolygonCorner
	Triangles []uint32
	// Scale is the pixels per point. Zero means the texture's.
	Scale float64
	// Refinable makes sprites follow [Sheet.Refine]. Take it from [asset.File.HasFinerVariant].
	Refinable bool
}

// PolygonCorner is a corner of a polygon frame: its place in the untrimmed picture, and in the texture.
type PolygonCorner struct{ Shown, Stored geom.Vec }

// NewFrame cuts a frame that may be trimmed, rotated or a polygon. It is an error if the frame
// reaches outside the texture.
func (t *Texture) NewFrame(spec FrameSpec) (*Frame, error) {
	spec.Scale = cmp.Or(spec.Scale, t.scale)
	spec.Untrimmed = geom.Size{W: cmp.Or(spec.Untrimmed.W, spec.Size.W), H: cmp.Or(spec.Untrimmed.H, spec.Size.H)}
	if err := spec.check(t.image.Size()); err != nil {
		return nil, fmt.Errorf("texture: the frame %w", err)
	}
	scale, whole, far := spec.Scale, spec.Untrimmed, spec.farCorner()
	toPoints := func(p geom.Vec) (x, y float32) { return float32(p.X / scale), float32((whole.H - p.Y) / scale) }

	f := &Frame{texture: t, size: geom.Size{W: whole.W / scale, H: whole.H / scale}, refinable: spec.Refinable}
	f.quad = render.Quad{
		Image:   t.image,
		Src:     render.Box{X0: float32(spec.Corner.X), Y0: float32(spec.Corner.Y), X1: float32(far.X), Y1: float32(far.Y)},
		Rotated: spec.Rotated,
	}
	f.quad.Dst.X0, f.quad.Dst.Y0 = toPoints(spec.Offset.Add(geom.V(0, spec.Size.H)))
	f.quad.Dst.X1, f.quad.Dst.Y1 = toPoints(spec.Offset.Add(geom.V(spec.Size.W, 0)))
	if spec.Pivot != nil {
		f.offCenter = geom.V(spec.Pivot.X-0.5, 0.5-spec.Pivot.Y)
	}
	if c := spec.Center; !c.Empty() {
		f.patch = new(InsetPatch(f.size, geom.Insets{
			Left: float64(c.Min.X) / scale, Right: (whole.W - float64(c.Max.X)) / scale,
			Top: float64(c.Min.Y) / scale, Bottom: (whole.H - float64(c.Max.Y)) / scale,
		}))
	}
	if len(spec.Triangles) > 0 {
		f.mesh = &render.Mesh{Image: t.image, Rotated: spec.Rotated, Indices: slices.Clone(spec.Triangles), Vertices: make([]render.Vertex, len(spec.Polygon))}
		for i, corner := range spec.Polygon {
			v := &f.mesh.Vertices[i]
			v.X, v.Y = toPoints(corner.Shown)
			v.U, v.V, v.Color = float32(corner.Stored.X), float32(corner.Stored.Y), render.ColorOf(nil)
		}
	}
	return f, nil
}

func (s *FrameSpec) farCorner() geom.Vec {
	if s.Rotated {
		return s.Corner.Add(geom.V(s.Size.H, s.Size.W))
	}
	return s.Corner.Add(s.Size.Vec())
}

func (s *FrameSpec) check(texture image.Point) error {
	least := min(s.Corner.X, s.Corner.Y, s.Size.W, s.Size.H, s.Untrimmed.W, s.Untrimmed.H)
	finite := s.Offset.IsFinite() && s.Untrimmed.Vec().IsFinite() && (s.Pivot == nil || s.Pivot.IsFinite()) && !math.IsInf(s.Scale, 0)
	switch far := s.farCorner(); {
	case !(least >= 0 && s.Scale > 0 && finite):
		return errors.New("has a number that is negative or not finite; check its corner, sizes and scale")
	case far.X > float64(texture.X) || far.Y > float64(texture.Y):
		return fmt.Errorf("reaches (%v, %v), outside its texture of %d×%d pixels; export the sheet and its picture together", far.X, far.Y, texture.X, texture.Y)
	case len(s.Triangles)%3 != 0 || len(s.Triangles) > 0 && int64(slices.Max(s.Triangles)) >= int64(len(s.Polygon)):
		return errors.New("has triangles that do not fit its polygon; give three indices of its corners for each")
	}
	return nil
}
