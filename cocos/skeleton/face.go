package skeleton

import (
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// heading is the way that a skeleton has been told to face.
type heading struct {
	// toward is one of a few ways, or zero until it is told.
	toward geom.Vec
	// left says which way it last faced across.
	left bool
}

// variant is an animation that a name may show, and the way that it is drawn facing.
type variant struct {
	animation *animation
	toward    geom.Vec
	// fixed says that the name has its own left or right, so it is never mirrored.
	fixed bool
}

const diagonal = math.Sqrt2 / 2

// directions are the ends of the names of variants, as a sprite has them.
var directions = map[string]geom.Vec{
	"down": {Y: -1}, "up": {Y: 1}, "right": {X: 1}, "left": {X: -1}, "side": {X: 1},
	"down_right": {X: diagonal, Y: -diagonal}, "down_left": {X: -diagonal, Y: -diagonal},
	"up_right": {X: diagonal, Y: diagonal}, "up_left": {X: -diagonal, Y: diagonal},
}

// separators evens out those that artists use.
var separators = strings.NewReplacer("-", "_", " ", "_")

// findVariants lists what each name may show.
func (m *model) findVariants() {
	m.variants = make(map[string][]variant, len(m.animations))
	for i := range m.animations {
		a := &m.animations[i]
		own := variant{animation: a, toward: geom.V(1, 0)}
		even := separators.Replace(a.name)
		for at := max(1, len(even)-len("_down_right")); at < len(even); at++ {
			suffix := strings.ToLower(even[at+1:])
			toward, isDirection := directions[suffix]
			if even[at] != '_' || !isDirection {
				continue
			}
			state := a.name[:at]
			m.variants[state] = append(m.variants[state], variant{animation: a, toward: toward})
			own.fixed = toward.X != 0 && suffix != "side"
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
	next := heading{nearestWay(direction), direction.X < 0 || s.heading.left && direction.X == 0}
	if next != s.heading {
		s.refresh()
		s.heading = next
		s.turn()
		s.settle()
	}
}

// nearestWay returns one of a few ways, which are enough to tell the nearest of four or eight.
func nearestWay(direction geom.Vec) geom.Vec {
	const steep = 1 + math.Sqrt2
	across, up := math.Abs(direction.X), math.Abs(direction.Y)
	way := geom.V(2, 1)
	switch {
	case across > steep*up:
		way = geom.V(1, 0)
	case up > steep*across:
		way = geom.V(0, 1)
	case up > across*(1+1e-6):
		way = geom.V(1, 2)
	}
	return geom.V(math.Copysign(way.X, direction.X), math.Copysign(way.Y, direction.Y))
}

// Ties between variants are settled by multiples of this.
const slightly = 0.01

// best returns the variant of a name that suits the heading when it is mirrored or not, and how well.
func (h heading) best(m *model, name string, mirrored bool) (best *variant, highest float64) {
	wanted := h.toward
	if wanted == (geom.Vec{}) {
		wanted = geom.V(0, -1)
	}
	// Between left and right, it keeps to the side that it last faced.
	if h.left {
		wanted.X -= 4 * slightly
	} else {
		wanted.X += 4 * slightly
	}
	if mirrored {
		wanted.X = -wanted.X
	}
	variants := m.variants[name]
	for i := range variants {
		v := &variants[i]
		score := v.toward.Dot(wanted)
		if v.animation.name == name {
			if h.toward == (geom.Vec{}) && !mirrored {
				return v, math.Inf(1)
			}
			score -= slightly / 2
		}
		if best == nil || score > highest {
			best, highest = v, score
		}
	}
	return best, highest
}

// mirrors reports whether a name is best shown mirrored.
func (h heading) mirrors(m *model, name string) bool {
	_, asDrawn := h.best(m, name, false)
	v, mirrored := h.best(m, name, true)
	if v == nil {
		return h.left
	}
	return !v.fixed && mirrored-slightly > asDrawn
}

// find returns the animation that a name shows on this layer, or nil.
func (l *Layer) find(name string) *animation {
	s := l.skeleton
	mirrored := s.mirrored
	if l == &s.base {
		mirrored = s.heading.mirrors(s.model, name)
	}
	v, _ := s.heading.best(s.model, name, mirrored)
	if v == nil {
		return nil
	}
	return v.animation
}

// turn makes the mirroring and the variant of each layer suit the heading.
func (s *Skeleton) turn() {
	s.mirrored = s.heading.mirrors(s.model, s.base.Playing())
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
	a := l.find(l.name())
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
		if from != nil && n.base.state == from.name && n.model.animationNames.has(to.name) {
			n.base.state = to.name
			n.turn()
		}
	}
}
