//go:build unix && !darwin && !android

package clipboard

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"
)

// X has no store of text: the program that copied it hands it to each that asks, as the ICCCM lays down.

const patience = 2 * time.Second

// client is a connection to the X server, with a window to speak through.
type client struct {
	*xgb.Conn
	window                              xproto.Window
	clipboard, targets, utf8, increment xproto.Atom
}

// quieten stops the library from printing, as it does for a server that needs no authority.
var quieten = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

func connect() (*client, error) {
	quieten()
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, fmt.Errorf("connect to the X server: %w", err)
	}
	c := &client{Conn: conn}
	if err = c.prepare(); err != nil {
		conn.Close()
		return nil, fmt.Errorf("ask the X server: %w", err)
	}
	return c, nil
}

func (c *client) prepare() (err error) {
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &c.clipboard, "TARGETS": &c.targets, "UTF8_STRING": &c.utf8, "INCR": &c.increment} {
		reply, err := xproto.InternAtom(c.Conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	c.window, err = xproto.NewWindowId(c.Conn)
	if err != nil {
		return err
	}
	root := xproto.Setup(c.Conn).DefaultScreen(c.Conn).Root
	return xproto.CreateWindowChecked(c.Conn, 0, c.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

// Write puts a text on the clipboard. It is there until something else is copied or the program ends.
func Write(text string) error {
	c, err := connect()
	if err != nil {
		return err
	}
	if err = xproto.SetSelectionOwnerChecked(c.Conn, c.window, c.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		c.Close()
		return fmt.Errorf("take the clipboard: %w", err)
	}
	go c.serve([]byte(text))
	return nil
}

func (c *client) serve(text []byte) {
	defer c.Close()
	for {
		// An error is that of a window that asked and has gone.
		event, err := c.WaitForEvent()
		switch e := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(e, text)
		case xproto.SelectionClearEvent:
			return
		case nil:
			if err == nil {
				return
			}
		}
	}
}

func (c *client) answer(e xproto.SelectionRequestEvent, text []byte) {
	property := cmp.Or(e.Property, e.Target)
	switch e.Target {
	case c.targets:
		offered := make([]byte, 8)
		xgb.Put32(offered, uint32(c.targets))
		xgb.Put32(offered[4:], uint32(c.utf8))
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, e.Requestor, property, xproto.AtomAtom, 32, 2, offered)
	case c.utf8:
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, e.Requestor, property, c.utf8, 8, uint32(len(text)), text)
	default:
		property = xproto.AtomNone
	}
	notice := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: property}
	xproto.SendEvent(c.Conn, false, e.Requestor, xproto.EventMaskNoEvent, string(notice.Bytes()))
}

// Read returns about so many bytes, at most, of the text on the clipboard, or "" if it has none.
func Read(limit int) (string, error) {
	c, err := connect()
	if err != nil {
		return "", err
	}
	closeOnce := sync.OnceFunc(c.Close)
	defer closeOnce()
	defer time.AfterFunc(patience, closeOnce).Stop()
	text, err := c.request(c.utf8, limit)
	if text == nil && err == nil {
		text, err = c.request(xproto.AtomString, limit)
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text)
	}
	return string(text), err
}

var errNoAnswer = errors.New("the program that holds the clipboard does not answer")

// request returns the clipboard in one form, or nil if it has none such.
func (c *client) request(form xproto.Atom, limit int) (text []byte, err error) {
	xproto.ConvertSelection(c.Conn, c.window, c.clipboard, form, c.clipboard, xproto.TimeCurrentTime)
	inParts := false
	for {
		event, failure := c.WaitForEvent()
		switch e := event.(type) {
		case nil:
			return nil, errors.Join(errNoAnswer, failure)
		case xproto.SelectionNotifyEvent:
			if e.Property == xproto.AtomNone {
				return nil, nil
			}
		case xproto.PropertyNotifyEvent:
			if !inParts || e.State != xproto.PropertyNewValue {
				continue
			}
		default:
			continue
		}
		part, err := xproto.GetProperty(c.Conn, false, c.window, c.clipboard, xproto.GetPropertyTypeAny, 0, uint32(limit/4+1)).Reply()
		if err != nil || part == nil {
			return nil, errors.Join(errNoAnswer, err)
		}
		// Deleting it asks for the next part. All are taken, as an owner that is left halfway serves nobody else.
		xproto.DeleteProperty(c.Conn, c.window, c.clipboard)
		if part.Type == c.increment {
			inParts = true
			continue
		}
		text = append(text, part.Value[:min(len(part.Value), limit-len(text))]...)
		if !inParts || len(part.Value) == 0 {
			return text, nil
		}
	}
}
