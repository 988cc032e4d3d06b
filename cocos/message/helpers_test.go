package message_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message"
)

// browserEvents is a goroutine of the WebAssembly runtime's own.
var browserEvents = goleak.IgnoreAnyFunction("runtime.handleEvent")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, browserEvents) }

var (
	numbers = message.NewTopic[int](message.Game, 1)
	words   = message.NewTopic[string](message.UI, 0x1000)
)

func newBus(tb testing.TB, options message.Options) *message.Bus {
	if options.OnPanic == nil {
		options.OnPanic = func(p message.Panic) { tb.Errorf("a listener panicked: %v\n%s", p.Value, p.Stack) }
	}
	b := message.New(options)
	tb.Cleanup(b.Close)
	return b
}

func manualBus(tb testing.TB) *message.Bus { return newBus(tb, message.Options{Manual: true}) }

// inBothModes runs a test on a manual bus and on one with a goroutine.
func inBothModes(t *testing.T, test func(*testing.T, *message.Bus)) {
	for _, manual := range []bool{true, false} {
		t.Run(fmt.Sprint("manual=", manual), func(t *testing.T) { test(t, newBus(t, message.Options{Manual: manual})) })
	}
}

func post[T any](tb testing.TB, b *message.Bus, topic message.Topic[T], payloads ...T) {
	tb.Helper()
	for _, p := range payloads {
		if err := topic.Post(b, p); err != nil {
			tb.Errorf("Post(%v): %v", p, err)
		}
	}
}

// journal notes calls.
type journal struct {
	mu      sync.Mutex
	entries []string
}

func (j *journal) note(format string, args ...any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries = append(j.entries, fmt.Sprintf(format, args...))
}

// as returns a listener that notes its name, each payload, and what it missed.
func (j *journal) as(name string) func(message.Message[int]) {
	return func(m message.Message[int]) {
		if m.Missed > 0 {
			j.note("%s-missed-%d", name, m.Missed)
		}
		j.note("%s%d", name, m.Payload)
	}
}

func (j *journal) any(m message.Any) {
	if n, ok := numbers.Payload(m); ok {
		j.note("%d", n)
	} else if word, ok := words.Payload(m); ok {
		j.note("%s", word)
	} else {
		j.note("%v", m.Type)
	}
}

// expect checks the notes since the last check.
func (j *journal) expect(t *testing.T, want string) {
	t.Helper()
	j.mu.Lock()
	defer j.mu.Unlock()
	if got := strings.Join(j.entries, " "); got != want {
		t.Errorf("calls = %q, want %q", got, want)
	}
	j.entries = nil
}

func inFrame(b *message.Bus, options message.FrameOptions, listen func(message.Message[int])) *message.FrameListener {
	l := numbers.InFrame(options, listen)
	l.Attach(b)
	return l
}

func tick(b *message.Bus) {
	b.Flush()
	b.DeliverFrame()
}
