package audio

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/must"
)

// Effect changes the sound of a bus, as a filter or an echo does.
type Effect interface {
	// Process changes about 6 ms of interleaved stereo in place. It gets every block in turn,
	// silent ones too, before the music, effects and master volumes apply. It runs on the mixer's
	// goroutine, so it must be quick, leave the game alone, and guard what the game can set. With
	// no device it is not called. A block left with a NaN or an infinity is silenced.
	Process(samples []float32, sampleRate int)
}

// effects is never changed once a bus has it, so the mixer runs it with no lock. It holds
// pointers, since an Effect need not be comparable.
type effects []*Effect

// AddEffect puts an effect on a bus, after those that it has, until remove is called. It panics
// if there is no such bus.
func AddEffect(e *Engine, bus string, effect Effect) (remove func()) {
	const call = "audio: AddEffect"
	must.Have(call, e != nil && effect != nil, "engine or effect")
	b := e.bus(call, bus)
	edit := func(change func(effects) effects) {
		e.mu.Lock()
		defer e.mu.Unlock()
		old, _ := b.effects.(effects)
		b.effects = change(slices.Clone(old))
	}
	edit(func(list effects) effects { return append(list, &effect) })
	return func() {
		edit(func(list effects) effects {
			return slices.DeleteFunc(list, func(p *Effect) bool { return p == &effect })
		})
	}
}

// FindEffect returns the first effect of a type on a bus. It panics if there is no such bus.
func FindEffect[T Effect](e *Engine, bus string) (found T, ok bool) {
	const call = "audio: FindEffect"
	must.Have(call, e != nil, "engine")
	list, _ := e.bus(call, bus).effects.(effects)
	for _, effect := range list {
		if found, ok = (*effect).(T); ok {
			break
		}
	}
	return found, ok
}

func (list effects) run(samples []float32, sampleRate int) {
	for _, effect := range list {
		(*effect).Process(samples, sampleRate)
		// One NaN would stay in every filter after it, and in the limiter, for good.
		var sum float32
		for _, v := range samples {
			sum += v * v
		}
		if sum-sum != 0 {
			clear(samples)
		}
	}
}
