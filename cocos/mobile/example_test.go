package mobile_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/mobile"
	"github.com/gocos/gocos/cocos/storage"
)

// activity stands for the Java or Objective-C side.
type activity struct{ host *mobile.Host }

func (activity) Leave() {}

func (a activity) Call(ticket int64, _, _ string) { a.host.Reply(ticket, "Pocket 9", "") }

func ExampleHost_Call() {
	var host mobile.Host
	app := cocos.App{
		Storage: storage.Options{Backend: new(storage.Memory)},
		OnLaunch: func(*cocos.Director) error {
			host.Call(context.Background(), "deviceName", "", func(name string, err error) { fmt.Println(name, err) })
			return nil
		},
	}
	if err := host.Start(app, "", activity{&host}); err != nil {
		log.Fatal(err)
	}
	defer host.Director().Close()
	_ = host.Director().Update() // on a phone, Ebitengine does this
	// Output: Pocket 9 <nil>
}
