//go:build !js

package cocos

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

const uploadBudget = 0 // the loader's own

func windowHidden() bool { return ebiten.IsWindowMinimized() }

// watchPage has nothing to do where a hidden game still gets Updates to poll in.
func watchPage(*Director) (stop func()) { return func() {} }

func pixelRatio(monitorScale float64) float64 { return monitorScale }

func wholePixels(length float64) int { return int(math.Round(length)) }

func hasFullscreen() bool { return true }

func gestureIsActive() bool { return true }

// awaitGesture has nothing to do where sound needs no leave.
func awaitGesture() {}
