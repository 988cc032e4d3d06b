package spatial

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Emitter plays sounds at a node. It is a small value, which [Listener.At] makes.
type Emitter struct {
	listener     *Listener
	node         *node.Node
	near, radius float64
}

// At returns an emitter at a node's anchor that is heard within a radius, in points of the world.
// It panics if the radius is negative, NaN or infinite.
func (l *Listener) At(n node.Noder, radius float64) Emitter {
	const call = "spatial: At"
	must.Have(call, n != nil && n.AsNode() != nil, "node")
	return Emitter{listener: l, node: n.AsNode(), radius: validRadius(call, radius)}
}

// Near returns the emitter with an inner radius, 0 at first, within which it is at full volume.
// It panics as [Listener.At] does.
func (e Emitter) Near(radius float64) Emitter {
	e.near = validRadius("spatial: Near", radius)
	return e
}

// Play plays an effect once. It follows the node, and if that is removed it plays out where the
// node last was.
func (e Emitter) Play(sound *audio.Sound) *Voice { return e.PlayWith(sound, audio.PlayOptions{}) }

// PlayWith is [Emitter.Play] with the options of [audio.Engine.PlayWith]. Their volume is that at
// no distance, and their pan is added to the node's. A loop is silent while its node is out of the
// scene or parked, and ends when that is cleaned up. A nil sound gives a voice that is over.
func (e Emitter) PlayWith(sound *audio.Sound, o audio.PlayOptions) *Voice {
	if e.listener == nil {
		panic("spatial: PlayWith: the Emitter is empty; get it from Listener.At")
	}
	engine := e.listener.engine
	engine.PlayWith(nil, o) // bad options panic here, and not when the listener comes near
	v := &Voice{emitter: e, clip: sound, options: o, volume: 1, over: sound == nil, effect: audio.NewPlaceholder(engine)}
	if v.over {
		return v
	}
	v.life, v.at = e.node.Context(), e.node.WorldPosition()
	v.began, v.since, v.position = engine.Now(), engine.Now(), o.Start
	v.SetPitch(cmp.Or(o.Pitch, 1))
	if o.Volume != nil {
		v.SetVolume(*o.Volume)
	}
	if !v.expire() {
		e.listener.admit(v)
	}
	return v
}

func validRadius(call string, radius float64) float64 {
	if !(radius >= 0) || math.IsInf(radius, 1) {
		panic(fmt.Sprintf("%s: the radius is %v; pass a finite number of points, zero or more", call, radius))
	}
	return radius
}
