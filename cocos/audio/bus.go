package audio

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// The buses that every engine has. Their volumes are [Engine.MusicVolume] and [Engine.EffectsVolume].
const (
	MusicBus   = "music"
	EffectsBus = "effects"
)

// bus sums voices and other buses.
type bus struct {
	_ grow.Room // spares every game the code that would compare two

	parent  *bus     // nil for the two at the top
	volume  *float64 // of those two
	effects chain    // Engine.mu guards it

	// The rest is the mixer's.
	block    block
	running  chain
	from, to float32 // the gain at each end of the block
	sounding bool    // whether the last block ended on anything but silence
}

// chain is a bus's effects, behind an interface so that a game without any links none of their code.
type chain interface {
	run(samples []float32, sampleRate int)
}

// AddBus makes a bus that plays into another. It lasts as long as the engine, and adding it again
// does nothing. It panics if there is no such parent, or the name is empty or taken under another.
func AddBus(e *Engine, name, parent string) {
	const call = "audio: AddBus"
	must.Have(call, e != nil, "engine")
	above := e.bus(call, parent)
	if name == "" {
		panic(call + ": the name is empty; give the bus one")
	}
	if i := slices.Index(e.busNames, name); i >= 0 {
		if e.buses[i].parent != above {
			panic(fmt.Sprintf("%s: there is a bus %q already, and not under %q; choose another name", call, name, parent))
		}
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.buses, e.busNames = append(e.buses, &bus{parent: above, to: 1}), append(e.busNames, name)
}

func (e *Engine) bus(call, name string) *bus {
	for i, known := range e.busNames {
		if known == name {
			return e.buses[i]
		}
	}
	panic(fmt.Sprintf("%s: there is no bus %q, only %q; add it first", call, name, e.busNames))
}

// plan takes up the settings for the next block. It expects Engine.mu to be held.
func (b *bus) plan(master float64, silenced bool) {
	b.running, b.from = b.effects, b.to
	if b.volume != nil {
		b.to = float32(master * *b.volume)
		if silenced {
			b.to = 0
		}
	}
	if !b.sounding {
		b.from = b.to
	}
}

// pour sends the block through the effects into the parent, or into out from a bus at the top.
func (b *bus) pour(out *block, sampleRate int) {
	if b.running != nil {
		b.running.run(b.block[:], sampleRate)
	}
	if b.parent != nil {
		out = &b.parent.block
	}
	out.add(b.block[:], [2]float32{b.from, b.from}, [2]float32{b.to, b.to})
	b.sounding = b.block[len(b.block)-2] != 0 || b.block[len(b.block)-1] != 0
	clear(b.block[:])
}
