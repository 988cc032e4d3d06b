package cocos

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/gametime"
)

// standalone is the game for a host that gives the Director the whole screen, as [Run] and a phone
// do. It sets Ebitengine's tick rate, leaves the picture alone while the game stands still, and
// terminates when the game ends.
type standalone struct {
	// It is not embedded, as every game would then link a wrapper for each of its methods.
	director *Director
	frozenAt image.Rectangle // the screen that holds a still game's picture
}

func (s *standalone) Update() error {
	rate := int(math.Ceil(1/s.director.pace.interval - gametime.Tolerance))
	if s.director.app.Interpolate {
		rate = ebiten.SyncWithFPS // so that the Director knows where between ticks a frame falls
	}
	if rate != ebiten.TPS() {
		ebiten.SetTPS(rate)
	}
	ebiten.SetScreenClearedEveryFrame(false)
	if err := s.director.Update(); err != nil || !s.director.Ended() {
		return err
	}
	return ebiten.Termination
}

// Draw leaves the screen alone while the game stands still, which lets Ebitengine rest.
func (s *standalone) Draw(screen *ebiten.Image) {
	switch {
	case !s.director.still():
		s.frozenAt = image.Rectangle{}
	case s.frozenAt == screen.Bounds():
		return
	default:
		s.frozenAt = screen.Bounds()
	}
	screen.Clear()
	s.director.Draw(screen)
}

func (s *standalone) Layout(width, height int) (int, int) { return s.director.Layout(width, height) }

func (s *standalone) LayoutF(width, height float64) (float64, float64) {
	return s.director.LayoutF(width, height)
}
