package action

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

type rotator interface {
	Rotation() float64
	SetRotation(degrees float64)
}

type scaler interface {
	ScaleXY() geom.Vec
	SetScaleXY(geom.Vec)
}

type skewer interface {
	Skew() geom.Vec
	SetSkew(geom.Vec)
}

// RotateBy turns clockwise by an angle.
func RotateBy(seconds, degrees float64) Action {
	must.Finite("action: RotateBy", degrees)
	r := &rotation{degrees: degrees}
	r.tween = tween[rotator, float64]{
		Definition[rotator, float64]{
			Name: "RotateBy", Seconds: seconds, Start: rotator.Rotation,
			Apply:   func(n rotator, start, t float64) { rotate(n, start, degrees, t) },
			Reverse: func() Action { return RotateBy(seconds, -degrees) },
		},
		func(now, t float64) float64 { return now - degrees*t },
	}
	a := r.action()
	a.step = r
	return a
}

// rotation is the tween of [RotateBy], with the angle that a cachedRun needs to do without it.
type rotation struct {
	tween[rotator, float64]
	degrees float64
}

type rotationState = tweenState[rotator, float64]

func (r *rotation) prepare(p *playback, on target) {
	r.tween.prepare(p, on)
	p.newCache = newRunCache
}

func rotate(n rotator, start, degrees, progress float64) { n.SetRotation(start + degrees*progress) }

// RotateTo turns the short way to an angle, so from 0 to 270 it ends at -90.
func RotateTo(seconds, degrees float64) Action {
	must.Finite("action: RotateTo", degrees)
	return Define(Definition[rotator, float64]{
		Name: "RotateTo", Seconds: seconds, Start: rotator.Rotation, Restore: rotator.SetRotation,
		Apply: func(n rotator, start, t float64) {
			start -= 360 * math.Trunc(start/360)
			// Exactly half a turn keeps its sign.
			extraTurns := math.Copysign(math.Ceil(math.Abs(degrees-start)/360-0.5), degrees-start)
			n.SetRotation(geom.Lerp(start, degrees-360*extraTurns, t))
		},
	})
}

// ScaleBy multiplies the scale by a factor.
func ScaleBy(seconds, factor float64) Action { return ScaleXYBy(seconds, geom.V(factor, factor)) }

// ScaleXYBy multiplies the scale by a factor for each axis. A factor of 0 has no reverse.
func ScaleXYBy(seconds float64, by geom.Vec) Action {
	must.Finite("action: ScaleBy", by.X, by.Y)
	grow := &tween[scaler, geom.Vec]{Definition: Definition[scaler, geom.Vec]{
		Name: "ScaleBy", Seconds: seconds, Start: scaler.ScaleXY,
		Apply: func(n scaler, start geom.Vec, t float64) {
			// A loop that only grows overflows in the end, and then stays as it is.
			if scale := start.Lerp(geom.V(start.X*by.X, start.Y*by.Y), t); scale.IsFinite() {
				n.SetScaleXY(scale)
			}
		},
	}}
	if inverse := geom.V(1/by.X, 1/by.Y); inverse.IsFinite() {
		grow.Reverse = func() Action { return ScaleXYBy(seconds, inverse) }
		grow.origin = func(now geom.Vec, t float64) geom.Vec {
			factor := geom.V(1, 1).Lerp(by, t)
			return geom.V(now.X/factor.X, now.Y/factor.Y)
		}
	}
	return grow.action()
}

// ScaleTo changes the scale of both axes to one value.
func ScaleTo(seconds, scale float64) Action { return ScaleXYTo(seconds, geom.V(scale, scale)) }

// ScaleXYTo changes the scale to a value for each axis.
func ScaleXYTo(seconds float64, to geom.Vec) Action {
	must.Finite("action: ScaleTo", to.X, to.Y)
	return Define(Definition[scaler, geom.Vec]{
		Name: "ScaleTo", Seconds: seconds, Start: scaler.ScaleXY,
		Apply: func(n scaler, start geom.Vec, t float64) { n.SetScaleXY(start.Lerp(to, t)) },
	})
}

// SkewBy adds to the skew angles.
func SkewBy(seconds float64, by geom.Vec) Action {
	must.Finite("action: SkewBy", by.X, by.Y)
	return (&tween[skewer, geom.Vec]{
		Definition[skewer, geom.Vec]{
			Name: "SkewBy", Seconds: seconds, Start: skewer.Skew,
			Apply:   func(n skewer, start geom.Vec, t float64) { n.SetSkew(start.Add(by.Mul(t))) },
			Reverse: func() Action { return SkewBy(seconds, by.Neg()) },
		},
		func(now geom.Vec, t float64) geom.Vec { return now.Sub(by.Mul(t)) },
	}).action()
}

// SkewTo changes the skew angles to given ones.
func SkewTo(seconds float64, to geom.Vec) Action {
	must.Finite("action: SkewTo", to.X, to.Y)
	return Define(Definition[skewer, geom.Vec]{
		Name: "SkewTo", Seconds: seconds, Start: skewer.Skew,
		Apply: func(n skewer, start geom.Vec, t float64) { n.SetSkew(start.Lerp(to, t)) },
	})
}
