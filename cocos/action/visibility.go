package action

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

type hider interface {
	Visible() bool
	SetVisible(bool)
}

type flipper interface {
	FlippedX() bool
	SetFlippedX(bool)
	FlippedY() bool
	SetFlippedY(bool)
}

// Show makes the node visible. Its reverse is Hide.
func Show() Action {
	return setFlag("Show", hider.Visible, hider.SetVisible, func(bool) bool { return true }, Hide)
}

// Hide makes the node invisible. Its reverse is Show.
func Hide() Action {
	return setFlag("Hide", hider.Visible, hider.SetVisible, func(bool) bool { return false }, Show)
}

// ToggleVisibility hides a visible node and shows a hidden one.
func ToggleVisibility() Action {
	return setFlag("ToggleVisibility", hider.Visible, hider.SetVisible, func(was bool) bool { return !was }, ToggleVisibility)
}

// FlipX sets whether a sprite is mirrored left to right.
func FlipX(flipped bool) Action {
	return setFlag("FlipX", flipper.FlippedX, flipper.SetFlippedX,
		func(bool) bool { return flipped }, func() Action { return FlipX(!flipped) })
}

// FlipY sets whether a sprite is mirrored top to bottom.
func FlipY(flipped bool) Action {
	return setFlag("FlipY", flipper.FlippedY, flipper.SetFlippedY,
		func(bool) bool { return flipped }, func() Action { return FlipY(!flipped) })
}

func setFlag[T any](name string, get func(T) bool, set func(T, bool), next func(was bool) bool, reversed func() Action) Action {
	return instantly(Define(Definition[T, bool]{
		Name: name, Start: get, Restore: set, Reverse: reversed,
		Apply: func(n T, was bool, _ float64) { set(n, next(was)) },
	}))
}

// overrider is a target that keeps its own visibility apart from a blink's, as a node does.
type overrider interface {
	BaseVisible() bool
	OverrideVisible(bool)
}

// Blink hides and shows the node a number of times. When it ends or is stopped, the
// node is as visible as it was before any Blink began.
func Blink(seconds float64, times int) Action {
	must.Count("action: Blink", times)
	return Define(Definition[hider, bool]{
		Name: "Blink", Seconds: seconds, Start: baseVisible, Restore: hider.SetVisible, Stop: hider.SetVisible,
		Apply: func(n hider, base bool, t float64) {
			if t >= 1 || times == 0 {
				n.SetVisible(base)
				return
			}
			_, part := math.Modf(t*float64(times) + gametime.Tolerance)
			overrideVisible(n, part > 0.5+2*gametime.Tolerance)
		},
		Reverse: func() Action { return Blink(seconds, times) },
	})
}

func baseVisible(n hider) bool {
	if o, ok := n.(overrider); ok {
		return o.BaseVisible()
	}
	return n.Visible()
}

func overrideVisible(n hider, visible bool) {
	if o, ok := n.(overrider); ok {
		o.OverrideVisible(visible)
	} else {
		n.SetVisible(visible)
	}
}
