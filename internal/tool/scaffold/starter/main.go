// This command runs the game on a desktop or in a browser. Phones start in the folder mobile.
package main

import (
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/internal/tool/scaffold/starter/game"
)

func main() {
	if err := cocos.Run(game.App()); err != nil {
		log.Fatal(err)
	}
}
