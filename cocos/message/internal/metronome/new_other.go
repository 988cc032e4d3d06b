//go:build !linux

package metronome

import "time"

func newSource(period time.Duration) source { return newTicker(period) }
