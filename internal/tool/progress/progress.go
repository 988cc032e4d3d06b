// Package progress shows that long work is going on.
package progress

import (
	"fmt"
	"io"
	"time"
)

const interval = 10 * time.Second

// While prints what is being done, and then a line now and then until work returns. It
// prints whole lines, which suit a log as well as a terminal.
func While(out io.Writer, doing string, work func() error) error {
	fmt.Fprintf(out, "%s...\n", doing)
	began, done := time.Now(), make(chan error, 1)
	go func() { done <- work() }()
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-ticker.C:
			fmt.Fprintf(out, "  still working after %v; the first time is the slowest\n", time.Since(began).Round(time.Second))
		}
	}
}
