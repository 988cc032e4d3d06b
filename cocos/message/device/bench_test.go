//go:build unix

package device_test

import (
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
)

// BenchmarkDeviceAgainstSlowGame polls a tracker at 1000 Hz for 10 s while a game
// draws 20 frames a second and never rests. The baseline is how long the same samples
// take to reach a frame listener.
func BenchmarkDeviceAgainstSlowGame(b *testing.B) {
	const length, frame = 10 * time.Second, 50 * time.Millisecond
	var onBus, inFrame []time.Duration
	for b.Loop() {
		bus := message.New(message.Options{})
		m := device.NewManager(bus, device.Options{})
		timeInto := func(delays *[]time.Duration) func(message.Message[device.Pose]) {
			*delays = make([]time.Duration, 0, 11000)
			return func(m message.Message[device.Pose]) {
				if got := int(m.Payload.Position.X); got != len(*delays) {
					b.Errorf("sample %d came in place of %d", got, len(*delays))
				}
				*delays = append(*delays, time.Since(m.Payload.Time))
			}
		}
		device.Poses.Listen(bus, message.RealTime, timeInto(&onBus))
		device.Poses.InFrame(message.FrameOptions{}, timeInto(&inFrame)).Attach(bus)
		tracker, sent := m.Add("Tracker"), 0
		poll(b, m, func(now time.Time) error {
			err := tracker.Send(device.Sample{Time: now, Vector: device.Vec3{X: float64(sent)}})
			if err == nil {
				sent++
			}
			return err
		}, tracker)
		start := time.Now()
		for end := frame; end <= length; end += frame {
			bus.DeliverFrame()
			for time.Since(start) < end { // drawing
			}
		}
		bus.Close()
		if len(onBus) != sent || len(inFrame) != sent || tracker.Status().Refused > 0 {
			b.Fatalf("of %d samples, %d reached the bus listener and %d the frame; %d were refused",
				sent, len(onBus), len(inFrame), tracker.Status().Refused)
		}
	}
	slices.Sort(onBus)
	slices.Sort(inFrame)
	prompt, _ := slices.BinarySearch(onBus, time.Millisecond)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(onBus))/length.Seconds(), "samples/s")
	b.ReportMetric(100*float64(prompt)/float64(len(onBus)), "%-within-1ms")
	b.ReportMetric(onBus[len(onBus)*99/100].Seconds()*1e6, "p99-µs")
	b.ReportMetric(inFrame[len(inFrame)*99/100].Seconds()*1e6, "frame-p99-µs")
}

// BenchmarkIdle measures the processor time of a bus whose goroutine has started and
// has nothing to do, beside that of the process with no bus.
func BenchmarkIdle(b *testing.B) {
	compareLoad(b, func() func() { return func() {} }, func() func() {
		r := newRig(b, message.Options{})
		r.Add("Still").Connect()
		r.Bus().Flush()
		return r.Bus().Close
	})
}

// BenchmarkQuietPolling measures the processor time of polling a device that has
// nothing to say at 1000 Hz, beside that of a bare 1 ms ticker.
func BenchmarkQuietPolling(b *testing.B) {
	var ticks, polls atomic.Int64
	ratio := compareLoad(b, func() func() {
		ticker, done := time.NewTicker(time.Millisecond), make(chan bool)
		var stop atomic.Bool
		go func() {
			for ; !stop.Load(); ticks.Add(1) {
				<-ticker.C
			}
			close(done)
		}()
		return func() { stop.Store(true); <-done; ticker.Stop() }
	}, func() func() {
		r := newRig(b, message.Options{})
		poll(b, r.Manager, func(time.Time) error { polls.Add(1); return nil }, r.Add("Quiet"))
		return r.Bus().Close
	})
	b.ReportMetric(ratio, "x-ticker")
	b.ReportMetric(float64(polls.Load())/float64(ticks.Load()), "polls/tick")
}

// compareLoad runs each in turn for a few spells, and returns the ratio of their
// processor times. Each function starts its work and returns what stops it.
func compareLoad(b *testing.B, baseline, subject func() (stop func())) float64 {
	const spell = 500 * time.Millisecond
	var used [2]time.Duration
	var elapsed time.Duration
	for b.Loop() {
		for range 4 {
			for i, start := range []func() func(){baseline, subject} {
				stop, before := start(), processorTime(b)
				time.Sleep(spell)
				used[i] += processorTime(b) - before
				stop()
			}
			elapsed += spell
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*used[0].Seconds()/elapsed.Seconds(), "baseline-%core")
	b.ReportMetric(100*used[1].Seconds()/elapsed.Seconds(), "%core")
	return used[1].Seconds() / used[0].Seconds()
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
