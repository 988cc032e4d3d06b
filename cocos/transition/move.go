package transition

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
)

// Direction is the way that things move: with Left, the new scene comes from the right.
type Direction uint8

// The directions.
const (
	Left Direction = iota
	Right
	Up
	Down
)

func (d Direction) unit() geom.Vec {
	if d > Down {
		panic(fmt.Sprintf("transition: %d is not a direction; pass Left, Right, Up or Down", d))
	}
	return [...]geom.Vec{Left: {X: -1}, Right: {X: 1}, Up: {Y: 1}, Down: {Y: -1}}[d]
}

// shift returns the move by a number of screens along a unit vector.
func (f Frame) shift(unit geom.Vec, screens float64) geom.Affine {
	return geom.Translation(geom.V(unit.X*f.Screen.W, unit.Y*f.Screen.H).Mul(screens))
}

// Slide makes the new scene push the old one off the screen.
func Slide(seconds float64, towards Direction) Transition {
	unit := towards.unit()
	return New(seconds, func(f Frame) {
		f.Draw(f.From, f.shift(unit, f.Progress), 1)
		f.Draw(f.To, f.shift(unit, f.Progress-1), 1)
	}).WithEase(ease.InOutCubic)
}

// MoveIn slides the new scene in over the old one, which stays still.
func MoveIn(seconds float64, towards Direction) Transition {
	unit := towards.unit()
	return New(seconds, func(f Frame) {
		f.drawBeneath()
		f.Draw(f.To, f.shift(unit, f.Progress-1), 1)
	}).WithEase(ease.OutCubic)
}

// Zoom shrinks the old scene away to the middle, and grows the new one from there.
func Zoom(seconds float64) Transition {
	return New(seconds, func(f Frame) {
		scale := math.Abs(2*f.Progress - 1)
		f.Draw(f.nearer(), geom.Scaling(scale, scale), 1)
	}).WithEase(ease.InOutSine)
}

// Flip turns the screen over like a card that has the new scene on its back. The edge
// that comes forward moves in the given direction.
func Flip(seconds float64, towards Direction) Transition {
	unit := towards.unit()
	return New(seconds, func(f Frame) {
		degrees := 180 * f.Progress
		if f.Progress >= 0.5 {
			degrees -= 180
		}
		f.drawTurned(f.nearer(), unit, degrees)
	}).WithEase(ease.InOutSine)
}
