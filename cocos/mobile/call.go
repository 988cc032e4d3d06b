package mobile

import (
	"context"
	"fmt"

	"github.com/gocos/gocos/cocos/internal/must"
)

// call is one that awaits its reply.
type call struct {
	ctx      context.Context
	method   string
	done     func(result string, err error)
	stopWait func() bool
}

// Call asks native code to run a method of its own, such as "deviceName". done runs once,
// on the game goroutine, after Call has returned and the reply has come, unless ctx is
// cancelled first. A reply that comes in the background waits for the foreground. Call
// panics before Start.
func (h *Host) Call(ctx context.Context, method, argument string, done func(result string, err error)) {
	must.Have("mobile: Call", ctx != nil, "context")
	must.Have("mobile: Call", done != nil, "function")
	if h.Director() == nil {
		panic("mobile: Call: the game has not started; call from OnLaunch or later")
	}
	if ctx.Err() != nil {
		return
	}
	h.mu.Lock()
	if h.calls == nil {
		h.calls = map[int64]call{}
	}
	h.lastTicket++
	ticket, platform := h.lastTicket, h.platform
	h.calls[ticket] = call{ctx, method, done, context.AfterFunc(ctx, func() { h.take(ticket) })}
	h.mu.Unlock()
	platform.Call(ticket, method, argument)
}

// Reply ends a call, with a result or, if failure is not empty, with that as its error.
// A ticket that has been answered or cancelled is ignored.
func (h *Host) Reply(ticket int64, result, failure string) {
	c, waiting := h.take(ticket)
	if !waiting {
		return
	}
	c.stopWait()
	var err error
	if failure != "" {
		result, err = "", fmt.Errorf("mobile: call %s: %s", c.method, failure)
	}
	h.Director().Scheduler().Post(func() {
		if c.ctx.Err() == nil {
			c.done(result, err)
		}
	})
}

func (h *Host) take(ticket int64) (c call, waiting bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	c, waiting = h.calls[ticket]
	delete(h.calls, ticket)
	return c, waiting
}
