// Command game sets a level, and then does what its argument says.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func main() {
	err := cocos.Run(cocos.App{ID: "game", Assets: os.DirFS("assets"), OnLaunch: func(d *cocos.Director) error {
		text := &asset.Kind[[]byte]{Name: "text", Decode: func(f *asset.File) ([]byte, error) { return f.Data(), nil }}
		name, err := asset.Load(d.Assets(), text, "name.txt")
		if err != nil {
			return err
		}
		d.RunWithScene(node.NewScene())
		d.Scheduler().ScheduleOnce(0, func() {
			_ = storage.Set(d.Storage(), "level", 7)
			_ = storage.Set(storage.New(storage.Options{Backend: storage.ForApp("slot")}), "level", 7)
			fmt.Printf("ready %s\n", name)
			act(d, os.Args[1])
		})
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
}

func act(d *cocos.Director, what string) {
	switch what {
	case "panic":
		panic("a bug in the game")
	case "panic-elsewhere":
		go panic("a bug in the game")
	case "hang":
		time.Sleep(time.Hour)
	case "end":
		d.End()
	}
}
