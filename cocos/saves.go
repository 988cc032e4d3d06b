package cocos

import (
	"cmp"

	"github.com/gocos/gocos/cocos/storage"
)

// Storage returns the game's saves, which are read when they are first used. Changes reach
// the disk within a second, whole ticks at a time. They do so at once when the game goes to
// the background, is short of memory, panics or ends. A headless Director keeps them in
// memory, unless the App names a backend.
func (d *Director) Storage() *storage.Store { return d.services.Storage }

func (d *Director) saveBackend() storage.Backend {
	if d.app.Storage.Backend == nil && !d.headless {
		return storage.ForApp(cmp.Or(d.app.ID, d.app.Title))
	}
	return d.app.Storage.Backend
}

func (d *Director) newStore(backend storage.Backend) *storage.Store {
	options := d.app.Storage
	options.Backend = backend
	options.Logger = cmp.Or(options.Logger, d.Logger())
	options.OnFailure = func(err error) {
		d.saveFailure.Store(&err)
		if own := d.app.Storage.OnFailure; own != nil {
			own(err)
		}
	}
	return storage.New(options)
}

// flushSaves drops the errors, which each store reports itself.
func (d *Director) flushSaves() {
	_ = d.Storage().Flush()
	if d.ownsProcess {
		_ = storage.FlushAll()
	}
}

// deliverSaveFailure tells the game on a tick of its own, which a recording can repeat.
func (d *Director) deliverSaveFailure() {
	if failure := d.feed.takeSaveFailure(); failure != nil && d.app.OnSaveFailure != nil {
		d.app.OnSaveFailure(d, failure)
		d.markDirtyIf(true)
	}
}
