package window_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/window"
)

func ExampleWindow_VetoClose() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		window.Of(d).VetoClose(func() { fmt.Println("Save first?") })
		d.RunWithScene(node.NewScene())
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	_ = d.Update()

	window.Of(d).Simulator().RequestClose() // as a player would
	_ = d.Update()
	fmt.Println("ended:", d.Ended())
	// Output:
	// Save first?
	// ended: false
}
