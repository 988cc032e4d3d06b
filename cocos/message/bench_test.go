package message_test

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message"
)

type small [3]float64

var smalls = message.NewTopic[small](message.Game, 30)

// BenchmarkThroughput sends small messages from one goroutine to one listener. The
// baselines are buffered channels of the bus's capacity: one bare, and one whose
// messages are stamped with the time as the bus's are.
func BenchmarkThroughput(b *testing.B) {
	bus := newBus(b, message.Options{})
	heard := 0
	smalls.Listen(bus, message.Normal, func(message.Message[small]) { heard++ })
	// A first burst starts the goroutine and grows the queues.
	for range 50000 {
		_ = smalls.Post(bus, small{})
	}
	bus.Flush()
	heard = 0
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N {
		for errors.Is(smalls.Post(bus, small{}), message.ErrFull) {
			runtime.Gosched()
		}
	}
	bus.Flush()
	b.StopTimer()
	if heard != b.N {
		b.Fatalf("heard %d of %d", heard, b.N)
	}

	type stamped struct {
		Time    time.Time
		Payload small
	}
	rate := float64(b.N) / b.Elapsed().Seconds()
	bare := channelRate(b.N, func() small { return small{} })
	b.ReportMetric(rate/1e6, "M-msg/s")
	b.ReportMetric(bare/1e6, "chan-M-msg/s")
	b.ReportMetric(channelRate(b.N, func() stamped { return stamped{Time: time.Now()} })/1e6, "stamped-chan-M-msg/s")
	b.ReportMetric(rate/bare, "x-chan")
}

func channelRate[T any](n int, next func() T) float64 {
	channel, done := make(chan T, 16384), make(chan bool)
	go func() {
		for range n {
			<-channel
		}
		close(done)
	}()
	start := time.Now()
	for range n {
		channel <- next()
	}
	<-done
	return float64(n) / time.Since(start).Seconds()
}

// BenchmarkUnheard measures what a game that has no listeners pays for the bus.
func BenchmarkUnheard(b *testing.B) {
	bus := newBus(b, message.Options{})
	b.Run("Deliver", func(b *testing.B) {
		for b.Loop() {
			_, _ = smalls.Deliver(bus, small{})
		}
	})
	b.Run("DeliverFrame", func(b *testing.B) {
		for b.Loop() {
			bus.DeliverFrame()
		}
	})
}
