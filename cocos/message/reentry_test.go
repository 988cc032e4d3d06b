package message_test

import (
	"errors"
	"testing"

	"github.com/gocos/gocos/cocos/message"
)

func TestABusListenerMayFlushAndCloseItsBus(t *testing.T) {
	bus, topic := message.New(message.Options{}), message.NewTopic[int](message.Game, 0)
	returned := make(chan struct{})
	topic.Listen(bus, message.High, func(message.Message[int]) {
		bus.Flush()
		bus.Close()
		close(returned)
	})
	if err := topic.Post(bus, 1); err != nil {
		t.Fatal(err)
	}
	<-returned
	if err := topic.Post(bus, 2); !errors.Is(err, message.ErrClosed) {
		t.Errorf("posting after the listener's Close gave %v", err)
	}
	bus.Close()
}
