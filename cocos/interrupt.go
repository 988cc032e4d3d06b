//go:build !js

package cocos

import (
	"os"
	"os/signal"
	"syscall"
)

// endOnInterrupt makes Ctrl+C end the game in good order, so that it writes its saves and
// its recording. A second one kills it, as a game that hangs needs.
func endOnInterrupt(d *Director) {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt, syscall.SIGTERM)
	go func() {
		select {
		case <-interrupt:
			signal.Stop(interrupt)
			d.visit()
			defer d.leave()
			d.End()
		case <-d.Assets().Done():
			signal.Stop(interrupt)
		}
	}()
}
