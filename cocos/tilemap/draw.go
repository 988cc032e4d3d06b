package tilemap

import (
	"cmp"
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Drawing happens in Tiled's pixels, where the corners of tiles are whole numbers and so the
// same for neighbours. One transform then takes them all to the screen, and no crack opens.

// look is how a tile is drawn from the anchor of its cell.
type look struct {
	quad render.Quad
	// turned says that the tile is not upright, and that turn places the quad.
	turned bool
	turn   geom.Affine

	// foot is how far below its cell the thing that it is part of stands.
	foot float64

	gid      tiled.GID
	animated bool
	shownAt  int64
}

// lookCache holds the looks of tiles drawn lately, each in the slot that its number gives.
type lookCache [256]look

func (s *source) quadOf(img tiled.Image) render.Quad {
	r := img.Rect
	return render.Quad{
		Image: s.textures[img.Picture].Image(),
		Src:   render.Box{X0: float32(r.Min.X), Y0: float32(r.Min.Y), X1: float32(r.Max.X), Y1: float32(r.Max.Y)},
	}
}

func (s *source) lookOf(gid tiled.GID, box geom.Size, now int64) look {
	tile := s.Tile(gid)
	l, shown := look{gid: gid, animated: tile.Frames != nil, shownAt: now, foot: tile.Properties["foot"].Number}, tile.At(now)
	if shown.Rect.Empty() {
		return l
	}
	l.quad = s.quadOf(shown.Image)
	m, size := s.Place(shown, gid, box), shown.Size()
	from, to := geom.V(0, size.H), geom.V(size.W, 0)
	if m.B == 0 && m.C == 0 {
		from, to = m.Apply(from), m.Apply(to)
	} else {
		// Quad.Rotated would do for a quarter turn, but tells normal maps and materials that the picture is stored turned.
		l.turned, l.turn = true, m
	}
	l.quad.Dst = render.Box{X0: float32(from.X), Y0: float32(from.Y), X1: float32(to.X), Y1: float32(to.Y)}
	return l
}

// styleOf returns how a layer draws a picture. Maps are sharp unless they are told otherwise, as
// no other filter hides every seam.
func (l *Layer) styleOf(c *render.Canvas, img *render.Image) render.Style {
	filter := l.owner.filter
	if !l.owner.hasFilter && img != nil && cmp.Or(img.Filter(), c.DefaultFilter()) == render.FilterPixel {
		filter = render.FilterPixel
	}
	return render.Style{Filter: filter, Blend: blendOf(l.spec.Mode)}
}

func (l *look) draw(c *render.Canvas, anchor geom.Vec, at *render.Placement) {
	switch {
	case l.quad.Image == nil:
	case l.turned:
		c.Quad(&l.quad, &render.Placement{Transform: l.turn.Then(geom.Translation(anchor)).Then(at.Transform), Tint: at.Tint})
	default:
		q, x, y := l.quad, float32(anchor.X), float32(anchor.Y)
		q.Dst = render.Box{X0: q.Dst.X0 + x, Y0: q.Dst.Y0 + y, X1: q.Dst.X1 + x, Y1: q.Dst.Y1 + y}
		c.Quad(&q, at)
	}
}

func (m *Map) milliseconds() int64 { return int64(math.Floor((m.seconds + gametime.Tolerance) * 1000)) }

// viewOf returns what a canvas shows of a space.
func viewOf(c *render.Canvas, toCanvas geom.Affine) (view geom.Rect, ok bool) {
	back, ok := toCanvas.Inverse()
	clip := c.Target().Clip
	return back.Bounds(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy()))), ok && !clip.Empty()
}

// inPixels returns the placement and the view of a layer's content, if any of it can show.
func (l *Layer) inPixels(c *render.Canvas, at *render.Placement) (placed render.Placement, view geom.Rect, ok bool) {
	placed = render.Placement{Transform: l.owner.source.fromLayer(l.spec).Then(at.Transform), Tint: at.Tint}
	view, ok = viewOf(c, placed.Transform)
	return placed, view, ok && at.Tint.A > 0
}

// images yields all of a map's pictures, since SetTile may call for any of them.
func (s *source) images(yield func(*render.Image) bool) {
	for _, t := range s.textures {
		if !yield(t.Image()) {
			return
		}
	}
}

type imageDrawer struct{ layer *Layer }

func (d *imageDrawer) Images() iter.Seq[*render.Image] { return d.layer.owner.source.images }

func (d *imageDrawer) Draw(c *render.Canvas, at *render.Placement) {
	m, img := d.layer.owner, d.layer.spec.Image
	placed, view, ok := d.layer.inPixels(c, at)
	if ok {
		d.drawPieces(c, &placed)
	}
	if !ok || img.Rect.Empty() {
		return
	}
	whole := look{quad: m.source.quadOf(img)}
	whole.quad.Style = d.layer.styleOf(c, whole.quad.Image)
	whole.quad.Dst = render.Box{Y0: float32(img.Rect.Dy()), X1: float32(img.Rect.Dx())}
	// Copies of a picture one pixel across, such as a sky's gradient, are one stretched copy.
	spec, dst := d.layer.spec, &whole.quad.Dst
	if spec.RepeatX && img.Rect.Dx() == 1 {
		dst.X0, dst.X1, view.X, view.W = float32(view.X-1), float32(view.X+view.W+1), 0, 0
	}
	if spec.RepeatY && img.Rect.Dy() == 1 {
		dst.Y1, dst.Y0, view.Y, view.H = float32(view.Y-1), float32(view.Y+view.H+1), 0, 0
	}
	// Far enough out, the copies of a repeating picture would be endless.
	const leastPixels = 0.5
	size, t := dst.Rect().Size(), placed.Transform
	if min(math.Abs(size.W)*math.Hypot(t.A, t.B), math.Abs(size.H)*math.Hypot(t.C, t.D)) >= leastPixels {
		spec.Repeat(view, func(corner geom.Vec) { whole.draw(c, corner, &placed) })
	}
}

func (d *imageDrawer) drawPieces(c *render.Canvas, at *render.Placement) {
	for _, p := range d.layer.spec.Pieces {
		q := render.Quad{Image: d.layer.owner.source.textures[p.Picture].Image(), Src: render.BoxOf(p.Part), Dst: render.BoxOf(p.Area)}
		q.Dst.Y0, q.Dst.Y1, q.Style = q.Dst.Y1, q.Dst.Y0, d.layer.styleOf(c, q.Image)
		c.Quad(&q, at)
	}
}

type objectDrawer struct{ object *Object }

func (d *objectDrawer) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		s := d.object.source
		tile := s.Tile(d.object.spec.GID)
		for _, f := range append([]tiled.Frame{{Tile: tile}}, tile.Frames...) {
			if !f.Tile.Rect.Empty() && !yield(s.textures[f.Tile.Picture].Image()) {
				return
			}
		}
	}
}

func (d *objectDrawer) Draw(c *render.Canvas, at *render.Placement) {
	if o := d.object; at.Tint.A > 0 {
		l := o.source.lookOf(o.spec.GID, o.ContentSize(), o.owner.milliseconds())
		l.quad.Style = o.layer.styleOf(c, l.quad.Image)
		l.draw(c, geom.Vec{}, &render.Placement{Transform: geom.Scaling(1, -1).Then(at.Transform), Tint: at.Tint})
	}
}
