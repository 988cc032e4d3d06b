package label

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/process/glyphcaches"
	"github.com/gocos/gocos/cocos/label/internal/glyphcache"
	"github.com/gocos/gocos/cocos/portable"
	"github.com/gocos/gocos/cocos/render"
)

const (
	// A glyph larger than this, in pixels, is drawn at this size and stretched.
	largestEm = 512
	// While its scale keeps changing, a label uses this many sizes for each doubling.
	stepsPerOctave = 4
)

// view draws a label. It works in the pixels that the glyphs are drawn at.
type view struct {
	label   *Label
	size    geom.Size
	top     float64 // of the first line, in the label's space
	largest float32 // of the spans' sizes
	colors  []render.Color
	outline render.Color
	shadow  render.Color

	canvas   *render.Canvas
	cache    *glyphcache.Cache
	seen     float64 // pixels per point at the last draw
	changing bool    // and whether that differed from the one before
	grid     grid
	// fills and outlines hold a quad for each glyph, made when it is first drawn.
	fills, outlines []glyphQuad
}

// grid is the pixels that glyphs are drawn on.
type grid struct {
	perPoint float32
	// aligned says that they are the screen's own, so that glyphs can snap to them.
	aligned bool
}

// glyphQuad is the picture of a glyph in its place.
type glyphQuad struct {
	entry *glyphcache.Entry
	quad  render.Quad
}

// reset follows a new layout.
func (v *view) reset(size geom.Size) {
	l := v.label
	v.size, v.largest, v.colors = size, 0, v.colors[:0]
	fill := render.ColorOf(cmp.Or(l.style.Color, l.inherited.Color))
	for i := range l.spans {
		v.largest = max(v.largest, l.resolved[i].Size)
		if l.spans[i].Image != nil {
			v.colors = append(v.colors, render.ColorOf(l.spans[i].Color))
		} else {
			v.colors = append(v.colors, colorOr(l.spans[i].Color, fill))
		}
	}
	v.outline = colorOr(l.style.Outline.Color, render.Color{A: 1})
	v.shadow = colorOr(l.style.Shadow.Color, render.Color{A: 0.5})
	v.grid = grid{}
}

// Images yields the pictures of the label's spans, to keep them in the texture cache.
func (v *view) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		for _, span := range v.label.spans {
			if span.Image != nil && !yield(span.Image.Quad().Image) {
				return
			}
		}
	}
}

// DrawnBounds allows for text that overflows its box, and for ink beyond the glyphs' advances.
func (v *view) DrawnBounds() geom.Rect {
	l, t := v.label, &v.label.layout
	ink := (float64(2*v.largest)+l.style.Outline.Width)*float64(t.Scale) + l.style.Shadow.Offset.Len()
	across := ink + max(float64(t.Width*t.Scale)-v.size.W, 0)
	up := ink + max(float64(t.Height*t.Scale)-v.size.H, 0)
	return geom.R(-across, -up, v.size.W+2*across, v.size.H+2*up)
}

func (v *view) Draw(c *render.Canvas, at *render.Placement) {
	l, m := v.label, at.Transform
	scale := math.Sqrt(max(m.A*m.A+m.B*m.B, m.C*m.C+m.D*m.D))
	if at.Tint.A <= 0 || len(l.layout.Glyphs) == 0 || !(scale > 0 && scale < math.MaxFloat32) {
		return
	}
	v.prepare(c, v.chooseGrid(&m, scale))
	if at.Tint.A >= 1 || (len(v.outlines) == 0 && l.style.Shadow.Offset == geom.Vec{}) {
		v.drawPasses(at)
		return
	}
	// Faded one by one, the passes would show through each other.
	opaque := *at
	opaque.Tint.A = 1
	layer := c.Layer(func() { v.drawPasses(&opaque) })
	c.DrawLayer(layer, &render.Pass{At: render.Placement{Transform: m, Tint: render.Color{R: 1, G: 1, B: 1, A: at.Tint.A}}})
	c.Release(layer)
}

func (v *view) drawPasses(at *render.Placement) {
	l, m := v.label, at.Transform
	perPoint := float64(v.grid.perPoint)
	p := pass{view: v, tint: at.Tint, glyphQuads: v.fills, filling: true}
	p.at.Transform = geom.Affine{A: m.A / perPoint, B: m.B / perPoint, C: m.C / perPoint, D: m.D / perPoint, TX: m.TX + m.C*v.top, TY: m.TY + m.D*v.top}
	if t := &p.at.Transform; v.grid.aligned {
		t.A, t.D, t.TX, t.TY = math.Copysign(1, t.A), math.Copysign(1, t.D), math.Round(t.TX), math.Round(t.TY)
	}
	p.box = render.BoxOf(geom.R(0, -v.top*perPoint, v.size.W*perPoint, v.size.H*perPoint))

	under := p
	under.filling = false
	if len(v.outlines) > 0 {
		under.glyphQuads, under.outlineWidth = v.outlines, v.outlineWidth()
	}
	if offset := l.style.Shadow.Offset.Mul(perPoint); offset != (geom.Vec{}) {
		if v.grid.aligned {
			offset = geom.V(math.Round(offset.X), math.Round(offset.Y))
		}
		shadow := under.moved(offset)
		shadow.at.Tint = v.shadow.Mul(at.Tint)
		shadow.draw()
	}
	if len(v.outlines) > 0 {
		under.at.Tint = v.outline.Mul(at.Tint)
		under.draw()
	}
	p.draw()
}

// chooseGrid returns the screen's own pixels, unless the scale is on the move: glyphs
// drawn anew for each frame would flood the cache, so the next size up serves for a while.
func (v *view) chooseGrid(m *geom.Affine, scale float64) grid {
	const rounding = 1e-6
	changed := v.seen != 0 && math.Abs(scale-v.seen) > rounding*scale
	moving := changed && v.changing
	if changed || v.seen == 0 {
		v.seen = scale
	}
	v.changing = changed

	perPoint := v.seen
	if moving {
		perPoint = portable.Exp2(math.Ceil(portable.Log2(scale)*stepsPerOctave) / stepsPerOctave)
	}
	if limit := largestEm / float64(v.largest*v.label.layout.Scale); perPoint > limit {
		return grid{perPoint: float32(limit)}
	}
	upright := math.Abs(m.B)+math.Abs(m.C) < rounding*scale && math.Abs(math.Abs(m.A)-math.Abs(m.D)) < 1e-3*scale
	return grid{float32(perPoint), upright && !moving}
}

func (v *view) prepare(c *render.Canvas, g grid) {
	if c != v.canvas {
		v.canvas, v.cache, v.grid = c, glyphcaches.Of[glyphcache.Cache](c), grid{}
	}
	if g == v.grid {
		return
	}
	v.grid = g
	count := len(v.label.layout.Glyphs)
	v.fills, v.outlines = cleared(v.fills, count), v.outlines[:0]
	if v.label.style.Outline.Width > 0 {
		v.outlines = cleared(v.outlines, count)
	}
}

func cleared(glyphQuads []glyphQuad, count int) []glyphQuad {
	glyphQuads = slices.Grow(glyphQuads[:0], count)[:count]
	clear(glyphQuads)
	return glyphQuads
}

// outlineWidth returns the outline's width in pixels.
func (v *view) outlineWidth() float32 {
	const widest = 64
	return min(snap(float32(v.label.style.Outline.Width)*v.label.layout.Scale*v.grid.perPoint, 8), widest)
}

// snap rounds to the nearest of so many parts of a pixel.
func snap(pixels, parts float32) float32 {
	return float32(math.Floor(float64(pixels*parts)+0.5)) / parts
}
