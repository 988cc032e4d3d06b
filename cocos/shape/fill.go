package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

func (t *tessellation) fill(ring []geom.Vec, color render.Color) {
	n := len(ring)
	area, perimeter := 0.0, 0.0
	for i, p := range ring {
		next := ring[(i+1)%n]
		area += p.Sub(ring[0]).Cross(next.Sub(ring[0])) / 2 * t.stretch.A * t.stretch.D
		perimeter += t.pixels(next.Sub(p))
	}
	if n < 3 || area == 0 {
		return
	}
	// What is thinner than a pixel gets fainter instead of thinner still.
	inset := min(math.Abs(area)/perimeter, 0.5)
	winding := math.Copysign(1, area)
	inwards := func(from, to geom.Vec) geom.Vec { return leftOf(t.stretch.Apply(to.Sub(from)).Unit()).Mul(winding) }

	first, before := t.next(), inwards(ring[n-1], ring[0])
	for i, p := range ring {
		after := inwards(p, ring[(i+1)%n])
		p, in := t.stretch.Apply(p), miter(before, after, miterLimit)
		t.vertex(p.Add(in.Mul(inset)), color, 2*inset)
		t.vertex(p.Add(in.Mul(inset-1)), color, 0)
		t.indices = appendBands(t.indices, first+uint32(2*i), first+uint32((i+1)%n*2), 1)
		before = after
	}
	t.ears.cut(ring, winding, func(a, b, c int) {
		t.indices = append(t.indices, first+uint32(2*a), first+uint32(2*b), first+uint32(2*c))
	})
}

// earClipper cuts a polygon into triangles, one corner at a time.
type earClipper struct {
	links  []link
	hollow []int // the corners that point inwards; only they can be in the way of a cut
}

type link struct {
	before, after int
	cut           bool
}

func (e *earClipper) cut(ring []geom.Vec, winding float64, triangle func(a, b, c int)) {
	turn := func(a, b, c int) float64 { return ring[b].Sub(ring[a]).Cross(ring[c].Sub(ring[b])) * winding }
	n := len(ring)
	e.links, e.hollow = e.links[:0], e.hollow[:0]
	for i := range ring {
		l := link{before: (i + n - 1) % n, after: (i + 1) % n}
		e.links = append(e.links, l)
		if turn(l.before, i, l.after) < 0 {
			e.hollow = append(e.hollow, i)
		}
	}
	isEar := func(a, b, c int) bool {
		if bend := turn(a, b, c); bend <= 0 {
			return bend == 0
		}
		for _, i := range e.hollow {
			apart := ring[i] != ring[a] && ring[i] != ring[b] && ring[i] != ring[c]
			if !e.links[i].cut && apart && turn(a, b, i) >= 0 && turn(b, c, i) >= 0 && turn(c, a, i) >= 0 {
				return false
			}
		}
		return true
	}

	// An outline that crosses itself can run out of ears. The rest is then cut anyhow.
	for b, left, tried, stuck := 0, n, 0, false; left > 2; {
		a, c := e.links[b].before, e.links[b].after
		stuck = stuck || tried == left
		if !stuck && !isEar(a, b, c) {
			b, tried = c, tried+1
			continue
		}
		triangle(a, b, c)
		e.links[a].after, e.links[c].before, e.links[b].cut = c, a, true
		// Skipping a corner gives plump triangles instead of a fan of slivers.
		b, left, tried = e.links[c].after, left-1, 0
	}
}
