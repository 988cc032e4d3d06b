package watch_test

import (
	"errors"
	"fmt"
	"os"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/asset/watch"
)

func ExampleFolder() {
	loader := asset.NewLoader(asset.Options{FS: os.DirFS("assets")}) // in a game, d.Assets()
	defer loader.Close()                                             // which ends the watching

	// Where the folder is there, a file that is saved in it now changes in the game.
	if _, err := watch.Folder(loader, "assets"); errors.Is(err, os.ErrNotExist) {
		fmt.Println("no hot reload, as in a release that embeds its assets")
	}
	// Output: no hot reload, as in a release that embeds its assets
}
