package vrpn

import (
	"errors"
	"log/slog"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

// remote is what one connection has learnt about one device.
type remote struct {
	*device.Device
	heard bool
	known [vrpnwire.MaxButtons]bool // buttons whose state the game has
}

// onReport runs with the link's mutex held. A device counts the samples that a full
// bus refuses, so those errors are not handled here.
func (l *link) onReport(r *vrpnwire.Report) {
	d := l.remotes[r.Sample.Name]
	if d == nil || r.Kind == vrpnwire.Ping {
		return
	}
	// A description proves nothing, as servers repeat the names that clients give them.
	if !d.heard {
		d.heard, l.answered = true, true
		d.Connect()
	}
	switch r.Kind {
	case vrpnwire.Tracker, vrpnwire.Velocity, vrpnwire.Acceleration, vrpnwire.Analog:
		_ = d.Send(r.Sample)
	case vrpnwire.Button:
		d.known[r.Sample.Index] = true
		_ = d.Send(r.Sample)
	case vrpnwire.States:
		d.takeHeldButtons(r.States)
	case vrpnwire.Text:
		d.postText(l.manager.Bus(), r)
	}
}

func (d *remote) postText(bus *message.Bus, r *vrpnwire.Report) {
	if d.Status().Removed {
		return
	}
	source := device.Source{Device: d.ID(), Name: d.Name(), Time: r.Sample.Time}
	if err := Texts.Post(bus, Text{source, int(r.Severity), r.Text}); errors.Is(err, message.ErrFull) {
		slog.Warn("vrpn: the bus had no room for a device's text", "device", d.Name(), "text", r.Text)
	}
}

// takeHeldButtons uses only a button's first snapshot. A later one, which any client's
// ping brings, could run ahead of the change it shows and so double it.
func (d *remote) takeHeldButtons(states []bool) {
	for button, pressed := range states {
		if pressed && !d.known[button] {
			_ = d.Send(device.Sample{Kind: device.KindButton, Index: button, Pressed: true, Inferred: true})
		}
		d.known[button] = true
	}
}
