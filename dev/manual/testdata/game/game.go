// Package game stands for the reader's own, wherever the manual says game.App().
package game

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/sprite"
)

// App returns the game.
func App() cocos.App { return cocos.App{} }

// Hero is a type of the game's own.
type Hero struct{ *sprite.Sprite }
