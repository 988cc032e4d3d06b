package skeleton

import (
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/facing"
	"github.com/gocos/gocos/cocos/internal/must"
)

// variant is an animation that a name may show, and the way that it is drawn facing.
type variant struct {
	animation *animation
	toward    geom.Vec
	// fixed says that the name has its own left or right, so it is never mirrored.
	fixed bool
}

// findVariants lists what each name may show.
func (m *model) findVariants() {
	m.variants = make(map[string][]variant, len(m.animations))
	for i := range m.animations {
		a := &m.animations[i]
		own := variant{animation: a, toward: geom.V(1, 0)}
		for at := max(1, len(a.name)-len("_down_right")); at < len(a.name); at++ {
			toward, isVariant := facing.VariantOf(a.name, a.name[:at])
			if !isVariant {
				continue
			}
			state := a.name[:at]
			m.variants[state] = append(m.variants[state], variant{animation: a, toward: toward})
			own.fixed = toward.X != 0 && !strings.EqualFold(a.name[at+1:], "side")
		}
		m.variants[a.name] = append(m.variants[a.name], own)
	}
}

// needAnimation panics if a name in a game's code shows nothing.
func (m *model) needAnimation(call, name string) {
	if m.variants[name] == nil {
		m.animationNames.need(call, name)
	}
}

// Face turns the skeleton to a direction, such as its velocity, without restarting anything. Zero
// leaves it as it is. The name "walk" then shows the nearest of walk_down, walk_up, walk_left,
// walk_right and the diagonals, such as walk_up_left. One that is missing is its opposite mirrored
// about the origin. Plain "walk", or walk_side, is taken to face right. Layers choose in the same
// way, and are mirrored with the skeleton.
func (s *Skeleton) Face(direction geom.Vec) {
	must.Finite("skeleton: Face", direction.X, direction.Y)
	if direction == (geom.Vec{}) {
		return
	}
	next := s.heading.Turned(direction)
	if next != s.heading {
		s.refresh()
		s.heading = next
		s.turn()
		s.settle()
	}
}

// best returns the variant of a name that suits the heading when it is mirrored or not, and how well.
func (m *model) best(h facing.Heading, name string, mirrored bool) (best *variant, highest float64) {
	wanted := h.Wanted()
	if mirrored {
		wanted.X = -wanted.X
	}
	variants := m.variants[name]
	for i := range variants {
		v := &variants[i]
		score := v.toward.Dot(wanted)
		if v.animation.name == name {
			if h.Toward == (geom.Vec{}) && !mirrored {
				return v, math.Inf(1)
			}
			score -= facing.Slightly / 2
		}
		if best == nil || score > highest {
			best, highest = v, score
		}
	}
	return best, highest
}

// mirrors reports whether a name is best shown mirrored.
func (m *model) mirrors(h facing.Heading, name string) bool {
	_, asDrawn := m.best(h, name, false)
	v, mirrored := m.best(h, name, true)
	if v == nil {
		return h.Left
	}
	return !v.fixed && mirrored-facing.Slightly > asDrawn
}

// find returns the animation that a name shows on this layer, or nil.
func (l *Layer) find(name string) *animation {
	s := l.skeleton
	mirrored := s.mirrored
	if l == &s.base {
		mirrored = s.model.mirrors(s.heading, name)
	}
	v, _ := s.model.best(s.heading, name, mirrored)
	if v == nil {
		return nil
	}
	return v.animation
}

// turn makes the mirroring and the variant of each layer suit the heading.
func (s *Skeleton) turn() {
	s.mirrored = s.model.mirrors(s.heading, s.base.Playing())
	before := s.base.animation
	s.base.turn()
	if before != s.base.animation {
		s.turnNested(before, s.base.animation)
	}
	for _, l := range s.layers {
		l.turn()
	}
}

// turn changes the layer's variant, and keeps its time.
func (l *Layer) turn() {
	if d := &l.driven; d.animation != nil {
		d.show(l.find(d.name))
	}
	a := l.find(l.list.Shown())
	if l.replaced || a == nil || a == l.animation {
		return
	}
	l.animation, l.loops = a, l.loopsOf(a)
	l.changes++
	l.findPlace()
}

// turnNested takes along the nested skeletons that were playing a variant with this one.
func (s *Skeleton) turnNested(from, to *animation) {
	for i := range s.nests {
		n := &s.nests[i]
		if from != nil && n.base.list.State == from.name && n.model.animationNames.has(to.name) {
			n.base.list.State = to.name
			n.turn()
		}
	}
}
