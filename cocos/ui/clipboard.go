package ui

import (
	"errors"
	"log/slog"

	"github.com/gocos/gocos/cocos/input"
	system "github.com/gocos/gocos/cocos/ui/internal/clipboard"
)

// clipboard is the system's for a game in a window, and else the game's own, so that a test leaves
// the developer's alone. A paste arrives as typing, which a recording keeps.
type clipboard struct {
	own      string
	inWindow bool
	// These are the outcomes that the system owes, which may take a while: another program answers.
	written chan struct{}
	reading chan pasted
	logger  *slog.Logger
}

type pasted struct {
	text string
	err  error
}

func (c *clipboard) write(text string) {
	c.own = text
	if !c.inWindow {
		return
	}
	earlier, written, logger := c.written, make(chan struct{}), c.logger
	c.written = written
	go func() {
		defer close(written)
		if earlier != nil {
			<-earlier
		}
		if err := system.Write(text); err != nil && !errors.Is(err, errors.ErrUnsupported) {
			logger.Warn("cannot copy to the system's clipboard", "error", err)
		}
	}()
}

func (c *clipboard) paste(in *input.State) {
	switch {
	case !c.inWindow:
		sendTyping(in, c.own)
	case !pagePastes:
		written, reading := c.written, make(chan pasted, 1)
		c.reading = reading
		go func() {
			if written != nil {
				<-written
			}
			text, err := system.Read(2 * maxFieldBytes)
			reading <- pasted{text, err}
		}()
	}
}

// poll is called in each tick that a field is edited in a window.
func (c *clipboard) poll(in *input.State) {
	c.inWindow = true
	select {
	case p := <-c.reading:
		if errors.Is(p.err, errors.ErrUnsupported) {
			p.text = c.own
		} else if p.err != nil {
			c.logger.Warn("cannot paste from the system's clipboard", "error", p.err)
		}
		sendTyping(in, p.text)
	default:
	}
}

// forgetPaste keeps a late answer from going into another field.
func (c *clipboard) forgetPaste() { c.reading = nil }
