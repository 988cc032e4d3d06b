package message_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/gocos/gocos/cocos/message"
)

func TestEightSendersWhileListenersChange(t *testing.T) {
	const senders, each = 8, 5000
	type step struct{ sender, n int }
	topics := [2]message.Topic[step]{message.NewTopic[step](message.Game, 20), message.NewTopic[step](message.Game+1, 20)}
	both := message.Categories(message.Game, message.Game+1)
	b := newBus(t, message.Options{Capacity: 256, FrameCapacity: 64})

	var next [senders]int
	b.Listen(both, message.Normal, func(m message.Any) {
		s, _ := topics[m.Type.Category()-message.Game].Payload(m)
		if s.n != next[s.sender] {
			t.Errorf("sender %d: got message %d, want %d", s.sender, s.n, next[s.sender])
		}
		next[s.sender] = s.n + 1
	})
	var heard, framed int
	locked := b.Listen(both, message.High, func(message.Any) { heard++ })
	frame := message.InFrame(both, message.FrameOptions{}, func(message.Any) { framed++ })
	frame.Attach(b)

	var posting, meddling sync.WaitGroup
	done := make(chan struct{})
	meddle := func(seed uint64, f func(message.Priority)) {
		meddling.Go(func() {
			for random := rand.New(rand.NewPCG(seed, 0)); ; runtime.Gosched() {
				select {
				case <-done:
					return
				default:
					f(message.RealTime + message.Priority(random.IntN(6)))
				}
			}
		})
	}
	meddle(1, func(message.Priority) { b.DeliverFrame() })
	meddle(2, func(p message.Priority) {
		locked.SetPriority(p)
		frame.SetPriority(p)
		locked.Lock()
		before := heard
		runtime.Gosched()
		if heard != before {
			t.Error("a locked listener ran")
		}
		locked.Unlock()
	})
	meddle(3, func(p message.Priority) {
		calls := 0
		l := b.Listen(both, p, func(message.Any) { calls++ })
		f := topics[0].InFrame(message.FrameOptions{Priority: p}, func(message.Message[step]) {})
		f.Attach(b)
		runtime.Gosched()
		l.SetFilter(message.Types(topics[1].Type()))
		f.Detach()
		l.Cancel()
		l.Lock()
		calls = 0 // a race, if a call could still come
		l.Unlock()
	})
	for sender := range senders {
		posting.Go(func() {
			for n := range each {
				for errors.Is(topics[n%2].Post(b, step{sender, n}), message.ErrFull) {
					runtime.Gosched()
				}
			}
		})
	}
	posting.Wait()
	close(done)
	meddling.Wait()
	b.Close()

	for sender, n := range next {
		if n != each {
			t.Errorf("sender %d: %d messages arrived, want %d", sender, n, each)
		}
	}
	if total := heard + locked.Missed(); total != senders*each {
		t.Errorf("the locked listener heard or missed %d, want %d", total, senders*each)
	}
	if total := framed + frame.Missed(); total != senders*each {
		t.Errorf("the frame listener heard or missed %d, want %d", total, senders*each)
	}
}
