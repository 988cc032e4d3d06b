package device

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/internal/metronome"
)

// browserRate is the most that a browser's timers keep up.
const browserRate = 250

type poller struct {
	*driver
	poll func(now time.Time) error
}

// Poll calls the driver of some devices at the poll rate, with the bus's time, until
// they have all been removed. On a manual bus it is called at each Flush instead.
// All polls share one goroutine, so each must be quick. Those that a busy machine makes
// late, by up to 100 ms, follow each other at once. An error removes the devices, as in
// [Manager.Go]; io.EOF ends them with no cause, and [message.ErrFull] and [ErrRemoved]
// are ignored.
//
// In a browser, a rate above 250 is refused with [errors.ErrUnsupported].
func (m *Manager) Poll(poll func(now time.Time) error, devices ...*Device) error {
	p := &poller{poll: poll}
	p.driver = m.newDriver(devices, func() { m.stopPolling(p) })
	if err := m.startPolling(p); err != nil {
		return err
	}
	p.bind()
	return nil
}

// SetPollRate changes the polls a second. Its limits are those of [Options] and Poll.
func (m *Manager) SetPollRate(perSecond float64) error {
	checkRate(perSecond)
	if err := m.checkPlatform(perSecond); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.rate = perSecond
	m.retime()
	return nil
}

func (m *Manager) checkPlatform(rate float64) error {
	if runtime.GOOS == "js" && rate > browserRate && !m.bus.Manual() {
		return fmt.Errorf("device: a browser cannot poll at %v Hz; set the poll rate to %d or less: %w",
			rate, browserRate, errors.ErrUnsupported)
	}
	return nil
}

func (m *Manager) startPolling(p *poller) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.checkPlatform(m.rate); err != nil {
		return err
	}
	m.pollers = append(slices.Clip(m.pollers), p)
	if len(m.pollers) == 1 {
		m.retime()
	}
	return nil
}

func (m *Manager) stopPolling(p *poller) {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := slices.Index(m.pollers, p)
	m.pollers = slices.Concat(m.pollers[:i], m.pollers[i+1:])
	if len(m.pollers) == 0 {
		m.retime()
	}
}

// retime replaces the polling goroutine, if one is needed. It runs with mu held.
func (m *Manager) retime() {
	if m.ticker != nil {
		m.ticker.Stop()
		m.ticker = nil
	}
	if len(m.pollers) == 0 || m.closed || m.bus.Manual() {
		return
	}
	ticker := metronome.New(time.Duration(float64(time.Second) / m.rate))
	m.ticker = ticker
	m.running.Go(func() { ticker.Run(func(time.Time) { m.pollAll() }) })
}

func (m *Manager) pollAll() {
	m.polling.Lock()
	defer m.polling.Unlock()
	m.mu.Lock()
	pollers := m.pollers
	m.mu.Unlock()
	now := m.bus.Now()
	for _, p := range pollers {
		if p.users.Load() > 0 {
			p.pollOnce(now)
		}
	}
}

func (p *poller) pollOnce(now time.Time) {
	defer p.survivePanic()
	if err := p.poll(now); err != nil && !errors.Is(err, message.ErrFull) && !errors.Is(err, ErrRemoved) {
		p.end(err)
	}
}
