package desktop

import (
	"image"
	"net/url"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// Drop drags files to a pixel of the window and lets go, as a file manager does by XDND.
func (w *Window) Drop(at image.Point, paths ...string) {
	w.tb.Helper()
	d, conn, target := w.desktop, w.desktop.connect(), w.xid()
	var list strings.Builder
	for _, path := range paths {
		list.WriteString((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	}
	source, err := xproto.NewWindowId(conn)
	d.check(err)
	d.check(xproto.CreateWindowChecked(conn, 0, source, d.root(), 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	defer xproto.DestroyWindow(conn, source)
	d.check(xproto.SetSelectionOwnerChecked(conn, source, d.atom("XdndSelection"), xproto.TimeCurrentTime).Check())

	const version = 5
	w.Do("mousemove --window WINDOW %d %d", at.X, at.Y)
	mouse := d.Mouse()
	d.send(target, target, 0, "XdndEnter", uint32(source), version<<24, uint32(d.atom("text/uri-list")))
	d.send(target, target, 0, "XdndPosition", uint32(source), 0, uint32(mouse.X<<16|mouse.Y), xproto.TimeCurrentTime, uint32(d.atom("XdndActionCopy")))
	status, finished := d.atom("XdndStatus"), d.atom("XdndFinished")
	Until(w.tb, "the window to take the drop", func() bool {
		event, _ := conn.PollForEvent() // Each request that matters is checked.
		switch e := event.(type) {
		case xproto.SelectionRequestEvent:
			d.answer(e, list.String())
		case xproto.ClientMessageEvent:
			if e.Type == status {
				d.send(target, target, 0, "XdndDrop", uint32(source), 0, xproto.TimeCurrentTime)
			}
			return e.Type == finished
		}
		return false
	})
}

func (d *Desktop) answer(request xproto.SelectionRequestEvent, text string) {
	d.tb.Helper()
	const bitsInAnItem = 8
	d.check(xproto.ChangePropertyChecked(d.conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target,
		bitsInAnItem, uint32(len(text)), []byte(text)).Check())
	answer := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	d.check(xproto.SendEventChecked(d.conn, false, request.Requestor, 0, string(answer.Bytes())).Check())
}
