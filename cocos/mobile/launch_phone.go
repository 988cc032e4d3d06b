//go:build android || ios

package mobile

import (
	ebitenmobile "github.com/hajimehoshi/ebiten/v2/mobile"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/internal/host"
)

func launch(app cocos.App) (*cocos.Director, error) {
	d, err := cocos.NewDirector(app)
	if err != nil {
		return nil, err
	}
	ebitenmobile.SetGame(d.Internals(host.Key{}).Standalone())
	return d, nil
}
