package gallery

import (
	"github.com/gocos/gocos/cmd/sample/game"
	"github.com/gocos/gocos/cocos/node"
)

func newGame(g *gallery) (node.Scener, error) {
	return game.New(g.Director, func() { g.goTo(g.showMenu) }, g.options.Languages...), nil
}
