package gallery

import (
	"github.com/gocos/gocos/cmd/sample/game"
	"github.com/gocos/gocos/cmd/sample/quest"
	"github.com/gocos/gocos/cocos/node"
)

func newGame(g *gallery) (node.Scener, error) {
	return game.New(g.Director, func() { g.goTo(g.showMenu) }, g.options.Languages...), nil
}

func newQuest(g *gallery) (node.Scener, error) {
	return quest.New(g.Director, func() { g.goTo(g.showMenu) }, g.options.Languages...)
}
