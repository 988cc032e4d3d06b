package pace

import (
	"syscall/js"
	"time"
)

const longestTurn = 4 * time.Millisecond

// There is one thread, so there is one of these: many short jobs in a row stall a frame as
// much as a long one does.
var yieldedAt time.Time

// Yield is for a goroutine to call often during long work. It lets the page run after each few
// milliseconds.
func Yield() {
	if time.Since(yieldedAt) > longestTurn {
		awaitEventLoop()
		yieldedAt = time.Now()
	}
}

// awaitEventLoop waits for a message, which unlike a timer can come only by way of the page's event
// loop, and is not slowed in a hidden tab.
func awaitEventLoop() {
	arrived := make(chan struct{})
	onMessage := js.FuncOf(func(js.Value, []js.Value) any {
		close(arrived)
		return nil
	})
	defer onMessage.Release()
	channel := js.Global().Get("MessageChannel").New()
	port := channel.Get("port1")
	defer port.Call("close")
	port.Set("onmessage", onMessage)
	channel.Get("port2").Call("postMessage", nil)
	<-arrived
}
