package particle

import (
	"cmp"
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Particle is one particle as it is now.
type Particle struct {
	// Position is in the emitter's [Space]: for a [Free] one, the world.
	Position       geom.Vec
	Size, Rotation float64
	Color          render.Color
	// Age is how long it has lived, and Life how long it will in all.
	Age, Life float64
}

// Particles yields the living particles, the oldest first. The loop must not change the emitter.
func (e *Emitter) Particles() iter.Seq[Particle] {
	return func(yield func(Particle) bool) {
		for i := range e.particleSet.motions {
			m, l := &e.particleSet.motions[i], &e.particleSet.looks[i]
			if m.left > 0 && !yield(Particle{
				Position: geom.V(float64(l.originX+m.x), float64(l.originY+m.y)),
				Size:     float64(l.size.at(m.left)), Rotation: float64(l.rotation.at(m.left)),
				Color: l.color(m.left),
				Age:   float64((1 - m.left) / m.rate), Life: 1 / float64(m.rate),
			}) {
				return
			}
		}
	}
}

func (l *look) color(left float32) render.Color {
	return render.Color{R: l.r.at(left), G: l.g.at(left), B: l.b.at(left), A: l.a.at(left)}
}

// drawer keeps Draw and Images off the Emitter's own methods.
type drawer Emitter

func (d *drawer) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		if frame := d.config.Frame; frame != nil {
			yield(frame.Quad().Image)
		}
	}
}

// quad returns the picture of a particle of size 1 at the origin.
func (d *drawer) quad(canvas *render.Canvas) render.Quad {
	c := &d.config
	q, size := render.Quad{Dst: render.Box{X1: 1, Y1: 1}}, geom.Size{W: 1, H: 1}
	if c.Frame == nil {
		q.Image = canvas.Dot()
		q.Src = q.Image.Box()
	} else {
		q, size = c.Frame.Quad(), c.Frame.Size()
	}
	w, h, stretch := float32(size.W), float32(size.H), float32(cmp.Or(c.Stretch, 1))
	q.Dst = render.Box{X0: (q.Dst.X0/w - 0.5) * stretch, Y0: q.Dst.Y0/h - 0.5, X1: (q.Dst.X1/w - 0.5) * stretch, Y1: q.Dst.Y1/h - 0.5}
	q.Style = c.Style
	return q
}

// shownToSpace is toSpace for the frame being drawn. Undoing the emitter's place at the tick
// instead would shake its particles in the frames between ticks.
func (d *drawer) shownToSpace() geom.Affine {
	switch d.config.Space {
	case Free:
		return node.ShownWithin(d, nil)
	case Relative:
		return node.ShownWithin(d, d.Parent())
	}
	return geom.Identity()
}

func (d *drawer) Draw(c *render.Canvas, at *render.Placement) {
	fromSpace, ok := d.shownToSpace().Inverse()
	if !ok || at.Tint.A <= 0 || d.particleSet.living == 0 {
		return
	}
	q, placed := d.quad(c), render.Placement{Transform: fromSpace.Then(at.Transform), Tint: at.Tint}
	var stamps [512]render.Stamp
	for first := 0; first < len(d.particleSet.motions); first += len(stamps) {
		c.Stamps(&q, d.particleSet.stamp(stamps[:], first), &placed)
	}
}

// stamp fills room with the living among as many particles, from an index on.
func (s *particleSet) stamp(room []render.Stamp, first int) []render.Stamp {
	motions := s.motions[first:min(first+len(room), len(s.motions))]
	looks, count := s.looks[first:][:len(motions)], 0
	for i := range motions {
		m, l, out := &motions[i], &looks[i], &room[count]
		left := m.left
		out.X, out.Y, out.Scale, out.Rotation = l.originX+m.x, l.originY+m.y, l.size.at(left), l.rotation.at(left)
		out.Tint.R, out.Tint.G, out.Tint.B, out.Tint.A = l.r.at(left), l.g.at(left), l.b.at(left), l.a.at(left)
		count += int(-math.Float32bits(left) >> 31) // 1 if it lives; a branch here could not be predicted
	}
	return room[:count]
}
