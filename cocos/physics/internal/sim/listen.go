package sim

import (
	"math/bits"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/message"
)

// The topics that worlds post on.
var (
	ContactBegan  = message.NewTopic[collide.Report](message.Physics, 0)
	ContactStayed = message.NewTopic[collide.Report](message.Physics, 1)
	ContactEnded  = message.NewTopic[collide.Report](message.Physics, 2)
)

// Listeners are the contact callbacks of a world or a body.
type Listeners[B any] struct {
	lists [3]event.List[func(*collide.Contact[B])]
}

func (l *Listeners[B]) of(phase collide.Phases) *event.List[func(*collide.Contact[B])] {
	return &l.lists[bits.TrailingZeros8(uint8(phase))]
}

func (l *Listeners[B]) any() bool { return l.lists[0].Len()+l.lists[1].Len()+l.lists[2].Len() > 0 }

func (l *Listeners[B]) hear(phase collide.Phases) bool { return l != nil && l.of(phase).Len() > 0 }

// Listen adds a callback to the world's listeners, or to those of one of its bodies.
func (w *World[B]) Listen(to *Listeners[B], phase collide.Phases, f func(*collide.Contact[B])) event.Handle {
	must.Have(w.Name+": On…", f != nil, "function")
	w.Heard = true
	return to.of(phase).Add(f)
}

// announce calls the world's listeners, and then each body's. They find both nodes where
// the bodies are, and what they do to the nodes takes hold straight after.
func (w *World[B]) announce(p *pair[B], phase collide.Phases) {
	a, b := p.sides[0].body, p.sides[1].body
	if w.hear(phase) || a.listeners.hear(phase) || b.listeners.hear(phase) {
		a.Sync()
		b.Sync()
		w.call(&w.Listeners, p, phase, 0)
		w.call(a.listeners, p, phase, 0)
		w.call(b.listeners, p, phase, 1)
		a.Sync()
		b.Sync()
	}
	if w.Messages&phase != 0 {
		w.post(p, phase)
	}
}

func (w *World[B]) call(l *Listeners[B], p *pair[B], phase collide.Phases, own int) {
	if !l.hear(phase) {
		return
	}
	t := &w.contacts
	if t.calling == len(t.events) {
		t.events = append(t.events, new(collide.Contact[B]))
	}
	c := t.events[t.calling]
	t.calling++
	defer func() {
		t.calling--
		*c = collide.Contact[B]{}
	}()
	for f := range l.of(phase).All() {
		if phase == collide.Stay && p.ended {
			return
		}
		mine, other := &p.sides[own], &p.sides[1-own]
		*c = collide.Contact[B]{
			Body: mine.body.Outer, Other: other.body.Outer, Shape: mine.shape, OtherShape: other.shape,
			Point: p.Point, Normal: p.Normal, Speed: p.Speed, Refused: p.refused,
		}
		if own == 1 {
			c.Normal = c.Normal.Neg()
		}
		f(c)
		if phase == collide.Begin && c.Refused {
			p.refused = true
		}
	}
}

func (w *World[B]) post(p *pair[B], phase collide.Phases) {
	topic := ContactBegan
	switch phase {
	case collide.Stay:
		topic = ContactStayed
	case collide.End:
		topic = ContactEnded
	}
	// A full bus counts what it drops, and the game goes on.
	_ = topic.Post(w.bus, collide.Report{
		Body: p.sides[0].party(), Other: p.sides[1].party(),
		Point: p.Point, Normal: p.Normal, Speed: p.Speed, Refused: p.refused,
	})
}

func (s *side[B]) party() collide.Party {
	n := s.body.Node
	return collide.Party{Name: n.Name(), Tag: n.Tag(), Shape: s.shape.Name, Category: max(s.shape.Filter.Category, 1)}
}
