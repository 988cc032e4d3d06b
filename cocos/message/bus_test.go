package message_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos/message"
)

func TestTypesSitAtMultiplesOfTheirCategory(t *testing.T) {
	for _, c := range []struct {
		category message.Category
		number   int
		want     message.Type
		text     string
	}{
		{message.Input, 0, 0, "Input/0"},
		{message.Physics, 7, 0x600007, "Physics/7"},
		{message.LastCategory, 0x1FFFFF, 0x7FFFFFFF, "Game+1019/2097151"},
	} {
		got := c.category.Type(c.number)
		if got != c.want || got.Category() != c.category || got.String() != c.text {
			t.Errorf("type = %#x %q, want %#x %q", uint32(got), got, uint32(c.want), c.text)
		}
	}
}

func TestListenersRunByPriorityUntilOneConsumes(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		inFrame(b, message.FrameOptions{Priority: message.RealTime}, j.as("frame"))
		numbers.Listen(b, message.Idle, j.as("idle"))
		numbers.Listen(b, message.Normal, func(m message.Message[int]) {
			j.as("normal")(m)
			if m.Payload == 2 {
				m.Consume()
			}
		})
		numbers.Listen(b, message.BelowNormal, j.as("below"))
		numbers.Listen(b, message.High, j.as("high"))
		numbers.Listen(b, message.Normal, j.as("second"))
		numbers.Listen(b, message.RealTime, j.as("real"))
		numbers.Listen(b, message.AboveNormal, j.as("above"))
		post(t, b, numbers, 1, 2)
		tick(b)
		j.expect(t, "real1 high1 above1 normal1 second1 below1 idle1 real2 high2 above2 normal2 frame1")
	})
}

func TestFilterMatchesCategoriesAndTypesInOrderOfPosting(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		b.Listen(message.Filter{Categories: []message.Category{message.UI}, Types: []message.Type{numbers.Type()}}, message.Normal, j.any)
		post(t, b, numbers, 1)
		post(t, b, words, "a")
		post(t, b, message.NewTopic[int](message.Game, 2), 9)
		post(t, b, message.NewTopic[int](message.UI, 0x1001), 9)
		post(t, b, numbers, 2)
		b.Flush()
		j.expect(t, "1 a UI/4097 2")
	})
}

func TestChangesTakeEffectFromTheNextMessage(t *testing.T) {
	b := manualBus(t)
	var j journal
	var l *message.Listener
	l = b.Listen(message.Categories(message.Game), message.High, func(m message.Any) {
		j.any(m)
		l.SetPriority(message.Idle)
		l.SetFilter(message.Categories(message.UI))
	})
	b.Listen(message.Categories(message.Game), message.Normal, func(message.Any) { j.note("other") })
	post(t, b, numbers, 1, 2)
	post(t, b, words, "a")
	b.Flush()
	j.expect(t, "1 other other a")

	l.SetFilter(message.Categories(message.Game))
	post(t, b, numbers, 3)
	b.Flush()
	j.expect(t, "other 3")
}

func TestListenersComeAndGoDuringAMessage(t *testing.T) {
	b := manualBus(t)
	var j journal
	var first, second *message.Listener
	first = numbers.Listen(b, message.High, func(message.Message[int]) {
		first.Cancel()
		second.Cancel()
		second.Cancel()
		numbers.Listen(b, message.Idle, j.as("new"))
		post(t, b, numbers, 3)
	})
	second = numbers.Listen(b, message.Normal, j.as("cancelled"))
	numbers.Listen(b, message.Normal, j.as("old"))
	post(t, b, numbers, 1, 2)
	b.Flush()
	j.expect(t, "old1 old2 old3 new3")
}

func TestLockedListenerIsSkippedAndTold(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		l := numbers.Listen(b, message.High, j.as("a"))
		numbers.Listen(b, message.Normal, j.as("b"))
		l.Lock()
		post(t, b, numbers, 1, 2)
		b.Flush()
		l.Unlock()
		post(t, b, numbers, 3, 4)
		b.Flush()
		j.expect(t, "b1 b2 a-missed-2 a3 b3 a4 b4")
		if l.Missed() != 2 {
			t.Errorf("Missed = %d, want 2", l.Missed())
		}
	})
}

func TestFullBusRefusesAndLosesNothingItTook(t *testing.T) {
	b := newBus(t, message.Options{Capacity: 2})
	var j journal
	entered, release := make(chan bool, 8), make(chan bool)
	numbers.Listen(b, message.Normal, func(m message.Message[int]) {
		entered <- true
		<-release
		j.as("")(m)
	})
	post(t, b, numbers, 1)
	<-entered
	post(t, b, numbers, 2, 3)
	if err := numbers.Post(b, 4); !errors.Is(err, message.ErrFull) {
		t.Errorf("Post = %v, want ErrFull", err)
	}
	b.DeliverFrame() // must not wait for the stuck listener
	close(release)
	b.Flush()
	post(t, b, numbers, 5)
	b.Flush()
	j.expect(t, "1 2 3 5")
}

func TestPanicIsReportedAndTheBusGoesOn(t *testing.T) {
	var j journal
	b := newBus(t, message.Options{OnPanic: func(p message.Panic) {
		j.note("%v:%v:%v", p.Type, p.Value, strings.Contains(p.Stack, "bus_test.go"))
	}})
	fail := func(m message.Message[int]) { panic(m.Payload) }
	numbers.Listen(b, message.High, fail)
	numbers.Listen(b, message.Normal, j.as("a"))
	inFrame(b, message.FrameOptions{}, fail)
	post(t, b, numbers, 1, 2)
	tick(b)
	j.expect(t, "Game/1:1:true a1 Game/1:2:true a2 Game/1:1:true Game/1:2:true")
}

func TestListenerThatEndsTheGoroutineClosesTheBus(t *testing.T) {
	b := newBus(t, message.Options{})
	numbers.Listen(b, message.Normal, func(message.Message[int]) { runtime.Goexit() })
	post(t, b, numbers, 1)
	b.Flush()
	if err := numbers.Post(b, 2); !errors.Is(err, message.ErrClosed) {
		t.Errorf("Post = %v, want ErrClosed", err)
	}
}

func TestCloseDeliversWhatCameBefore(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		var j journal
		numbers.Listen(b, message.Normal, j.as("bus"))
		inFrame(b, message.FrameOptions{}, j.as("frame"))
		b.OnClose(func() { post(t, b, numbers, 3) })
		b.OnClose(func() { post(t, b, numbers, 2) })
		b.OnClose(func() { j.note("cancelled") }).Cancel()
		post(t, b, numbers, 1)
		b.Close()
		b.OnClose(func() { j.note("late") })
		j.expect(t, "bus1 bus2 bus3 frame1 frame2 frame3 late")
		if err := numbers.Post(b, 4); !errors.Is(err, message.ErrClosed) {
			t.Errorf("Post = %v, want ErrClosed", err)
		}
	})
}

func TestFlushEndsThoughAListenerPostsForEver(t *testing.T) {
	inBothModes(t, func(t *testing.T, b *message.Bus) {
		last := 0
		l := numbers.Listen(b, message.Normal, func(m message.Message[int]) {
			last = m.Payload
			_ = numbers.Post(b, last+1) // refused once the bus closes
		})
		post(t, b, numbers, 1)
		b.Flush()
		l.Cancel()
		l.Lock()
		defer l.Unlock()
		if last < 100 {
			t.Errorf("Flush followed %d answers, want 100", last)
		}
	})
}

func TestMessagesAreStampedByTheGivenClock(t *testing.T) {
	now := time.Unix(5, 0)
	b := newBus(t, message.Options{Manual: true, Now: func() time.Time { return now }})
	var j journal
	inFrame(b, message.FrameOptions{}, func(m message.Message[int]) { j.note("%d", m.Time.Unix()) })
	post(t, b, numbers, 1)
	now = time.Unix(6, 0)
	b.DeliverFrame()
	j.expect(t, "5")
}

func TestMessagesAreStampedByTheSystemClockByDefault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := manualBus(t)
		var stamp time.Time
		inFrame(b, message.FrameOptions{}, func(m message.Message[int]) { stamp = m.Time })
		for _, pause := range []time.Duration{0, 3 * time.Millisecond, time.Hour, time.Nanosecond} {
			time.Sleep(pause)
			post(t, b, numbers, 1)
			b.DeliverFrame()
			if !stamp.Equal(time.Now()) {
				t.Errorf("stamp = %v, want %v", stamp, time.Now())
			}
		}
	})
}

func TestKeptMessageCannotConsumeAnother(t *testing.T) {
	b := manualBus(t)
	var j journal
	var kept []message.Message[int]
	numbers.Listen(b, message.High, func(m message.Message[int]) {
		for _, old := range kept {
			old.Consume()
		}
		kept = append(kept, m)
	})
	numbers.Listen(b, message.Normal, j.as(""))
	for n := range 4 {
		post(t, b, numbers, n)
		b.Flush()
	}
	j.expect(t, "0 1 2 3")
}

func TestMistakesPanicWithTheFix(t *testing.T) {
	b := manualBus(t)
	var kept message.Any
	b.Listen(message.Types(numbers.Type()), message.Normal, func(m message.Any) { kept = m })
	typed := numbers.Listen(b, message.Normal, func(message.Message[int]) {})
	post(t, b, numbers, 1)
	b.Flush()
	clash := message.NewTopic[string](message.Game, 1)
	for _, c := range []struct {
		want    string
		mistake func()
	}{
		{"already carries int, so it cannot carry string", func() { post(t, b, clash, "") }},
		{"another number", func() { clash.Listen(b, message.Normal, func(message.Message[string]) {}) }},
		{"message.NewTopic", func() { post(t, b, message.Topic[int]{}, 1) }},
		{"use 0 to 0x1fffff", func() { message.Game.Type(0x200000) }},
		{"LastCategory", func() { message.NewTopic[int](1024, 0) }},
		{"no priority", func() { typed.SetPriority(9) }},
		{"Bus.Listen", func() { typed.SetFilter(message.Filter{}) }},
		{"is nil", func() { numbers.InFrame(message.FrameOptions{}, nil) }},
		{"keep the payload", func() { numbers.Payload(kept) }},
		{"negative", func() { message.New(message.Options{Capacity: -1}) }},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, c.want) {
					t.Errorf("panic = %q, want it to hold %q", got, c.want)
				}
			}()
			c.mistake()
		}()
	}
}
