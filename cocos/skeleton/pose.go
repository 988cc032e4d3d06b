package skeleton

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

var (
	white     = render.Color{R: 1, G: 1, B: 1, A: 1}
	unchanged = local{scale: geom.Vec{X: 1, Y: 1}}
)

// pose is all that animations set.
type pose struct {
	// bones has the change of each from its setup.
	bones []local
	slots []slotPose
	iks   []ikPose
	// deform has the offsets of every mesh that is ever deformed.
	deform []geom.Vec
	// order is shared, and never changed in place.
	order []int
}

type slotPose struct {
	attachment int
	tint       Tint
}

type ikPose struct {
	weight    float64
	clockwise bool
	// carry is how much of its turn in the setup pose it starts from.
	carry float64
}

// deformSpan is the offsets of one mesh of a slot.
type deformSpan struct{ slot, start, end int }

// local is a transform in a parent's space, or a change to one.
type local struct {
	position, scale geom.Vec
	rotation, skew  float64
}

func (t *Transform) local() local {
	l := local{t.Position, unchanged.scale, t.Rotation, t.Skew}
	if t.Scale != nil {
		l.scale = *t.Scale
	}
	return l
}

func (l *local) usable() bool {
	return usable(l.position.X, l.position.Y, l.scale.X, l.scale.Y, l.rotation, l.skew)
}

func (l *local) matrix() geom.Affine {
	sin, cos := geom.SinCos(l.rotation)
	sinY, cosY := geom.SinCos(l.rotation + l.skew)
	return geom.Affine{A: cos * l.scale.X, B: -sin * l.scale.X, C: sinY * l.scale.Y, D: cosY * l.scale.Y, TX: l.position.X, TY: l.position.Y}
}

// add makes a share of a change.
func (l *local) add(change *local, share float64) {
	l.position = l.position.Add(change.position.Mul(share))
	l.rotation += change.rotation * share
	l.skew += change.skew * share
	l.scale.X *= geom.Lerp(1, change.scale.X, share)
	l.scale.Y *= geom.Lerp(1, change.scale.Y, share)
}

// moveTowards goes a share of the way to another, and turns the short way.
func (l *local) moveTowards(to *local, share float64) {
	l.position = l.position.Lerp(to.position, share)
	l.scale = l.scale.Lerp(to.scale, share)
	l.rotation += shortWay(to.rotation-l.rotation) * share
	l.skew += shortWay(to.skew-l.skew) * share
}

func shortWay(degrees float64) float64 { return degrees - 360*math.RoundToEven(degrees/360) }

// towards mixes each channel by itself, as the editors do.
func (t Tint) towards(to Tint, share float64) Tint {
	mix := func(a, b render.Color) render.Color {
		f := float32(share)
		return render.Color{R: a.R + (b.R-a.R)*f, G: a.G + (b.G-a.G)*f, B: a.B + (b.B-a.B)*f, A: a.A + (b.A-a.A)*f}
	}
	return Tint{mix(t.Color, to.Color), mix(t.Offset, to.Offset)}
}

func (p *pose) clone() pose {
	return pose{slices.Clone(p.bones), slices.Clone(p.slots), slices.Clone(p.iks), slices.Clone(p.deform), p.order}
}

func (p *pose) set(from *pose) {
	copy(p.bones, from.bones)
	copy(p.slots, from.slots)
	copy(p.iks, from.iks)
	copy(p.deform, from.deform)
	p.order = from.order
}

// mask says which bones a layer moves. Nil is all of them.
type mask []bool

func (m mask) has(bone int) bool { return m == nil || m[bone] }

// moveTowards goes a share of the way to another pose. What cannot be mixed is taken whole.
func (p *pose) moveTowards(to *pose, share float64, m *model, only mask) {
	for i := range p.bones {
		if only.has(i) {
			p.bones[i].moveTowards(&to.bones[i], share)
		}
	}
	for i := range p.slots {
		if only.has(m.slots[i].bone) {
			p.slots[i] = slotPose{to.slots[i].attachment, p.slots[i].tint.towards(to.slots[i].tint, share)}
		}
	}
	for i, from := range p.iks {
		if goal := to.iks[i]; only.has(m.iks[i].tip) {
			p.iks[i] = ikPose{geom.Lerp(from.weight, goal.weight, share), goal.clockwise, geom.Lerp(from.carry, goal.carry, share)}
		}
	}
	for _, span := range m.deformed {
		for i := span.start; i < span.end && only.has(m.slots[span.slot].bone); i++ {
			p.deform[i] = p.deform[i].Lerp(to.deform[i], share)
		}
	}
	if only == nil {
		p.order = to.order
	}
}

// add makes a share of the changes that another pose makes to bones and meshes.
func (p *pose) add(change *pose, share float64, m *model, only mask) {
	for i := range p.bones {
		if only.has(i) {
			p.bones[i].add(&change.bones[i], share)
		}
	}
	for _, span := range m.deformed {
		for i := span.start; i < span.end && only.has(m.slots[span.slot].bone); i++ {
			p.deform[i] = p.deform[i].Add(change.deform[i].Mul(share))
		}
	}
}
