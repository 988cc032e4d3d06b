package trajectory_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/trajectory"
)

func Example() {
	bus := message.New(message.Options{})
	defer bus.Close()
	devices := device.NewManager(bus, device.Options{})

	var file bytes.Buffer // or use trajectory.Create and trajectory.Open
	recorder := trajectory.Record(devices, &file, trajectory.RecordOptions{})
	sent := devices.Add("Wand").Send(device.Sample{Vector: device.Vec3{Y: 1.5}})
	if err := errors.Join(sent, recorder.Close()); err != nil {
		log.Print(err)
	}

	take, err := trajectory.Read(&file)
	if err != nil {
		log.Print(err)
		return
	}
	for s := range take.Samples() {
		fmt.Println(s.Name, s.Kind, s.Vector)
	}
	// Output: Wand tracker {0 1.5 0}
}
