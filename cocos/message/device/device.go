package device

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gocos/gocos/cocos/message"
)

// ErrRemoved is the error of sending on a device that has been removed.
var ErrRemoved = errors.New("device: the device has been removed")

// Device is one source of samples. Any goroutine may call its methods.
type Device struct {
	manager *Manager
	id      ID
	name    string
	status  atomic.Pointer[Status] // replaced under mu
	refused atomic.Int64

	mu      sync.Mutex // held while sending, which keeps the order of its messages
	held    map[int]bool
	drivers []*driver
}

// Status is a device's state at one moment.
type Status struct {
	Connected, Removed bool
	// Err is why it is not connected, if that is known.
	Err error
	// Refused counts its messages that the bus had no room for.
	Refused int
}

// ID returns the device's id.
func (d *Device) ID() ID { return d.id }

// Name returns the name it was added under.
func (d *Device) Name() string { return d.name }

// Status returns its state now.
func (d *Device) Status() Status {
	status := *d.status.Load()
	status.Refused = int(d.refused.Load())
	return status
}

// Send shows a sample to the manager's OnSample functions and then posts it,
// connecting the device first if need be. It never waits for a listener. A driver may
// ignore [message.ErrFull], which is counted in the Status.
func (d *Device) Send(s Sample) error {
	if s.Kind > KindAnalog {
		return fmt.Errorf("device: %q sent a sample of %v; use one of the Kind constants", d.name, s.Kind)
	}
	if len(s.Channels) > MaxChannels {
		return fmt.Errorf("device: %q sent %d channels; the limit is %d", d.name, len(s.Channels), MaxChannels)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.status.Load().Removed {
		return ErrRemoved
	}
	d.connect()
	return d.send(&s)
}

func (d *Device) send(s *Sample) error {
	s.Device, s.Name, s.Arrival = d.id, d.name, d.manager.bus.Now()
	if s.Time.IsZero() {
		s.Time = s.Arrival
	}
	if s.Kind == KindButton && s.Pressed {
		d.held[s.Index] = true
	} else if s.Kind == KindButton {
		delete(d.held, s.Index)
	}
	d.manager.taps.show(s)
	return d.count(post(d.manager.bus, s))
}

func (d *Device) count(err error) error {
	if errors.Is(err, message.ErrFull) {
		d.refused.Add(1)
	}
	return err
}

// Connect posts [Connected], unless the device is connected already.
func (d *Device) Connect() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.connect()
}

func (d *Device) connect() {
	if was := d.status.Load(); was.Connected || was.Removed {
		return
	}
	d.status.Store(&Status{Connected: true})
	_ = d.count(Connected.Post(d.manager.bus, Link{d.id, d.name, nil}))
}

// Disconnect releases the buttons that are held and posts [Disconnected]. For a
// device that is not connected, it posts only if the cause is a new one, so a driver
// may call it after each failed try. The cause may be nil.
func (d *Device) Disconnect(cause error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.disconnect(&Status{Err: cause})
}

func (d *Device) disconnect(now *Status) {
	was := d.status.Load()
	if was.Removed {
		return
	}
	for _, button := range slices.Sorted(maps.Keys(d.held)) {
		_ = d.send(&Sample{Kind: KindButton, Index: button, Inferred: true})
	}
	d.status.Store(now)
	if was.Connected || now.Err != nil && (was.Err == nil || was.Err.Error() != now.Err.Error()) {
		_ = d.count(Disconnected.Post(d.manager.bus, Link{d.id, d.name, now.Err}))
	}
}

// Remove disconnects the device for good and takes it from its manager. A driver
// stops once all its devices are removed; Remove does not wait for that.
func (d *Device) Remove() { d.remove(nil) }

func (d *Device) remove(cause error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.disconnect(&Status{Removed: true, Err: cause})
	for _, driver := range d.drivers {
		driver.release()
	}
	d.drivers = nil
	d.manager.forget(d)
}
