// Package metronome beats at rates up to and beyond 1000 Hz.
//
// A 1 ms time.Ticker does not: it drops the ticks that a busy machine makes late, and
// on Linux, where the runtime sleeps in whole milliseconds, one in fifteen besides.
package metronome

import "time"

// longestDelay is how late a beat may be and still be made up for.
const longestDelay = 100 * time.Millisecond

// Metronome beats at a steady period.
type Metronome struct {
	source source
	period time.Duration
	last   time.Time // when the last beat was due
}

// source wakes its waiter about once a period. Its wait returns false once stopped.
type source interface {
	wait() bool
	stop()
}

// New starts a metronome. The period must be positive.
func New(period time.Duration) *Metronome {
	return &Metronome{last: time.Now(), period: period, source: newSource(period)}
}

// Run calls beat each time one is due, with the time it was due, until Stop. Late
// beats follow each other at once; those over 100 ms late are left out.
func (m *Metronome) Run(beat func(due time.Time)) {
	for m.source.wait() {
		now := time.Now()
		if stale := now.Sub(m.last) - max(longestDelay, m.period); stale > 0 {
			m.last = m.last.Add(stale.Truncate(m.period))
		}
		// Beats too slow for the period must not keep Stop waiting.
		for now.Sub(m.last) >= m.period {
			m.last = m.last.Add(m.period)
			beat(m.last)
			if time.Since(now) > longestDelay {
				break
			}
		}
	}
}

// Stop ends Run. It may be called once, from any goroutine.
func (m *Metronome) Stop() { m.source.stop() }

type ticker struct {
	ticker  *time.Ticker
	stopped chan struct{}
}

func newTicker(period time.Duration) source {
	return ticker{time.NewTicker(period), make(chan struct{})}
}

func (t ticker) wait() bool {
	select {
	case <-t.ticker.C:
		return true
	case <-t.stopped:
		return false
	}
}

func (t ticker) stop() {
	t.ticker.Stop()
	close(t.stopped)
}
