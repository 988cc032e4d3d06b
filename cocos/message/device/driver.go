package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"sync/atomic"
)

// driver is the code that reads some devices. It lives as long as any of them.
type driver struct {
	devices []*Device
	users   atomic.Int64
	stop    func()
}

// Go runs the driver of some devices on a goroutine of its own. Its context ends when
// they have all been removed. When it returns or panics they are removed, and its
// error is the cause in their Disconnected messages.
func (m *Manager) Go(run func(context.Context) error, devices ...*Device) {
	ctx, cancel := context.WithCancel(context.Background())
	d := m.newDriver(devices, cancel)
	d.bind()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed || ctx.Err() != nil {
		return
	}
	m.running.Go(func() {
		defer d.survivePanic()
		d.end(run(ctx))
	})
}

func (m *Manager) newDriver(devices []*Device, stop func()) *driver {
	if len(devices) == 0 {
		panic("device: a driver needs a device; pass those that it sends on")
	}
	for _, d := range devices {
		if d.manager != m {
			panic(fmt.Sprintf("device: %q belongs to another manager; use the one that added it", d.name))
		}
	}
	d := &driver{devices: slices.Clone(devices), stop: stop}
	d.users.Store(int64(len(devices)))
	return d
}

func (d *driver) bind() {
	for _, device := range d.devices {
		device.mu.Lock()
		if device.status.Load().Removed {
			d.release()
		} else {
			device.drivers = append(device.drivers, d)
		}
		device.mu.Unlock()
	}
}

func (d *driver) release() {
	if d.users.Add(-1) == 0 {
		d.stop()
	}
}

func (d *driver) end(cause error) {
	if errors.Is(cause, io.EOF) {
		cause = nil
	}
	for _, device := range d.devices {
		device.remove(cause)
	}
}

// survivePanic is deferred, since a faulty device must not stop the game.
func (d *driver) survivePanic() {
	if value := recover(); value != nil {
		d.end(fmt.Errorf("device: the driver panicked: %v\n%s", value, debug.Stack()))
	}
}
