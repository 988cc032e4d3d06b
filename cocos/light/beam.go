package light

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/portable"
)

// beam is a light placed in the scene. Its sums are those of kage/light.kage.
type beam struct {
	light *Light
	// toUnit leads from the scene to the space in which a point light fills the unit circle.
	toUnit geom.Affine
	bounds geom.Rect
	center geom.Vec
	scale  float64
	// toSource leads from any point to a directional light's source.
	toSource geom.Vec
}

// beamOf reports false for a light that is scaled to nothing.
func beamOf(l *Light, toScene geom.Affine) (beam, bool) {
	b := beam{light: l, center: geom.V(toScene.TX, toScene.TY)}
	along := geom.V(toScene.A, toScene.B)
	b.scale = max(along.Len(), geom.V(toScene.C, toScene.D).Len())
	if l.kind != point {
		b.toSource = along.Mul(-l.radius)
		return b, b.toSource.IsFinite()
	}
	fromUnit := geom.Scaling(l.radius, l.radius).Then(toScene)
	toUnit, ok := fromUnit.Inverse()
	b.toUnit, b.bounds = toUnit, fromUnit.Bounds(geom.R(-1, -1, 2, 2))
	return b, ok && b.bounds.Max().IsFinite()
}

// from returns the way from a point to the light's source.
func (b *beam) from(p geom.Vec) geom.Vec {
	if b.light.kind == point {
		return b.center.Sub(p)
	}
	return b.toSource
}

// shareAt returns how much of the light's colour reaches a point, were there no shadows.
func (b *beam) shareAt(p geom.Vec) rgb {
	l, share := b.light, rgb{1, 1, 1}
	if l.kind != point {
		return share
	}
	unit := b.toUnit.Apply(p)
	distance := unit.Len()
	if !(distance < 1) {
		return rgb{}
	}
	if l.picture != nil {
		share = l.picture.at(unit)
	}
	cosine := 1.0
	if distance > 0 {
		cosine = unit.X / distance
	}
	dark, full := l.coneCosines()
	return share.scaled(portable.Pow(1-distance, l.falloff) * smoothstep((cosine-dark)/(full-dark)))
}

// coneCosines returns the cosines of the angles off the axis at which the light is gone and is whole.
func (l *Light) coneCosines() (dark, full float64) {
	if l.inner >= 360 {
		return -3, -2
	}
	_, dark = geom.SinCos(l.outer / 2)
	_, full = geom.SinCos(l.inner / 2)
	const leastGap = 1e-5
	return dark, max(full, dark+leastGap)
}

func smoothstep(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
