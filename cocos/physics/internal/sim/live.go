package sim

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
)

// liveness is a body's entry in [World.Live]. A static body drops out of that list once it is
// still, so that a large level costs a tick no more than a small one.
type liveness struct {
	listed bool
	still  bool // it has been found so since the world had run stillSince steps
	index  int32

	stillSince uint64
}

// makeLive has each tick look at the body, until it is static and still.
func (b *Body[B]) makeLive() {
	b.live.still = false
	if b.live.listed || !b.awake {
		return
	}
	w := b.World
	b.live.listed, b.live.index = true, int32(len(w.Live))
	w.Live = append(w.Live, b)
	w.liveUnsorted = w.liveUnsorted || int(b.index) != len(w.Bodies)-1
}

func (b *Body[B]) dropLive() {
	if b.live.listed {
		w := b.World
		w.Live[b.live.index], w.liveHoles = nil, true
		b.live = liveness{}
	}
}

// settle drops a static body that has been still for a whole step. The engine needs that step to
// learn that it has stopped.
func (b *Body[B]) settle() {
	switch {
	case !b.link.unchanged || b.dirty || b.carried || b.probing:
		b.live.still = false
	case !b.live.still:
		b.live.still, b.live.stillSince = true, b.World.steps
	case b.World.steps > b.live.stillSince:
		b.from = b.At
		b.dropLive()
	}
}

// tidyLive closes the holes in the list, and puts it in the order of [World.Bodies].
func (w *World[B]) tidyLive() {
	if !w.liveHoles && !w.liveUnsorted {
		return
	}
	w.Live = slices.DeleteFunc(w.Live, func(b *Body[B]) bool { return b == nil })
	if w.liveUnsorted {
		slices.SortFunc(w.Live, func(a, b *Body[B]) int { return cmp.Compare(a.index, b.index) })
	}
	for i, b := range w.Live {
		b.live.index = int32(i)
	}
	w.liveHoles, w.liveUnsorted = false, false
}

// hearsAllMoves reports whether the body is marked dirty whenever its place in the world changes.
// That holds under the owner, but a node elsewhere is also displaced when the owner moves. A body
// that is not static is always looked at, unless it is the owner's child.
func (b *Body[B]) hearsAllMoves() bool {
	owner := b.World.Owner
	return b.link.direct || (b.Kind == collide.Static && (b.Node == owner || owner.IsAncestorOf(b.Node)))
}
