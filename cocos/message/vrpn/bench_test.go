//go:build !js

package vrpn_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

// BenchmarkTrackerAgainstSlowGame runs a 1000 Hz tracker over loopback for 10 s while a
// game draws 20 frames a second and never rests. A delay runs from the server's send to
// the listener. The baseline is the delay to a frame listener.
func BenchmarkTrackerAgainstSlowGame(b *testing.B) {
	for _, mode := range []string{"udp", "tcp"} {
		b.Run(mode, func(b *testing.B) {
			var onBus, inFrame []time.Duration
			for b.Loop() {
				onBus, inFrame = trackAgainstSlowGame(b, modes[mode])
			}
			prompt, _ := slices.BinarySearch(onBus, time.Millisecond)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(onBus))/10, "samples/s")
			b.ReportMetric(100*float64(prompt)/float64(len(onBus)), "%-within-1ms")
			b.ReportMetric(onBus[len(onBus)*99/100].Seconds()*1e6, "p99-µs")
			b.ReportMetric(inFrame[len(inFrame)*99/100].Seconds()*1e6, "frame-p99-µs")
		})
	}
}

func trackAgainstSlowGame(b *testing.B, at string) (onBus, inFrame []time.Duration) {
	const length, frame = 10 * time.Second, 50 * time.Millisecond
	server, bus := serve(b, vrpn.ServerOptions{Devices: []string{"Wand"}}), message.New(message.Options{})
	up, down := channel(bus, device.Connected), channel(bus, device.Disconnected)
	timeInto := func(delays *[]time.Duration) func(message.Message[device.Pose]) {
		*delays = make([]time.Duration, 0, 11000)
		return func(m message.Message[device.Pose]) {
			if m.Payload.Sensor != len(*delays) {
				b.Errorf("sample %d came in place of %d", m.Payload.Sensor, len(*delays))
			}
			*delays = append(*delays, time.Since(m.Payload.Time))
		}
	}
	device.Poses.Listen(bus, message.RealTime, timeInto(&onBus))
	device.Poses.InFrame(message.FrameOptions{}, timeInto(&inFrame)).Attach(bus)
	must(vrpn.Open(device.NewManager(bus, device.Options{}), vrpn.Options{}, "Wand"+at+server.Address()))
	next(b, up)

	sent := 0
	if err := server.Simulate("Wand", 1000, func(seconds float64) device.Sample {
		if seconds > length.Seconds() {
			return device.Sample{Kind: device.KindAnalog} // not counted
		}
		sent++
		return device.Sample{Index: sent - 1, Time: time.Now()}
	}); err != nil {
		b.Fatal(err)
	}
	start := time.Now()
	for end := frame; end <= length+frame; end += frame {
		bus.DeliverFrame()
		for time.Since(start) < end { // drawing
		}
	}
	server.Close()
	next(b, down)
	bus.Close()
	if len(onBus) != sent || len(inFrame) != sent {
		b.Fatalf("of %d samples, %d reached the bus listener and %d the frame", sent, len(onBus), len(inFrame))
	}
	slices.Sort(onBus)
	slices.Sort(inFrame)
	return onBus, inFrame
}
