package metronome

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestBeatsAreNeverEarlyAndStopEndsAWait(t *testing.T) {
	fast, beats := New(time.Millisecond), 0
	fast.Run(func(due time.Time) {
		if early := time.Until(due); early > 0 {
			t.Errorf("a beat came %v early", early)
		}
		beats++
		if beats == 10 {
			fast.Stop()
		}
	})
	slow := New(time.Hour)
	go slow.Stop()
	slow.Run(func(time.Time) { t.Error("a beat came after Stop") })
}

func TestLateBeatsAreMadeUpForUnlessStale(t *testing.T) {
	for stall, want := range map[time.Duration]int{30 * time.Millisecond: 1000, 600 * time.Millisecond: 500} {
		synctest.Test(t, func(t *testing.T) {
			m, beats := &Metronome{newTicker(time.Millisecond), time.Millisecond, time.Now()}, 0
			time.AfterFunc(time.Second+time.Microsecond, m.Stop)
			m.Run(func(time.Time) {
				beats++
				if beats == 10 {
					time.Sleep(stall)
				}
			})
			if beats != want {
				t.Errorf("%d beats in a second with a stall of %v, want %d", beats, stall, want)
			}
		})
	}
}
