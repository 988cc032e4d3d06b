package cocos

import (
	"cmp"

	"github.com/gocos/gocos/cocos/storage"
)

// Storage returns the game's saves, which are read when they are first used. They are
// flushed after OnBackground, after OnLowMemory, and when the game ends for any reason.
// A headless Director keeps them in memory, unless the App names a backend.
func (d *Director) Storage() *storage.Store { return d.services.Storage }

func (d *Director) newStore() *storage.Store {
	options := d.app.Storage
	options.Logger = cmp.Or(options.Logger, d.Logger())
	if options.Backend == nil && !d.headless {
		options.Backend = storage.ForApp(cmp.Or(d.app.ID, d.app.Title))
	}
	if r := d.recorder; r != nil && options.Backend != nil {
		r.saves.Backend, options.Backend = options.Backend, &r.saves
	}
	return storage.New(options)
}

func (d *Director) flushSaves() {
	if err := d.Storage().Flush(); err != nil {
		d.Logger().Error("the game could not be saved", "error", err)
	}
}
