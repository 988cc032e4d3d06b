package message_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos/message"
)

func Example() {
	type Hit struct{ Damage int }
	hits := message.NewTopic[Hit](message.Game, 0)

	bus := message.New(message.Options{}) // a Director has one already
	defer bus.Close()

	// A shield, on the bus's goroutine, stops weak hits.
	hits.Listen(bus, message.High, func(m message.Message[Hit]) {
		if m.Payload.Damage < 10 {
			m.Consume()
		}
	})
	// The health bar, on the game goroutine, hears the rest.
	hits.InFrame(message.FrameOptions{}, func(m message.Message[Hit]) {
		fmt.Println("lost", m.Payload.Damage)
	}).Attach(bus)

	for _, damage := range []int{3, 25} {
		if err := hits.Post(bus, Hit{damage}); err != nil {
			log.Print(err)
		}
	}
	// Output: lost 25
}

func ExampleBus_Listen() {
	bus := message.New(message.Options{Manual: true})
	bus.Listen(message.Categories(message.Engine), message.Normal, func(m message.Any) {
		if change, ok := message.SceneChanged.Payload(m); ok {
			fmt.Println("now showing", change.To)
		}
	})
	if err := message.SceneChanged.Post(bus, message.SceneChange{To: "menu"}); err != nil {
		log.Print(err)
	}
	bus.Flush()
	// Output: now showing menu
}
