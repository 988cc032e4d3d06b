package mix

import (
	"sync"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Unfiltered is the cut-off, in hertz, from which the low-pass filter is off.
const Unfiltered = 20000

// Bus is the controls of one bus. Its sound is filtered, then given reverb, then scaled by its
// volume. Changes glide, so they do not click. It belongs to the game goroutine. A NaN or infinite
// number panics, and one that is out of range is brought into it.
type Bus struct {
	engine *audio.Engine
	strip  strip

	mu       sync.Mutex // held to change the settings, and by the mixer to copy them
	settings settings
}

type settings struct {
	volume        float64
	muted         bool
	cutoff        float64
	reverb, decay float64
	ducks         []duck // never changed in place
}

// Add makes a bus that plays into a parent, such as [audio.EffectsBus], by the rules of
// [audio.AddBus], and returns its controls.
func Add(e *audio.Engine, name, parent string) *Bus {
	audio.AddBus(e, name, parent)
	return Of(e, name)
}

// Of returns the controls of a bus, such as [audio.MusicBus]: the same ones each time. It panics if
// there is no such bus.
func Of(e *audio.Engine, name string) *Bus {
	if s, ok := audio.FindEffect[*strip](e, name); ok {
		return s.bus
	}
	b := &Bus{engine: e, settings: settings{volume: 1, cutoff: Unfiltered}}
	b.strip = strip{bus: b, gain: 1, ducked: 1}
	audio.AddEffect(e, name, &b.strip)
	return b
}

func (b *Bus) change(f func(*settings)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	f(&b.settings)
}

// Volume returns the bus's volume, 1 at first, whether or not it is muted or ducked.
func (b *Bus) Volume() float64 { return b.settings.volume }

// SetVolume scales the amplitude of the bus, from 0 to 16.
func (b *Bus) SetVolume(volume float64) {
	volume = within("mix: SetVolume", volume, 0, 16)
	b.change(func(s *settings) { s.volume = volume })
}

// Muted reports whether the bus is muted.
func (b *Bus) Muted() bool { return b.settings.muted }

// SetMuted silences the bus and keeps its volume. Its voices play on.
func (b *Bus) SetMuted(muted bool) { b.change(func(s *settings) { s.muted = muted }) }

// LowPass returns the filter's cut-off in hertz, [Unfiltered] at first.
func (b *Bus) LowPass() float64 { return b.settings.cutoff }

// SetLowPass muffles the bus, as a wall or water does. The cut-off, from 10 hertz to [Unfiltered],
// is where the sound is 3 dB down, and above it the sound falls by 12 dB an octave.
func (b *Bus) SetLowPass(hertz float64) {
	hertz = within("mix: SetLowPass", hertz, 10, Unfiltered)
	b.change(func(s *settings) { s.cutoff = hertz })
}

// Reverb returns what [Bus.SetReverb] has set, zeros at first.
func (b *Bus) Reverb() (amount, seconds float64) { return b.settings.reverb, b.settings.decay }

// SetReverb adds the sound of a room. The amount runs from 0, which is none, to 1, where the room
// is about as loud as the sound itself. Low notes take the seconds, up to 30, to fall by 60 dB, and
// high ones less: 0.5 is a small room, and 3 a cave. Negative seconds panic.
func (b *Bus) SetReverb(amount, seconds float64) {
	const call = "mix: SetReverb"
	must.Seconds(call, seconds)
	amount = within(call, amount, 0, 1)
	b.change(func(s *settings) { s.reverb, s.decay = amount, min(seconds, 30) })
}

func within(call string, v, low, high float64) float64 {
	must.Finite(call, v)
	return min(max(v, low), high)
}
