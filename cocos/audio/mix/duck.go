package mix

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/must"
)

const (
	duckThreshold = 0.01 // the amplitude from which a bus counts as sounding
	duckAttack    = 0.05 // seconds to dip from 1 to 0
	duckHold      = 0.25 // seconds that bridge the pauses between words
	duckRelease   = 0.5  // seconds to rise from 0 to 1
)

type duck struct {
	key    *Bus
	volume float64
}

// DuckUnder makes the bus dip to a share of its volume, from 0 to 1, while another one sounds, as
// music does under speech. It dips within 0.05 seconds, and once the other has been quiet for a
// quarter of a second it rises within half a second. A muted bus is quiet. Under several buses the
// deepest dip holds, and a share of 1 ends the ducking under that one.
func (b *Bus) DuckUnder(other *Bus, share float64) {
	const call = "mix: DuckUnder"
	must.Have(call, other != nil, "other bus")
	if other == b || other.engine != b.engine {
		panic(call + ": a bus cannot duck under itself or one of another game; pass another bus of the same game")
	}
	share = within(call, share, 0, 1)
	ducks := slices.DeleteFunc(slices.Clone(b.settings.ducks), func(d duck) bool { return d.key == other })
	if share < 1 {
		ducks = append(ducks, duck{other, share})
	}
	b.change(func(s *settings) { s.ducks = ducks })
}

// listen notes whether the bus sounds, for those that duck under it.
func (s *strip) listen(samples []float32, volume, seconds float64) {
	s.hold = max(s.hold-seconds, 0)
	threshold := float32(duckThreshold / volume)
	for _, v := range samples {
		if v > threshold || v < -threshold {
			s.hold = duckHold
			return
		}
	}
}

// dip moves the share of the volume that ducking leaves.
func (s *strip) dip(ducks []duck, seconds float64) {
	target := 1.0
	for _, d := range ducks {
		if d.key.strip.hold > 0 {
			target = min(target, d.volume)
		}
	}
	s.ducked = min(max(target, s.ducked-seconds/duckAttack), s.ducked+seconds/duckRelease)
}
