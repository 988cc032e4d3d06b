package device

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/internal/metronome"
)

// Options describes a manager.
type Options struct {
	_ grow.Room

	// PollRate is in polls a second, up to 100,000. Zero means 1000.
	PollRate float64
}

// Manager holds the devices that post on one bus. Use one manager for a bus, since
// ids are its own. Any goroutine may call its methods.
type Manager struct {
	bus     *message.Bus
	taps    taps
	running sync.WaitGroup
	polling sync.Mutex // keeps an old polling goroutine and a new one apart

	mu      sync.Mutex // taken after a device's
	devices []*Device
	lastID  ID
	rate    float64
	pollers []*poller            // never changed in place
	ticker  *metronome.Metronome // nil unless a goroutine polls
	hooks   [2]event.Handle
	closed  bool
}

// NewManager returns a manager with no devices and no goroutine. It closes when the
// bus does.
func NewManager(bus *message.Bus, options Options) *Manager {
	m := &Manager{bus: bus, rate: cmp.Or(options.PollRate, 1000)}
	checkRate(m.rate)
	hooks := [2]event.Handle{bus.OnFlush(m.pollAll), bus.OnClose(m.Close)}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.hooks = hooks
	return m
}

func checkRate(perSecond float64) {
	if !(perSecond >= 1e-3 && perSecond <= 1e5) {
		panic(fmt.Sprintf("device: the poll rate is %v; use 0.001 to 100000 polls a second", perSecond))
	}
}

// Bus returns the bus that the devices post on.
func (m *Manager) Bus() *message.Bus { return m.bus }

// Add returns a new device, not yet connected. Names need not be unique. On a closed
// manager the device is removed from the start.
func (m *Manager) Add(name string) *Device {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lastID++
	d := &Device{manager: m, id: m.lastID, name: name, held: map[int]bool{}}
	d.status.Store(&Status{Removed: m.closed})
	if !m.closed {
		m.devices = append(m.devices, d)
	}
	return d
}

// Devices returns the devices that have not been removed, by rising id.
func (m *Manager) Devices() []*Device {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.devices)
}

func (m *Manager) forget(d *Device) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if i := slices.Index(m.devices, d); i >= 0 {
		m.devices = slices.Delete(m.devices, i, i+1)
	}
}

// OnSample shows f every sample before it is posted, so no listener can hide one and
// nor can a full bus. It runs on the sender's goroutine, one call at a time. It must
// be quick, and must not send, change a device or cancel itself. Once Cancel returns,
// no call is in progress.
func (m *Manager) OnSample(f func(Sample)) event.Handle { return m.taps.add(f) }

// Close removes every device and waits for the drivers to return, so a driver must
// not call it. A second call is harmless.
func (m *Manager) Close() {
	m.mu.Lock()
	m.closed = true
	hooks := m.hooks
	m.mu.Unlock()
	for _, d := range m.Devices() {
		d.Remove()
	}
	m.running.Wait()
	for _, hook := range hooks {
		hook.Cancel()
	}
}
