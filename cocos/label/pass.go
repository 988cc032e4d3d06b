package label

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/label/internal/glyphcache"
	"github.com/gocos/gocos/cocos/render"
)

// pass draws one layer of a label: its shadow, its outline or its fill. Its space is in
// the pixels of the view's grid, from the top left of the text, with y up.
type pass struct {
	*view
	at           render.Placement
	tint         render.Color // the node's
	box          render.Box
	glyphQuads   []glyphQuad
	outlineWidth float32
	filling      bool
}

func (p pass) moved(by geom.Vec) pass {
	p.at.Transform = geom.Translation(by).Then(p.at.Transform)
	x, y := float32(by.X), float32(by.Y)
	p.box = render.Box{X0: p.box.X0 - x, Y0: p.box.Y0 - y, X1: p.box.X1 - x, Y1: p.box.Y1 - y}
	return p
}

// reach returns the part of the pass's space where a pen may leave a mark on the target.
func (p *pass) reach(unit float32) (box render.Box, ok bool) {
	fromTarget, ok := p.at.Transform.Inverse()
	clip := p.canvas.Target().Clip
	seen := fromTarget.Bounds(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy())))
	if p.label.style.Overflow == Clip {
		seen = seen.Intersect(p.box.Rect())
	}
	return render.BoxOf(seen.Inset(-float64(2*p.largest*unit + p.outlineWidth))), ok && !seen.Empty()
}

func (p *pass) draw() {
	l, t := p.label, &p.label.layout
	unit := t.Scale * p.grid.perPoint // pixels in a length of the layout
	reach, ok := p.reach(unit)
	if !ok {
		return
	}
	span := int32(-1)
	for i := range t.Lines {
		line := &t.Lines[i]
		if -line.Top*unit < reach.Y0 || -line.Bottom*unit > reach.Y1 {
			continue
		}
		for _, index := range t.Order[line.Left:line.Right] {
			c := &t.Chars[index]
			if (c.X+c.Advance)*unit < reach.X0 || c.X*unit > reach.X1 || l.revealed >= 0 && int(min(index, line.To)) >= l.revealed {
				continue
			}
			if p.filling && c.Span != span {
				span, p.at.Tint = c.Span, p.colors[c.Span].Mul(p.tint)
			}
			for g := c.From; g < c.To; g++ {
				s := &p.glyphQuads[g]
				if s.entry == nil || s.entry.Gone {
					glyph := &t.Glyphs[g]
					x, y := (c.X+glyph.X)*unit, -(line.Baseline+glyph.Y)*unit
					if glyph.Face == nil {
						p.drawImage(c.Span, x, y, unit)
						continue
					}
					p.cut(s, glyph, l.resolved[c.Span].Size*unit, x, y)
				}
				switch {
				case s.quad.Image == nil:
				case l.spans[c.Span].decorated():
					p.drawDecorated(s, c.Span, index, unit)
				case s.entry.Colored && p.filling:
					p.canvas.Quad(&s.quad, &render.Placement{Transform: p.at.Transform, Tint: p.tint})
				default:
					p.canvas.Quad(&s.quad, &p.at)
				}
			}
		}
	}
}

// cut makes the quad of a glyph with its pen at (x, y).
func (p *pass) cut(s *glyphQuad, glyph *typeset.Glyph, em, x, y float32) {
	key := glyphcache.Key{ID: glyph.ID, Em: snap(em, 16), Swell: p.outlineWidth}
	if p.grid.aligned {
		// Small letters look unevenly spaced on whole pixels.
		const small = 40
		if em < small && !glyph.Face.Metrics().Pixelated {
			x = snap(x, 4)
			key.Shift = x - float32(math.Floor(float64(x)))
		}
		x, y = snap(x-key.Shift, 1), snap(y, 1)
	}
	s.entry = p.cache.Get(p.canvas, glyph.Face, key)
	s.quad = s.entry.Quad
	if !p.canvas.Sharp() {
		s.quad.Filter = render.FilterLinear // whatever the game's pictures have
	}
	d := &s.quad.Dst
	d.X0, d.Y0, d.X1, d.Y1 = d.X0+x, d.Y0+y, d.X1+x, d.Y1+y
	if p.label.style.Overflow == Clip && !crop(&s.quad, p.box) {
		s.quad.Image = nil
	}
}

// drawImage draws the picture of a span with its bottom left corner at (x, y).
func (p *pass) drawImage(span int32, x, y, unit float32) {
	if !p.filling {
		return
	}
	frame := p.label.spans[span].Image
	q, k := frame.Quad(), p.label.resolved[span].Height*unit/float32(frame.Size().H)
	q.Dst = render.Box{X0: x + q.Dst.X0*k, Y0: y + q.Dst.Y0*k, X1: x + q.Dst.X1*k, Y1: y + q.Dst.Y1*k}
	if p.label.style.Overflow != Clip || crop(&q, p.box) {
		p.canvas.Quad(&q, &p.at)
	}
}

// crop cuts a quad down to a box, which unlike a clip keeps the batch whole. It reports
// whether anything is left.
func crop(q *render.Quad, box render.Box) bool {
	d := q.Dst
	kept := render.Box{X0: max(d.X0, box.X0), Y0: max(d.Y0, box.Y0), X1: min(d.X1, box.X1), Y1: min(d.Y1, box.Y1)}
	if kept.X0 >= kept.X1 || kept.Y0 >= kept.Y1 {
		return false
	}
	w, h := d.X1-d.X0, d.Y1-d.Y0
	left, right, top, bottom := (kept.X0-d.X0)/w, (d.X1-kept.X1)/w, (d.Y1-kept.Y1)/h, (kept.Y0-d.Y0)/h
	if q.Rotated {
		left, top, right, bottom = bottom, left, top, right
	}
	s := q.Src
	w, h = s.X1-s.X0, s.Y1-s.Y0
	q.Dst, q.Src = kept, render.Box{X0: s.X0 + left*w, Y0: s.Y0 + top*h, X1: s.X1 - right*w, Y1: s.Y1 - bottom*h}
	return true
}
