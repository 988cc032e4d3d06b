package sim

import (
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/finish"
)

// pair is a contact between two shapes, from its begin to its end.
type pair[B any] struct {
	sides   [2]side[B] // the older body first
	touched uint64     // the last step that they were seen to touch in
	begun   uint64
	Touching
	refused bool
	rested  bool // it stood through the last step only because its bodies rest
	ended   bool
}

// side threads a pair into the list of one of its bodies.
type side[B any] struct {
	body       *Body[B]
	shape      *collide.Shape
	part       *Part[B] // the piece of it that last touched
	next, prev *pair[B]
}

func (p *pair[B]) side(b *Body[B]) *side[B] {
	if p.sides[0].body == b {
		return &p.sides[0]
	}
	return &p.sides[1]
}

// Touching is how one part meets another. The normal points towards the first.
type Touching struct {
	Point, Normal geom.Vec
	Speed         float64
}

type contactTable[B any] struct {
	pairs   []*pair[B] // oldest first
	ending  []*pair[B] // ended, with their callbacks still to come
	free    []*pair[B]
	step    uint64
	calling int
	events  []*collide.Contact[B] // one for each depth of calling
}

// Watches reports whether anything listens to the contacts of two bodies.
func (w *World[B]) Watches(a, b *Body[B]) bool {
	return w.Heard && (a.hasListeners || b.hasListeners || w.WatchesAll())
}

// WatchesAll reports whether anything listens to every contact.
func (w *World[B]) WatchesAll() bool { return w.Messages != 0 || w.any() }

// Noticed reports whether the body has listeners of its own, or is in a contact that was announced.
func (b *Body[B]) Noticed() bool { return b.hasListeners || b.pairs != nil }

func findPair[B any](a, b *Part[B]) *pair[B] {
	if a.Body.pairCount > b.Body.pairCount {
		a, b = b, a
	}
	for p := a.Body.pairs; p != nil; p = p.side(a.Body).next {
		if x, y := p.sides[0].shape, p.sides[1].shape; (x == a.Source && y == b.Source) || (x == b.Source && y == a.Source) {
			return p
		}
	}
	return nil
}

// Refused reports whether two parts are in a contact that was refused.
func (w *World[B]) Refused(a, b *Part[B]) bool {
	if !w.Heard {
		return false
	}
	p := findPair(a, b)
	return p != nil && p.refused
}

// Touch notes that two parts touch in this step, and reports whether they are to collide.
// If that is news, callbacks run, and may do anything to any body.
func (w *World[B]) Touch(a, b *Part[B], how Touching) (accepted bool) {
	if a.Body.id > b.Body.id {
		a, b, how.Normal = b, a, how.Normal.Neg()
	}
	t := &w.contacts
	if p := findPair(a, b); p != nil {
		p.touched, p.Point, p.Normal = t.step, how.Point, how.Normal
		p.sides[0].part, p.sides[1].part = a, b
		return !p.refused
	}
	p := t.open(a, b, how)
	w.announce(p, collide.Begin)
	accepted = !p.refused
	w.announceEnds()
	return accepted
}

func (t *contactTable[B]) open(a, b *Part[B], how Touching) *pair[B] {
	if len(t.free) == 0 {
		batch := make([]pair[B], 16+len(t.pairs)/2)
		for i := range batch {
			t.free = append(t.free, &batch[i])
		}
		// The lists get room for them too, or each new peak would allocate.
		t.pairs, t.ending = slices.Grow(t.pairs, len(batch)), slices.Grow(t.ending, len(batch))
	}
	p := t.free[len(t.free)-1]
	t.free = t.free[:len(t.free)-1]
	t.pairs = append(t.pairs, p)
	*p = pair[B]{touched: t.step, begun: t.step, Touching: how}
	for i, part := range [...]*Part[B]{a, b} {
		body := part.Body
		p.sides[i] = side[B]{body: body, shape: part.Source, part: part, next: body.pairs}
		if body.pairs != nil {
			body.pairs.side(body).prev = p
		}
		body.pairs = p
		body.pairCount++
	}
	return p
}

func (t *contactTable[B]) close(p *pair[B]) {
	for _, s := range p.sides {
		if s.prev != nil {
			s.prev.side(s.body).next = s.next
		} else {
			s.body.pairs = s.next
		}
		if s.next != nil {
			s.next.side(s.body).prev = s.prev
		}
		s.body.pairCount--
	}
	p.ended = true
	t.ending = append(t.ending, p)
}

// tidy frees the pairs that have had their end.
func (t *contactTable[B]) tidy() {
	kept := t.pairs[:0]
	for _, p := range t.pairs {
		if p.ended {
			t.free = append(t.free, p)
		} else {
			kept = append(kept, p)
		}
	}
	t.pairs = kept
}

func (w *World[B]) endPairs(b *Body[B]) {
	for b.pairs != nil {
		w.contacts.close(b.pairs)
	}
	w.announceEnds()
}

// announceEnds waits for any callback under way, so that all hear a begin before its end.
func (w *World[B]) announceEnds() {
	t := &w.contacts
	if t.calling > 0 || len(t.ending) == 0 {
		return
	}
	next := 0
	finish.Resuming(func() {
		for next < len(t.ending) { // callbacks add to the list
			next++
			w.announce(t.ending[next-1], collide.End)
		}
		for _, p := range t.ending {
			p.sides = [2]side[B]{}
		}
		t.ending = t.ending[:0]
	})
}

func (w *World[B]) endStep() {
	t := &w.contacts
	for _, p := range t.pairs {
		switch {
		case p.ended:
		case p.touched == t.step || w.waits(p):
			p.rested = false
			if p.begun != t.step && !p.refused {
				w.announce(p, collide.Stay)
			}
		case w.stands(p):
			p.rested = true
		case p.rested: // a body woken in the middle of a step is tested in the next
			p.rested = false
		default:
			t.close(p)
		}
		if len(t.ending) > 0 {
			w.announceEnds()
		}
	}
	t.tidy()
	t.step++
}

// waits reports whether a contact goes on untested, since one of its bodies waits and the other is still beside it.
func (w *World[B]) waits(p *pair[B]) bool {
	a, b := &p.sides[0], &p.sides[1]
	if !w.engine.Waiting(a.body.Outer) {
		a, b = b, a
	}
	if !w.engine.Waiting(a.body.Outer) || a.shape.Sensor || b.shape.Sensor || a.part.ID == 0 || b.part.ID == 0 {
		return false
	}
	box := a.part.Bounds()
	return box.Grown(min(box.Right-box.Left, box.Top-box.Bottom) / 2).Overlaps(b.part.Bounds())
}

func (w *World[B]) stands(p *pair[B]) bool {
	a, b := &p.sides[0], &p.sides[1]
	return !a.shape.Sensor && !b.shape.Sensor && (a.body.Kind == collide.Dynamic || b.body.Kind == collide.Dynamic) &&
		w.engine.Resting(a.body.Outer) && w.engine.Resting(b.body.Outer)
}
