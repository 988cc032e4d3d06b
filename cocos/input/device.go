package input

import (
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
)

// listenToDevices lets a press be consumed on its way to the controls, but not a release.
func (d *Driver) listenToDevices() {
	d.sendDeviceButtons(message.Idle, true)
	d.sendDeviceButtons(message.RealTime, false)
	device.Buttons.Listen(d.director.bus, message.RealTime, d.releases.note)
}

func (d *Driver) sendDeviceButtons(priority message.Priority, pressed bool) {
	device.Buttons.InFrame(message.FrameOptions{Priority: priority}, func(m message.Message[device.Button]) {
		// The bus keeps presses while the game stands still, and they are stale by now.
		if b := m.Payload; b.Pressed == pressed && (!pressed || !d.halted) {
			d.state.Send(Event{Kind: KindDevice, Device: DeviceButton{b.Name, b.Button, pressed}})
		}
	}).Attach(d.director.bus)
}

// releases are the device buttons that the bus's goroutine has seen come up. A bus
// listener may keep that from the frame, and the button must not stay down for it.
type releases struct {
	mu      sync.Mutex
	pending []release
}

type release struct {
	button DeviceButton
	due    bool // its press has reached the frame by the end of this tick
}

func (r *releases) note(m message.Message[device.Button]) {
	up := DeviceButton{m.Payload.Name, m.Payload.Button, false}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending = slices.DeleteFunc(r.pending, func(p release) bool { return p.button == up })
	if !m.Payload.Pressed {
		r.pending = append(r.pending, release{button: up})
	}
}

// age comes before the bus's frame.
func (r *releases) age() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.pending {
		r.pending[i].due = true
	}
}

// sendLost comes after it, and reports whether a release had gone missing.
func (r *releases) sendLost(s *State) (sent bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.pending {
		if p.due && s.findHold(FromDevice(p.button.Name, p.button.Button), 0) >= 0 {
			s.Send(Event{Kind: KindDevice, Device: p.button})
			sent = true
		}
	}
	r.pending = slices.DeleteFunc(r.pending, func(p release) bool { return p.due })
	return sent
}
