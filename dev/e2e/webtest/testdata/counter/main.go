// Command page is a game that counts its launches, and prints how that went.
package main

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func main() {
	err := cocos.Run(cocos.App{ID: "counter", OnLaunch: func(d *cocos.Director) error {
		s := d.Storage()
		launches := storage.Get(s, "launches 🦊", 0) + 1
		if err := storage.Set(s, "launches 🦊", launches); err != nil {
			return err
		}
		saved := s.Flush()
		scene := node.NewScene()
		scene.ScheduleOnce(0, func() { fmt.Printf("launch %d; read: %v; saved: %v\n", launches, storage.Err(s), saved) })
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
}
