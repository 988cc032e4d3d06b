package audio_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestVariationsFollowTheirSeedStayInRangeAndNeverRepeatASound(t *testing.T) {
	series := func(seed uint64) []audio.Playback {
		r := headless(t)
		var sounds []*audio.Sound
		for i := range 3 {
			sounds = append(sounds, r.sound(fmt.Sprint(i), level(0.1, 0.1)))
		}
		steps := audio.NewVariations(rand.NewPCG(seed, 0), audio.Spread{Pitch: 0.1, Volume: 0.5}, sounds...)
		options := audio.PlayOptions{Pitch: 2, Volume: new(0.5)}
		testenv.NoAllocs(t, "a play", func() { r.PlayWith(steps.Next(options)) })
		return r.Played()[:200]
	}
	played := series(1)
	equal(t, "the same seed repeats", slices.Equal(played, series(1)), true)
	equal(t, "another seed repeats", slices.Equal(played, series(2)), false)
	var pitches, volumes signal
	counts := map[string]float64{}
	for i, p := range played {
		pitches, volumes = append(pitches, p.Pitch), append(volumes, p.Volume)
		counts[p.Path]++
		equal(t, "a sound twice running", i > 0 && p.Path == played[i-1].Path, false)
	}
	near(t, "lowest pitch", slices.Min(pitches), 1.81, 0.01)
	near(t, "highest pitch", slices.Max(pitches), 2.19, 0.01)
	near(t, "lowest volume", slices.Min(volumes), 0.26, 0.01)
	near(t, "highest volume", slices.Max(volumes), 0.74, 0.01)
	for i := range 3 {
		near(t, "plays of one sound", counts[fmt.Sprint(i)], 67, 12)
	}
}

func TestVariationsTakeOneSoundOrNoneButNoBadSpread(t *testing.T) {
	r, source := headless(t), rand.NewPCG(1, 2)
	one := audio.NewVariations(source, audio.Spread{}, r.sound("one", level(1, 0.1)))
	for range 2 {
		equal(t, "volume", r.PlayWith(one.Next(audio.PlayOptions{})).Volume(), 1)
	}
	equal(t, "the voice of none", r.PlayWith(audio.NewVariations(source, audio.Spread{}).Next(audio.PlayOptions{})), audio.Voice{})
	for _, bad := range []float64{-0.1, 1, math.NaN()} {
		testenv.Panics(t, func() { audio.NewVariations(source, audio.Spread{Pitch: bad}) }, "spread")
	}
}
