package particle

import (
	"math"
	"math/bits"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// emitterPose is how an emitter lies in the space of its particles.
type emitterPose struct {
	origin, velocity geom.Vec
	linear           geom.Affine
	scale, rotation  float64
	handedness       float64 // -1 if it is mirrored, else 1
}

// toSpace returns the transform from the emitter's own space to that of its particles.
func (e *Emitter) toSpace() geom.Affine {
	switch e.config.Space {
	case Free:
		return e.ToWorld()
	case Relative:
		return e.ToParent()
	}
	return geom.Identity()
}

func (e *Emitter) emitterPose() emitterPose {
	m := e.toSpace()
	determinant := m.A*m.D - m.B*m.C
	return emitterPose{
		origin: geom.V(m.TX, m.TY), linear: geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D},
		scale: math.Sqrt(math.Abs(determinant)), rotation: geom.V(m.C, m.D).Angle() + 90,
		handedness: math.Copysign(1, determinant),
	}
}

func (e *Emitter) seed() {
	e.seeded = true
	if e.config.Seed != 0 {
		e.random.Seed(e.config.Seed, 0)
		return
	}
	// An odd multiplier spreads each part over all the bits.
	const spread = 0x9e3779b97f4a7c15
	at := e.WorldPosition()
	place := math.Float64bits(at.X) ^ bits.RotateLeft64(math.Float64bits(at.Y), 32)
	e.random.Seed(place*spread, math.Float64bits(e.Clock().Now())*spread^e.random.Uint64())
}

// wobble returns a random number from -1 to 1.
func (e *Emitter) wobble() float64 { return float64(int64(e.random.Uint64())) / (1 << 63) }

func (e *Emitter) pick(r Range) float64 { return r.Mean + r.Variance*e.wobble() }

func (e *Emitter) pickColor(mean, variance render.Color) render.Color {
	channel := func(mean, variance float32) float32 { return mean + variance*float32(e.wobble()) }
	return render.Color{
		R: channel(mean.R, variance.R), G: channel(mean.G, variance.G),
		B: channel(mean.B, variance.B), A: channel(mean.A, variance.A),
	}.Clamp()
}

// emit adds particles that were born some seconds ago.
func (e *Emitter) emit(from *emitterPose, count int, age float64) {
	count = min(count, e.particleSet.room())
	if count <= 0 {
		return
	}
	if !e.seeded {
		e.seed()
	}
	first := e.particleSet.makeRoom(count)
	origin := from.origin.Sub(from.velocity.Mul(age))
	for range count {
		if life := e.pick(e.config.Life); life > age {
			e.spawn(from, origin, life)
		}
	}
	e.particleSet.advance(first, &e.config, age)
}

func (e *Emitter) spawn(from *emitterPose, origin geom.Vec, life float64) {
	c, s := &e.config, &e.particleSet
	angle := e.pick(c.Angle)
	heading := from.linear.Apply(geom.V(1, 0).Rotate(angle))
	m := motion{left: 1, rate: float32(min(1/life, math.MaxFloat32)), scale: float32(from.scale)}
	if c.Mode == RadiusMode {
		start, end := e.pick(c.StartRadius), e.pick(c.EndRadius)
		if c.KeepRadius {
			end = start
		}
		first := heading.Angle()
		s.orbits = append(s.orbits, orbit{
			radius: between(start*from.scale, end*from.scale),
			angle:  between(first, first+e.pick(c.Orbit)*life*from.handedness),
		})
	} else {
		offset := from.linear.Apply(geom.V(c.Area.X*e.wobble(), c.Area.Y*e.wobble()))
		speed := e.pick(c.Speed)
		velocity := heading.Mul(speed)
		if speed < 0 {
			heading = heading.Neg()
		}
		m.x, m.y, m.vx, m.vy = float32(offset.X), float32(offset.Y), float32(velocity.X), float32(velocity.Y)
		m.radial = float32(e.pick(c.Radial) * from.scale)
		m.tangential = float32(e.pick(c.Tangential) * from.scale * from.handedness)
	}

	startSize, endSize := max(e.pick(c.StartSize), 0), max(e.pick(c.EndSize), 0)
	if c.KeepSize {
		endSize = startSize
	}
	upright := from.rotation
	if c.Aligned {
		upright = heading.Angle()
	}
	start, end := e.pickColor(e.start, c.StartColor.Variance), e.pickColor(e.end, c.EndColor.Variance)
	s.motions, s.looks = append(s.motions, m), append(s.looks, look{
		originX: float32(origin.X), originY: float32(origin.Y),
		size:     between(startSize*from.scale, endSize*from.scale),
		rotation: between(upright+e.pick(c.StartRotation)*from.handedness, upright+e.pick(c.EndRotation)*from.handedness),
		r:        ramp{end.R, start.R - end.R}, g: ramp{end.G, start.G - end.G},
		b: ramp{end.B, start.B - end.B}, a: ramp{end.A, start.A - end.A},
	})
	s.living++
}
