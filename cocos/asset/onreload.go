package asset

import (
	"slices"
	"weak"

	"github.com/gocos/gocos/cocos/internal/must"
)

// ExpectReloads makes the sprites and maps that are made from now on take up the new
// frames, sizes and tiles of reloaded files. Until then they pay nothing for that.
func (l *Loader) ExpectReloads() { l.followers.wanted = true }

// OnReload calls reloaded(owner) after any asset is reloaded or refined,
// until owner is collected. It does not keep owner alive, provided that reloaded does not
// refer to it.
func OnReload[T any](l *Loader, owner *T, reloaded func(*T)) {
	must.Have("asset: OnReload", owner != nil && reloaded != nil, "owner and function")
	l.followers.add(weakFollower[T]{weak.Make(owner), reloaded})
}

// ExpectsReloads reports whether [Loader.ExpectReloads] has been called.
func (l *Loader) ExpectsReloads() bool { return l.followers.wanted }

type follower interface {
	gone() bool
	notify()
}

type weakFollower[T any] struct {
	owner    weak.Pointer[T]
	reloaded func(*T)
}

func (f weakFollower[T]) gone() bool { return f.owner.Value() == nil }

func (f weakFollower[T]) notify() {
	if owner := f.owner.Value(); owner != nil {
		f.reloaded(owner)
	}
}

// followers belongs to the game goroutine.
type followers struct {
	wanted bool
	due    bool // an asset has been refined since they were last told
	list   []follower
}

func (fs *followers) add(f follower) {
	if len(fs.list) == cap(fs.list) {
		alive := slices.DeleteFunc(fs.list, follower.gone)
		fs.list = slices.Grow(alive, len(alive))
	}
	fs.list = append(fs.list, f)
}

func (fs *followers) notify() {
	for _, f := range slices.Clone(fs.list) { // one may add more
		f.notify()
	}
}
