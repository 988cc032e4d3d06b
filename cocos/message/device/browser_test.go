//go:build js

package device_test

import (
	"errors"
	"io"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
)

func TestBrowserRefusesFastPollingAndPollsSlowly(t *testing.T) {
	bus := message.New(message.Options{})
	defer bus.Close()
	m := device.NewManager(bus, device.Options{})
	d, polled := m.Add("Pad"), make(chan bool)
	poll := func(time.Time) error { close(polled); return io.EOF }
	if err := m.Poll(poll, d); !errors.Is(err, errors.ErrUnsupported) {
		t.Fatalf("Poll = %v, want ErrUnsupported", err)
	}
	if err := errors.Join(m.SetPollRate(250), m.Poll(poll, d)); err != nil {
		t.Fatal(err)
	}
	<-polled
}
