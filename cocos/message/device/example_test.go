package device_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
)

func Example() {
	bus := message.New(message.Options{Manual: true}) // polls at each Flush
	defer bus.Close()
	device.Analogs.Listen(bus, message.Normal, func(m message.Message[device.Analog]) {
		fmt.Println(m.Payload.Name, m.Payload.Channels())
	})

	devices := device.NewManager(bus, device.Options{})
	pedal, depth := devices.Add("Pedal"), []float64{0}
	err := devices.Poll(func(time.Time) error {
		depth[0] += 0.25 // read the hardware here
		return pedal.Send(device.Sample{Kind: device.KindAnalog, Channels: depth})
	}, pedal)
	if err != nil {
		log.Print(err)
	}
	bus.Flush()
	bus.Flush()
	// Output:
	// Pedal [0.25]
	// Pedal [0.5]
}
