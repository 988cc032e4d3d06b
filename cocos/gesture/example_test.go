package gesture_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	card := node.New()
	card.SetContentSize(geom.Size{W: 100, H: 140})
	gestures := gesture.New(card, gesture.Options{})
	gestures.OnDrag(func(d gesture.Drag) { card.SetPosition(card.Position().Add(d.Shift)) })
	gestures.OnSwipe(func(s gesture.Swipe) { fmt.Println("swiped", s.Direction, "to", card.Position()) })

	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.AddChild(card)
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	for _, p := range []input.Pointer{
		{Phase: input.Move},
		{Phase: input.Down, Position: geom.V(50, 50)},
		{Phase: input.Up, Position: geom.V(250, 50)},
	} {
		d.Input().Send(input.Event{Kind: input.KindPointer, Pointer: p})
		if err := d.Update(); err != nil {
			fmt.Println(err)
		}
	}
	// Output: swiped right to {200 0}
}
