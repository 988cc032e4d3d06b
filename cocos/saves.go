package cocos

import (
	"cmp"
	"errors"

	"github.com/gocos/gocos/cocos/internal/recording"
	"github.com/gocos/gocos/cocos/storage"
)

// Storage returns the game's saves, which are read when they are first used. Changes reach
// the disk within a second, whole ticks at a time. They do so at once when the game goes to
// the background, is short of memory, panics or ends. A headless Director keeps them in
// memory, unless the App names a backend.
func (d *Director) Storage() *storage.Store { return d.services.Storage }

func (d *Director) newStore() *storage.Store {
	options := d.app.Storage
	options.Logger = cmp.Or(options.Logger, d.Logger())
	options.OnFailure = func(err error) {
		d.saveFailure.Store(&err)
		if own := d.app.Storage.OnFailure; own != nil {
			own(err)
		}
	}
	if options.Backend == nil && !d.headless {
		options.Backend = storage.ForApp(cmp.Or(d.app.ID, d.app.Title))
	}
	if r := d.recorder; r != nil && options.Backend != nil {
		r.saves.Backend, options.Backend = options.Backend, &r.saves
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
	failure := d.saveFailure.Swap(nil)
	if d.player != nil {
		failure = nil
		for _, e := range d.player.due {
			if e.Kind == recording.SaveFailure {
				failure = new(errors.New(e.Text))
			}
		}
	}
	if failure != nil && d.app.OnSaveFailure != nil {
		d.recorder.note(recording.Entry{Kind: recording.SaveFailure, Text: (*failure).Error()})
		d.app.OnSaveFailure(d, *failure)
		d.stirIf(true)
	}
}
