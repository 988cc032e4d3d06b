package sprite

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// band is a part of one side of a nine-patch or a pattern.
type band struct {
	from, to   float32 // fractions of the trimmed picture
	start, end float32 // where it is drawn, in points
}

// onTexels moves the edges of the spans to the nearest whole texel, as a quad cannot
// keep to a part of one.
func onTexels(patch texture.Patch, q render.Quad) texture.Patch {
	dst, src := q.Dst.Rect(), q.Src.Rect()
	if src.Empty() {
		return patch
	}
	texel := (dst.W + dst.H) / (src.W + src.H) // in points, rotated or not
	snap := func(spans []texture.Span, origin float64) {
		for i, span := range spans {
			spans[i].From = origin + math.Round((span.From-origin)/texel)*texel
			spans[i].To = origin + math.Round((span.To-origin)/texel)*texel
		}
	}
	snap(patch.X, dst.X)
	snap(patch.Y, dst.Y)
	return patch
}

// stretch appends the quads that fill a size with a frame.
func stretch(quads []render.Quad, frame *texture.Frame, patch texture.Patch, size geom.Size) []render.Quad {
	whole := frame.Quad()
	var roomX, roomY [8]band
	columns := bands(roomX[:0], patch.X, frame.Size().W, size.W, texture.Span{From: float64(whole.Dst.X0), To: float64(whole.Dst.X1)})
	rows := bands(roomY[:0], patch.Y, frame.Size().H, size.H, texture.Span{From: float64(whole.Dst.Y0), To: float64(whole.Dst.Y1)})
	for _, y := range rows {
		for _, x := range columns {
			quads = append(quads, part(whole, x, y))
		}
	}
	return quads
}

// part returns the piece of a frame's quad where two bands cross.
func part(whole render.Quad, x, y band) render.Quad {
	q, src := whole, whole.Src
	u := func(fraction float32) float32 { return src.X0 + fraction*(src.X1-src.X0) }
	v := func(fraction float32) float32 { return src.Y0 + fraction*(src.Y1-src.Y0) }
	q.Dst = render.Box{X0: x.start, Y0: y.start, X1: x.end, Y1: y.end}
	if q.Rotated {
		q.Src = render.Box{X0: u(y.from), Y0: v(x.from), X1: u(y.to), Y1: v(x.to)}
	} else {
		q.Src = render.Box{X0: u(x.from), Y0: v(1 - y.to), X1: u(x.to), Y1: v(1 - y.from)}
	}
	return q
}

// bands cuts a side at the edges of its stretching spans, and leaves out what was
// trimmed away.
func bands(out []band, spans []texture.Span, natural, length float64, trimmed texture.Span) []band {
	var stretching float64
	for _, span := range spans {
		stretching += max(min(span.To, natural)-max(span.From, 0), 0)
	}
	fixed := natural - stretching
	fixedScale, stretchScale := 1.0, (length-fixed)/stretching
	if stretching == 0 || length < fixed {
		fixedScale, stretchScale = length/fixed, 0
	}

	var from, start float64
	cutAt := func(to, scale float64) {
		to = min(to, natural)
		if to <= from {
			return
		}
		if a, b := max(from, trimmed.From), min(to, trimmed.To); a < b && scale > 0 {
			shown := trimmed.To - trimmed.From
			out = append(out, band{
				float32((a - trimmed.From) / shown), float32((b - trimmed.From) / shown),
				float32(start + (a-from)*scale), float32(start + (b-from)*scale),
			})
		}
		from, start = to, start+(to-from)*scale
	}
	for _, span := range spans {
		cutAt(span.From, fixedScale)
		cutAt(span.To, stretchScale)
	}
	cutAt(natural, fixedScale)
	return out
}
