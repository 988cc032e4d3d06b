package sim

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// Skin is the gap that the arcade world leaves between solid shapes, and Reach the one
// within which they count as touching.
const (
	Skin  = 0.01
	Reach = 2 * Skin
)

// sensing finds the contacts that stop nothing: those of sensors, and those with no
// dynamic body. It follows each body along the line that it took through the step.
type sensing[B any] struct {
	on          bool
	probing     int // bodies
	newOverlaps []overlap[B]
}

type overlap[B any] struct {
	a, b     *Part[B]
	versions [2]uint32
	fraction float64
	Touching
}

func (b *Body[B]) setProbing(probing bool) {
	switch {
	case probing && !b.probing:
		b.World.sensing.probing++
	case b.probing && !probing:
		b.World.sensing.probing--
	}
	b.probing = probing
}

func (w *World[B]) readySensors() {
	was := w.sensing.on
	w.sensing.on = w.Heard && w.sensing.probing > 0
	if w.sensing.on && !was {
		w.startPaths()
	}
}

func (w *World[B]) startPaths() {
	for _, b := range w.Live {
		if b != nil {
			b.from = b.At
		}
	}
}

func (w *World[B]) sense() {
	s := &w.sensing
	if !s.on {
		return
	}
	s.newOverlaps = s.newOverlaps[:0] // a panic may have left some
	w.Refile()
	near := w.Borrow()
	for _, b := range w.Live {
		if b == nil || !b.probing {
			continue
		}
		for _, p := range b.Parts {
			if !p.probes {
				continue
			}
			near = w.Grid.Search(p.Bounds().Swept(b.from.Sub(b.At)).Grown(Reach), p.ID, near[:0])
			for _, q := range near {
				if p.Filter.Meets(q.Filter) && senses(p, q) && w.Watches(b, q.Body) {
					w.look(p, q)
				}
			}
		}
	}
	w.Return(near)
	w.startPaths()

	// In order of time, so that a shot meets the nearer of two targets first.
	slices.SortStableFunc(s.newOverlaps, func(x, y overlap[B]) int { return cmp.Compare(x.fraction, y.fraction) })
	for i := range s.newOverlaps {
		if n := &s.newOverlaps[i]; n.versions == [2]uint32{n.a.Body.Version, n.b.Body.Version} {
			w.Touch(n.a, n.b, n.Touching)
		}
	}
	clear(s.newOverlaps)
	s.newOverlaps = s.newOverlaps[:0]
}

// senses reports whether it falls to p to look for a contact with q.
func senses[B any](p, q *Part[B]) bool {
	a, b := p.Body, q.Body
	switch {
	case a == b, a.Kind == collide.Static && b.Kind == collide.Static, q.probes && b.id < a.id:
		return false
	case p.Sensor || q.Sensor:
		return true
	}
	return a.Kind != collide.Dynamic && b.Kind != collide.Dynamic
}

func (w *World[B]) look(p, q *Part[B]) {
	a, b := p.Body, q.Body
	start, end := a.from.Sub(b.from), a.At.Sub(b.At)
	motion := end.Sub(start)
	reach := -convex.Flush
	if !p.Sensor && !q.Sensor {
		reach = Reach
	}
	gap, normal := convex.Gap(&p.Shape, &q.Shape, end)
	known := findPair(p, q) != nil
	fraction, entry, entered := 0.0, normal, false
	if !known || gap >= reach {
		fraction, entry, entered = convex.Sweep(&p.Shape, &q.Shape, start, motion, min(reach, 0)*4)
	}
	var how Touching
	switch {
	case entered:
		point := convex.Meeting(&p.Shape, &q.Shape, start.Lerp(end, fraction), entry)
		how = Touching{Point: point.Add(b.from.Lerp(b.At, fraction)), Normal: entry}
	case gap < reach:
		fraction, how = 0, Touching{Point: convex.Meeting(&p.Shape, &q.Shape, end, normal).Add(b.At), Normal: normal}
	case !known && overlapAt(p, q, start, reach):
		_, normal = convex.Gap(&p.Shape, &q.Shape, start)
		fraction, how = 0, Touching{Point: convex.Meeting(&p.Shape, &q.Shape, start, normal).Add(b.from), Normal: normal}
	default:
		return
	}
	how.Speed = max(-motion.Dot(how.Normal)/w.Step, 0)
	if known {
		w.Touch(p, q, how)
	} else {
		w.sensing.newOverlaps = append(w.sensing.newOverlaps, overlap[B]{p, q, [2]uint32{a.Version, b.Version}, fraction, how})
	}
}

// overlapAt catches a shot that is fired from inside its target, and is out in one step.
func overlapAt[B any](p, q *Part[B], offset geom.Vec, reach float64) bool {
	gap, _ := convex.Gap(&p.Shape, &q.Shape, offset)
	return gap < min(reach, 0)
}
