package message_test

import (
	"runtime"
	"testing"
	"weak"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestFrameListenersRunAtTheNextTickByPriority(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		message.InFrame(message.Categories(message.Game, message.UI), message.FrameOptions{}, j.any).Attach(b)
		inFrame(b, message.FrameOptions{Priority: message.High}, func(m message.Message[int]) {
			if m.Payload == 2 {
				m.Consume()
				post(t, b, words, "answer")
				b.DeliverFrame()
			}
		})
		post(t, b, numbers, 1)
		post(t, b, words, "a")
		post(t, b, numbers, 2, 3)
		b.Flush()
		j.expect(t, "")
		b.DeliverFrame()
		j.expect(t, "1 a 3")
		b.DeliverFrame()
		j.expect(t, "answer")
	})
}

func TestFrameFilterChangesFromTheNextMessage(t *testing.T) {
	b := manualBus(t)
	var j journal
	var l *message.FrameListener
	l = message.InFrame(message.Categories(message.Game), message.FrameOptions{}, func(m message.Any) {
		j.any(m)
		l.SetFilter(message.Categories(message.UI))
	})
	l.Attach(b)
	post(t, b, numbers, 1, 2)
	post(t, b, words, "a")
	b.DeliverFrame()
	j.expect(t, "1 a")
}

func TestFrameThatFellBehindIsToldAndKeepsRareTypes(t *testing.T) {
	b := newBus(t, message.Options{FrameCapacity: 3})
	var j journal
	inFrame(b, message.FrameOptions{}, j.as("all"))
	inFrame(b, message.FrameOptions{Latest: true}, j.as("latest"))
	message.InFrame(message.Categories(message.UI), message.FrameOptions{}, j.any).Attach(b)
	post(t, b, words, "press")
	post(t, b, numbers, 1, 2, 3)
	inFrame(b, message.FrameOptions{}, j.as("late"))
	post(t, b, numbers, 4, 5, 6, 7)
	tick(b)
	j.expect(t, "press all-missed-4 all5 late-missed-1 late5 all6 late6 all7 latest7 late7")
	post(t, b, numbers, 8)
	tick(b)
	j.expect(t, "all8 latest8 late8")
}

func TestLatestIsKeptForEachKey(t *testing.T) {
	b := manualBus(t)
	var j journal
	inFrame(b, message.FrameOptions{Latest: true}, j.as(""))
	post(t, b, numbers.KeyedBy(func(n int) uint64 { return uint64(n / 10) }), 10, 20, 21, 11, 30, 12)
	b.DeliverFrame()
	j.expect(t, "21 30 12")
}

func TestDormantListenerHearsAndMissesNothing(t *testing.T) {
	b, other := manualBus(t), manualBus(t)
	var j journal
	l := numbers.InFrame(message.FrameOptions{}, j.as("a"))
	l.SetPriority(message.High)
	inFrame(b, message.FrameOptions{}, j.as("b"))
	post(t, b, numbers, 1)
	l.Attach(b)
	l.Attach(b)
	post(t, b, numbers, 2)
	b.DeliverFrame()
	l.Detach()
	post(t, b, numbers, 3)
	l.Attach(other)
	post(t, other, numbers, 4)
	b.DeliverFrame()
	other.DeliverFrame()
	l.Cancel()
	l.Attach(b)
	post(t, b, numbers, 5)
	b.DeliverFrame()
	j.expect(t, "b1 a2 b2 b3 a4 b5")
}

func TestBusDoesNotKeepADormantListenersOwner(t *testing.T) {
	b := manualBus(t)
	owner := func() weak.Pointer[[64]int] {
		data := new([64]int)
		l := inFrame(b, message.FrameOptions{}, func(m message.Message[int]) { data[0] = m.Payload })
		post(t, b, numbers, 1)
		b.DeliverFrame()
		post(t, b, numbers, 2)
		l.Detach()
		return weak.Make(data)
	}()
	runtime.GC()
	if owner.Value() != nil {
		t.Error("the owner is still reachable")
	}
}

func TestDeliverGoesStraightToTheFrameAndCopiesToTheBus(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var frame, bus journal
		numbers.Listen(b, message.Normal, bus.as(""))
		inFrame(b, message.FrameOptions{Latest: true}, func(m message.Message[int]) {
			frame.as("")(m)
			if m.Payload == 2 {
				m.Consume()
			}
		})
		for _, n := range []int{1, 2} {
			if consumed, err := numbers.Deliver(b, n); consumed != (n == 2) || err != nil {
				t.Errorf("Deliver(%d) = %v, %v", n, consumed, err)
			}
		}
		frame.expect(t, "1 2")
		tick(b)
		frame.expect(t, "")
		bus.expect(t, "1 2")
	})
}

func TestDeliverMayNest(t *testing.T) {
	b := manualBus(t)
	var j journal
	var first *message.FrameListener
	first = inFrame(b, message.FrameOptions{}, func(message.Message[int]) {
		first.Cancel()
		_, _ = numbers.Deliver(b, 2)
	})
	inFrame(b, message.FrameOptions{}, j.as("a"))
	inFrame(b, message.FrameOptions{}, j.as("b"))
	_, _ = numbers.Deliver(b, 1)
	j.expect(t, "a2 b2 a1 b1")
}

func TestFrameListenerMayCloseTheBus(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		message.Quit.InFrame(message.FrameOptions{}, func(m message.Message[message.Moment]) { j.note("quit%d", m.Payload.Tick) }).Attach(b)
		inFrame(b, message.FrameOptions{}, func(message.Message[int]) {
			post(t, b, message.Quit, message.Moment{Tick: 7})
			b.Close()
		})
		post(t, b, numbers, 1)
		tick(b)
		j.expect(t, "quit7")
	})
}

func TestNoGoroutineStartsUntilABusListenerWantsAMessage(t *testing.T) {
	b := newBus(t, message.Options{})
	var j journal
	words.Listen(b, message.Normal, func(message.Message[string]) {})
	inFrame(b, message.FrameOptions{}, j.as(""))
	post(t, b, numbers, 1)
	_, _ = numbers.Deliver(b, 2)
	b.DeliverFrame()
	j.expect(t, "2 1")
	goleak.VerifyNone(t, browserEvents)
}

func TestSteadyTrafficAllocatesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		type wide struct{ id, A, B, C uint64 }
		topic := message.NewTopic[wide](message.Game, 9).KeyedBy(func(w wide) uint64 { return w.id })
		var onBus, inFrame int
		topic.Listen(b, message.Normal, func(message.Message[wide]) { onBus++ })
		b.Listen(message.Categories(message.Game), message.Idle, func(m message.Any) { topic.Payload(m) })
		l := topic.InFrame(message.FrameOptions{Latest: true}, func(message.Message[wide]) { inFrame++ })
		testenv.NoAllocs(t, "a tick", func() {
			l.Attach(b)
			for id := range uint64(20) {
				_ = topic.Post(b, wide{id: id % 10})
				_ = numbers.Post(b, 1000)
			}
			_, _ = topic.Deliver(b, wide{})
			tick(b)
			l.Detach()
		})
		if onBus == 0 || onBus*11 != inFrame*21 {
			t.Errorf("%d calls on the bus and %d in the frame, want 21 to 11", onBus, inFrame)
		}
	})
}
