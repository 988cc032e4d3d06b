package audio

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Spread says how far [Variations] stray from the options that they are given. Each is a share,
// from 0 up to but not including 1: a Pitch of 0.1 gives 0.9 to 1.1 times the pitch.
type Spread struct {
	_ grow.Room

	Pitch, Volume float64
}

// Variations keeps a frequent effect, such as a footstep, from sounding the same each time.
type Variations struct {
	random *rand.Rand
	spread Spread
	sounds []*Sound
	last   int
	volume float64
}

// NewVariations returns variations of some sounds. They draw three numbers from the source for
// each play, so the same seed gives the same series. It panics if a spread is out of range.
func NewVariations(source rand.Source, spread Spread, sounds ...*Sound) *Variations {
	const call = "audio: NewVariations"
	must.Have(call, source != nil, "source of random numbers")
	for _, share := range []float64{spread.Pitch, spread.Volume} {
		if !(share >= 0 && share < 1) {
			panic(fmt.Sprintf("%s: a spread is %v; pass a share from 0 to less than 1, such as 0.1", call, share))
		}
	}
	return &Variations{random: rand.New(source), spread: spread, sounds: slices.Clone(sounds), last: -1}
}

// Next picks a sound, never the same one twice running if there are several, and varies the
// options for it. The Volume that it returns holds until the next call. With no sounds it gives nil.
func (v *Variations) Next(o PlayOptions) (*Sound, PlayOptions) {
	pick := v.random.Float64()
	o.Pitch = cmp.Or(o.Pitch, 1) * v.factor(v.spread.Pitch)
	v.volume = optionalVolume("audio: Variations.Next", o.Volume) * v.factor(v.spread.Volume)
	o.Volume = &v.volume

	count := len(v.sounds)
	switch {
	case count == 0:
		return nil, o
	case v.last < 0:
		v.last = int(pick * float64(count))
	default:
		v.last = (v.last + 1 + int(pick*float64(count-1))) % count
	}
	return v.sounds[v.last], o
}

// factor rounds its product, so that no processor fuses it with the sum and gets another result.
func (v *Variations) factor(share float64) float64 {
	return 1 + float64(share*(2*v.random.Float64()-1))
}
