package sim

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// fixture is a shape on one body. Contacts go by its address.
type fixture struct {
	collide.Shape
	found uint64 // the last search that found it
}

// Part is a convex piece of a body.
type Part[B any] struct {
	Body *Body[B]
	// ID is its place in the world's grid, or 0 if it is out of the world.
	ID     grid.ID
	Filter Filter
	Sensor bool
	OneWay bool
	probes bool
	// scenery says that it was static when it was last filed.
	scenery bool
	// Shape is turned as the body is, and measured from Body.At.
	convex.Shape
	// Source is the shape that it is a piece of.
	Source *collide.Shape
	// Unturned is its points at an angle of 0.
	Unturned []geom.Vec
	fixture  *fixture
}

// Filter is a [collide.Filter] with its defaults filled in.
type Filter struct{ Category, Mask collide.Bits }

func filterOf(f collide.Filter) Filter {
	if f.Mask == nil {
		return Filter{max(f.Category, 1), math.MaxUint32}
	}
	return Filter{max(f.Category, 1), *f.Mask}
}

// Meets reports whether parts with the two filters collide, or sense each other.
func (f Filter) Meets(g Filter) bool { return f.Category&g.Mask != 0 && g.Category&f.Mask != 0 }

// Material returns the friction and bounce that the part brings to a contact.
func (p *Part[B]) Material() (friction, bounce float64) {
	if p.Body.Kind != collide.Dynamic {
		friction, bounce = 1, 1
	}
	if p.Source.Friction != nil {
		friction = *p.Source.Friction
	}
	if p.Source.Bounce != nil {
		bounce = *p.Source.Bounce
	}
	return friction, bounce
}

// Bounds returns the box round the part in the world.
func (p *Part[B]) Bounds() grid.Box { return p.Box.Moved(p.Body.At) }

// Blocks reports whether the part is solid to what it would push along a normal.
func (p *Part[B]) Blocks(normal geom.Vec) bool {
	const steepest = 0.5 // the cosine of 60 degrees
	return !p.OneWay || normal.Dot(p.Body.Up()) >= steepest
}

// Up returns the way that the top of the node faces.
func (b *Body[B]) Up() geom.Vec { return geom.V(b.link.form.C, b.link.form.D).Unit().Rotate(b.Angle) }

// Form returns the transform from the node's space to the body's, unturned.
func (b *Body[B]) Form() geom.Affine { return b.link.form }

func (b *Body[B]) setFixtures(call string, shapes []collide.Shape) {
	fixtures := make([]fixture, len(shapes))
	for i, shape := range shapes {
		if err := shape.Err(); err != nil {
			panic(fmt.Sprintf("%s: %s: shape %d: %v", b.World.Name, call, i, err))
		}
		fixtures[i].Shape = copyOf(shape)
	}
	b.fixtures = fixtures
}

// copyOf returns a shape that shares nothing that a game could change with another.
func copyOf(s collide.Shape) collide.Shape {
	s.Friction, s.Bounce, s.Filter.Mask = clone(s.Friction), clone(s.Bounce), clone(s.Filter.Mask)
	return s
}

func clone[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// reshape remakes the parts, in the memory that they had, for a node of another scale or
// anchor. One that is scaled to nothing has none.
func (b *Body[B]) reshape(form geom.Affine) {
	b.link.form = form
	had, count := b.Parts, 0
	all := had[:cap(had)]
	b.Solid = false
	for i := 0; i < len(b.fixtures) && math.Abs(form.A*form.D-form.B*form.C) > 1e-12; i++ {
		source := &b.fixtures[i].Shape
		for piece := range source.Parts() {
			if count == len(all) {
				all = append(all, nil)
			}
			if all[count] == nil {
				all[count] = &Part[B]{Body: b}
			}
			p := all[count]
			count++
			piece = piece.Transform(form, p.Unturned)
			p.Unturned, p.Radius, p.Source = piece.Points, piece.Radius, source
			p.fixture = &b.fixtures[i]
			p.Filter, p.Sensor, p.OneWay = filterOf(source.Filter), source.Sensor, source.OneWay
			b.Solid = b.Solid || !p.Sensor
		}
	}
	b.Parts, b.turned = all[:count], math.NaN()
	b.unindex(had[min(count, len(had)):])
	b.join(Reshaped)
}

// join puts the parts in the world.
func (b *Body[B]) join(how Change) {
	probing := false
	for _, p := range b.Parts {
		p.probes = p.Sensor || b.Kind == collide.Kinematic
		probing = probing || p.probes
	}
	b.setProbing(probing)
	b.File()
	b.changed(how)
}

// File tells the world's grid where the body now is.
func (b *Body[B]) File() {
	b.Turn()
	w := b.World
	for _, p := range b.Parts {
		box := p.Box.Moved(b.At)
		if w.sensing.on {
			box = box.Swept(b.from.Sub(b.At))
		}
		if p.scenery || b.Kind == collide.Static {
			w.refileScenery(p, box)
		}
		if p.ID == 0 {
			p.ID = w.Grid.Add(box, p)
		} else {
			w.Grid.Move(p.ID, box)
		}
	}
}

// Turn brings the shapes of the parts to the body's angle.
func (b *Body[B]) Turn() {
	if b.turned != b.Angle {
		b.turn()
	}
}

func (b *Body[B]) turn() {
	b.turned = b.Angle
	rotation := geom.Rotation(b.Angle)
	for i, p := range b.Parts {
		p.Points = append(p.Points[:0], p.Unturned...)
		for j, point := range p.Points {
			p.Points[j] = rotation.Apply(point)
		}
		p.Prepare()
		if i == 0 {
			b.Box = p.Box
		}
		b.Box = b.Box.Union(p.Box)
	}
}

func (b *Body[B]) unindex(parts []*Part[B]) {
	for _, p := range parts {
		if p.ID != 0 {
			b.World.unfileScenery(p)
			b.World.Grid.Remove(p.ID)
			p.ID = 0
		}
	}
}

// MovedAll lets an engine that does not use the grid leave it until it is next needed.
func (w *World[B]) MovedAll() { w.stale = true }

// Refresh brings the bodies and the grid up to date with the nodes, for a search.
func (w *World[B]) Refresh() {
	w.syncDirty()
	w.Refile()
}

// Refile brings the grid up to date.
func (w *World[B]) Refile() {
	w.placeFresh()
	if !w.stale {
		return
	}
	w.stale = false
	for _, b := range w.Live {
		if b != nil && b.Kind != collide.Static {
			b.File()
		}
	}
}

// Swing returns the most that any point of the part moves when its body turns by some degrees.
func (p *Part[B]) Swing(degrees float64) float64 {
	if degrees == 0 {
		return 0
	}
	var arm float64
	for _, point := range p.Unturned {
		arm = max(arm, point.Len())
	}
	return (arm + p.Radius) * min(math.Abs(degrees)*math.Pi/180, 2)
}
