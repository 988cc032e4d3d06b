//go:build !js

package desktop

import (
	"os"
	"os/signal"
	"syscall"
)

// OnEndRequest calls end, on another goroutine, when the system asks the process to end: by
// SIGINT, SIGTERM or SIGHUP, or because the player logs off. The process exits once that returns
// false, or has returned for a second Ctrl+C. Call stop when the game has ended.
func OnEndRequest(end func() (willEnd bool)) (stop func()) {
	signals := make(chan os.Signal, 2)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as SIGHUP is under nohup
			signal.Notify(signals, s)
		}
	}
	ended := make(chan struct{})
	go endOnSignal(signals, ended, end)
	stopWatching := watchLogOff(func() {
		// The system ends the process as soon as this returns.
		if end() {
			<-ended
		}
	})
	return func() {
		signal.Stop(signals)
		close(ended)
		stopWatching()
	}
}

// endOnSignal lets only Ctrl+C insist, since a closing terminal or session sends two signals.
func endOnSignal(signals <-chan os.Signal, ended <-chan struct{}, end func() bool) {
	for first := true; ; first = false {
		select {
		case <-ended:
			return
		case s := <-signals:
			if !end() || (!first && s == os.Interrupt) {
				os.Exit(1)
			}
		}
	}
}
