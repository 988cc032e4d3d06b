//go:build android || ios

package mobile

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	ebitenmobile "github.com/hajimehoshi/ebiten/v2/mobile"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/internal/gametime"
)

func launch(app cocos.App) (*cocos.Director, error) {
	d, err := cocos.NewDirector(app)
	if err != nil {
		return nil, err
	}
	ebitenmobile.SetGame(wholeScreen{d})
	return d, nil
}

// wholeScreen is the Director of a game that has the phone to itself.
type wholeScreen struct{ *cocos.Director }

func (w wholeScreen) Update() error {
	if rate := int(math.Ceil(1/w.AnimationInterval() - gametime.Tolerance)); rate != ebiten.TPS() {
		ebiten.SetTPS(rate)
	}
	if err := w.Director.Update(); err != nil || !w.Ended() {
		return err
	}
	return ebiten.Termination
}
