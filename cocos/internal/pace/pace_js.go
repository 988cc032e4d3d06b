package pace

import (
	"syscall/js"
	"time"
)

const longestTurn = 4 * time.Millisecond

// There is one thread, so there is one of these: many short jobs in a row stall a frame as
// much as a long one does.
var rested time.Time

// New returns a function for a goroutine to call often as it works. It lets the page run
// after each few milliseconds.
func New() func() {
	return func() {
		if time.Since(rested) > longestTurn {
			rest()
			rested = time.Now()
		}
	}
}

// rest waits for a message, which unlike a timer can come only by way of the page's event
// loop, and is not slowed in a hidden tab.
func rest() {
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
