package sim

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/internal/must"
)

// scenery keeps the areas where static parts have changed until it is safe to tell of them.
type scenery struct {
	listeners event.List[func(geom.Rect)]
	changed   []grid.Box
}

// OnStaticChange calls f after a tick with each area where a static part has changed.
func (w *World[B]) OnStaticChange(f func(geom.Rect)) event.Handle {
	must.Have(w.Name+": OnStaticChange", f != nil, "function")
	return w.scenery.listeners.Add(f)
}

func (s *scenery) note(box grid.Box) {
	if s.listeners.Len() > 0 && (len(s.changed) == 0 || !s.changed[len(s.changed)-1].Holds(box)) {
		s.changed = append(s.changed, box)
	}
}

// refileScenery must come before a part that is or was static is filed under a box.
func (w *World[B]) refileScenery(p *Part[B], box grid.Box) {
	w.unfileScenery(p)
	if p.scenery = p.Body.Kind == collide.Static; p.scenery {
		w.scenery.note(box)
	}
}

func (w *World[B]) unfileScenery(p *Part[B]) {
	if p.scenery {
		w.scenery.note(w.Grid.Box(p.ID))
		p.scenery = false
	}
}

func (w *World[B]) announceScenery() {
	s := &w.scenery
	// What a listener changes waits for the next tick.
	count := len(s.changed)
	for i := range count {
		box := s.changed[i]
		for f := range s.listeners.All() {
			f(geom.R(box.Left, box.Bottom, box.Right-box.Left, box.Top-box.Bottom))
		}
	}
	s.changed = s.changed[:copy(s.changed, s.changed[count:])]
}
