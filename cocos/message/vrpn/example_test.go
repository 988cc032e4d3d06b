//go:build !js

package vrpn_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

func Example() {
	// A stand-in for the lab's tracker.
	server, err := vrpn.Serve(vrpn.ServerOptions{})
	if err != nil {
		log.Print(err)
		return
	}
	defer server.Close()
	err = server.Simulate("Head", 1000, func(seconds float64) device.Sample {
		return device.Sample{Vector: device.Vec3{X: seconds, Y: 1.7}, Rotation: device.Quat{W: 1}}
	})
	if err != nil {
		log.Print(err)
		return
	}

	bus := message.New(message.Options{})
	defer bus.Close() // closes the manager and the client too
	heights := make(chan float64, 1)
	device.Poses.Listen(bus, message.RealTime, func(m message.Message[device.Pose]) {
		select {
		case heights <- m.Payload.Position.Y:
		default:
		}
	})
	devices := device.NewManager(bus, device.Options{})
	if _, err := vrpn.Open(devices, vrpn.Options{}, "Head@"+server.Address()); err != nil {
		log.Print(err)
		return
	}
	fmt.Println(<-heights, "m")
	// Output: 1.7 m
}
