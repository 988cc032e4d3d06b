package desktop

import (
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

// connect returns the test's own connection to the desktop, for what xdotool cannot do.
func (d *Desktop) connect() *xgb.Conn {
	d.tb.Helper()
	if d.conn == nil {
		xgb.Logger.SetOutput(io.Discard) // It would tell of the authority file that the server does not need.
		conn, err := xgb.NewConnDisplay(strings.TrimPrefix(d.display, "DISPLAY="))
		d.check(err)
		d.tb.Cleanup(conn.Close)
		d.conn = conn
	}
	return d.conn
}

func (d *Desktop) check(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

func (d *Desktop) root() xproto.Window { return xproto.Setup(d.connect()).Roots[0].Root }

func (d *Desktop) atom(name string) xproto.Atom {
	d.tb.Helper()
	reply, err := xproto.InternAtom(d.connect(), false, uint16(len(name)), name).Reply()
	d.check(err)
	return reply.Atom
}

// send sends a client message about a window, to that window or another.
func (d *Desktop) send(to, about xproto.Window, mask uint32, kind string, words ...uint32) {
	d.tb.Helper()
	data := make([]uint32, 5)
	copy(data, words)
	message := xproto.ClientMessageEvent{Format: 32, Window: about, Type: d.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data)}
	d.check(xproto.SendEventChecked(d.connect(), false, to, mask, string(message.Bytes())).Check())
}

// CursorPixels returns the picture that the server shows for the mouse, as ARGB.
func (d *Desktop) CursorPixels() []uint32 {
	d.tb.Helper()
	d.check(xfixes.Init(d.connect()))
	_, err := xfixes.QueryVersion(d.conn, 4, 0).Reply()
	d.check(err)
	cursor, err := xfixes.GetCursorImage(d.conn).Reply()
	d.check(err)
	return cursor.CursorImage
}

// Mouse returns where on the desktop the mouse is.
func (d *Desktop) Mouse() image.Point {
	d.tb.Helper()
	pointer, err := xproto.QueryPointer(d.connect(), d.root()).Reply()
	d.check(err)
	return image.Pt(int(pointer.RootX), int(pointer.RootY))
}

func (w *Window) xid() xproto.Window {
	w.tb.Helper()
	id, err := strconv.ParseUint(w.id, 10, 32)
	w.desktop.check(err)
	return xproto.Window(id)
}

// Bounds returns the pixels of the desktop that are inside the window's frame.
func (w *Window) Bounds() image.Rectangle {
	w.tb.Helper()
	d := w.desktop
	size, err := xproto.GetGeometry(d.connect(), xproto.Drawable(w.xid())).Reply()
	d.check(err)
	corner, err := xproto.TranslateCoordinates(d.conn, w.xid(), d.root(), 0, 0).Reply()
	d.check(err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

// Property returns the bytes of one of the window's properties, such as _NET_WM_NAME.
func (w *Window) Property(name string) []byte {
	w.tb.Helper()
	d := w.desktop
	property, err := xproto.GetProperty(d.connect(), false, w.xid(), d.atom(name), xproto.GetPropertyTypeAny, 0, 1<<20).Reply()
	d.check(err)
	return property.Value
}

// AskToClose has the window manager ask the window to close, once, as its close button does.
func (w *Window) AskToClose() {
	w.tb.Helper()
	d := w.desktop
	d.send(d.root(), w.xid(), xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, "_NET_CLOSE_WINDOW")
}
