package asset

import (
	"context"
	"slices"
)

// variantFile is a file that holds one variant of an asset.
type variantFile struct {
	Variant
	path string
}

// HasFinerVariant reports whether [Kind.Refine] may come to be called on the file's value.
func (f *File) HasFinerVariant() bool {
	f.loader.mu.Lock()
	defer f.loader.mu.Unlock()
	return len(f.entry.finer) > 0
}

// refinement is the context of the requests for finer variants. It has a channel of its own, so
// that none of the game's requests waits behind them.
type refinement struct {
	context.Context
	done chan struct{}
}

func (r refinement) Done() <-chan struct{} { return r.done }

// The methods below expect Loader.mu to be held.

// refine asks for the variant of an entry that suits the scale, if that is a finer one.
func (l *Loader) refine(e *entry) {
	if len(e.finer) == 0 || e.state != ready || e.evicted || e.refining {
		return
	}
	own := scaleOf(l.options.Variants, e.name)
	for _, v := range l.places.variants {
		if v.Scale == own {
			return
		}
		i := slices.IndexFunc(e.finer, func(f variantFile) bool { return f.Variant == v })
		if i >= 0 {
			e.refining = true
			e.pin()
			l.submit(&request{key: key{e.kind, e.finer[i].path}, ctx: refinement{context.Background(), l.done}, refines: e})
			return
		}
	}
}

func (l *Loader) decodeFiner(r *request) {
	var isNew bool
	r.entry, isNew = l.acquire(r.key)
	scale := scaleOf(l.options.Variants, r.name)
	r.entry.finer = slices.DeleteFunc(slices.Clone(r.refines.finer), func(f variantFile) bool { return f.Scale <= scale })
	if isNew {
		l.decode(r.entry)
	}
}

func (l *Loader) applyFiner(r *request) {
	defer l.end(r)
	coarse, finer := r.refines, r.entry
	coarse.refining = false
	// What is cut from a picture, as by a sheet or a map, may lie elsewhere in the finer one.
	if coarse.evicted || len(coarse.neededBy) > 0 {
		return
	}
	if finer.state == failed {
		coarse.finer = nil
		l.unlocked(func() {
			l.options.Logger.Warn("cannot load a finer variant; keeping the coarse one", "error", finer.err)
		})
		return
	}
	l.updating = true
	defer func() { l.updating = false }()
	l.awaitWorkers()
	l.unlocked(func() { r.kind.refine(coarse.value, finer.value) })
	l.followers.due = true
	// A group that held the coarse one now holds the finer.
	parts := coarse.needs
	l.setNeeds(coarse, finer)
	l.evict(coarse)
	for _, part := range parts {
		if len(part.neededBy) == 0 {
			l.remove(part)
		}
	}
	l.refine(finer)
}
