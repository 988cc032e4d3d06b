package skeleton

import (
	"cmp"

	"github.com/gocos/gocos/cocos/internal/playlist"
)

// nest is the skeleton of one attachment.
type nest struct {
	*Skeleton
	attachment *attachment
	shown      bool
	// cued is an animation to play once it is known what this tick shows.
	cued string
}

// bindNested makes a skeleton for each attachment that is one. After a reload it keeps those of the
// same slot and name, which the game may hold.
func (s *Skeleton) bindNested(before *model) {
	type place struct{ slot, name string }
	kept := map[place][]nest{}
	for _, n := range s.nests {
		at := place{before.slotNames.list[n.attachment.slot], n.model.name}
		kept[at] = append(kept[at], n)
	}
	s.nests = make([]nest, len(s.model.nests))
	for i, a := range s.model.nests {
		n := &s.nests[i]
		if at := (place{s.model.slotNames.list[a.slot], a.nested.model.name}); len(kept[at]) > 0 {
			*n, kept[at] = kept[at][0], kept[at][1:]
			n.data = a.nested
			n.refresh()
		} else {
			n.Skeleton = newSkeleton(a.nested, s)
		}
		n.attachment = a
	}
}

// showNested starts the nested skeletons that have just appeared. A rewind finds each as it was left.
func (s *Skeleton) showNested(rewinding bool) {
	if len(s.nests) == 0 {
		return
	}
	s.mix()
	for i := range s.nests {
		n := &s.nests[i]
		shown := s.attachment(n.attachment.slot) == n.attachment
		if shown && !n.shown && !rewinding {
			n.base.time = 0
			n.base.history.Clear()
			n.base.change(playlist.List{State: cmp.Or(n.attachment.play, n.model.initial)})
		}
		n.shown = shown
	}
}

// leadNested has the nested skeletons play an animation too, if they have one of its name, or of
// the name that it was asked for by.
func (s *Skeleton) leadNested(a *animation, asked string) {
	for i := range s.nests {
		switch n := &s.nests[i]; {
		case a == nil || !n.shown:
		case n.model.animationNames.has(a.name):
			n.base.change(playlist.List{State: a.name})
		case n.model.animationNames.has(asked):
			n.base.change(playlist.List{State: asked})
		}
	}
}

func (s *Skeleton) cueNested(slot int, name string) {
	for i := range s.nests {
		if n := &s.nests[i]; n.attachment.slot == slot && n.model.animationNames.has(name) {
			n.cued = name
		}
	}
}

// advanceNested gives one that starts in a tick the whole of it, as DragonBones does.
func (s *Skeleton) advanceNested(dt float64) {
	s.invalidate()
	s.showNested(dt < 0)
	nests := s.nests // A callback may take up a reload.
	for i := range nests {
		n := &nests[i]
		cued := n.cued
		n.cued = ""
		if !n.shown {
			continue
		}
		if cued != "" {
			n.base.change(playlist.List{State: cued})
		}
		n.advance(dt)
	}
}
