package storage

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

const (
	mainFile   = "save.json"
	backupFile = "save.backup.json"
)

// saveFiles reads and writes the files of one save, for one goroutine at a time.
type saveFiles struct {
	options Options
	cache   savefile.Cache
	known   map[string]file // each file as it last was good, so that it is not decoded again
	latest  values          // the save as this store last read or wrote it
}

// file is one copy of the save, as it was found.
type file struct {
	name   string
	exists bool
	data   []byte
	save   savefile.Save
	damage error
}

func (f file) good() bool { return f.exists && f.damage == nil }

func (f *saveFiles) read(name string) (file, error) {
	data, err := f.options.Backend.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return file{name: name}, nil
	} else if err != nil {
		return file{}, fmt.Errorf("read %s: %w", f.locate(name), err)
	}
	if known := f.known[name]; known.exists && bytes.Equal(known.data, data) {
		return known, nil
	}
	found := file{name: name, exists: true, data: data}
	found.save, found.damage = savefile.Decode(data, f.options.Version)
	if errors.Is(found.damage, ErrNewer) {
		return file{}, fmt.Errorf("%s: %w", f.locate(name), found.damage)
	}
	if found.good() {
		f.known[name] = found
	}
	return found, nil
}

// write lays a batch of changes over the save as it is now, since another copy of the game
// may have written it since this one last looked.
func (f *saveFiles) write(b batch) error {
	if shared, ok := f.options.Backend.(SharedBackend); ok {
		unlock, err := shared.Lock()
		if err != nil {
			return fmt.Errorf("write %s: %w", f.locate(mainFile), err)
		}
		defer unlock()
	}
	lastSeen := f.known[mainFile]
	main, err := f.readBeforeWriting(mainFile)
	if err != nil {
		return err
	}
	backup, err := f.readBeforeWriting(backupFile)
	if err != nil {
		return err
	}
	base := f.latest
	if main.good() && !bytes.Equal(main.data, lastSeen.data) {
		base, err = f.upToDate(main.save, &b)
	} else if !main.good() && backup.good() {
		base, err = f.upToDate(backup.save, &b)
	}
	if err == nil {
		err = f.keepReplaced(b.replaced)
	}
	if err != nil {
		f.known[mainFile] = lastSeen // The next attempt must look at it afresh.
		return err
	}
	f.latest = base
	return f.writeBoth(apply(base, b.changes), main.exists)
}

// upToDate returns the values of a save, which an older copy of the game may have written.
func (f *saveFiles) upToDate(save savefile.Save, b *batch) (values, error) {
	if save.Version == f.options.Version {
		return save.Values, nil
	}
	draft, err := f.migrate(save)
	if err != nil {
		return nil, err
	}
	b.replaced = overlay(draft.unsaved.replaced, b.replaced)
	return draft.values, nil
}

func apply(base, changes values) values {
	merged := make(values, len(base))
	maps.Copy(merged, base)
	for key, value := range changes {
		if value == nil {
			delete(merged, key)
		} else {
			merged[key] = value
		}
	}
	return merged
}

func (f *saveFiles) writeBoth(all values, mainExists bool) error {
	save := savefile.Save{Version: f.options.Version, Values: all}
	data, err := savefile.Encode(save, &f.cache)
	if err != nil {
		return err
	}
	// The main file goes last, so that an error leaves the old save. A first save goes
	// the other way, as a backup alone would look like damage.
	names := []string{backupFile, mainFile}
	if !mainExists {
		slices.Reverse(names)
	}
	for _, name := range names {
		if err := f.options.Backend.Write(name, data); err != nil {
			return fmt.Errorf("write %s: %w", f.locate(name), err)
		}
		f.known[name] = file{name: name, exists: true, data: data, save: save}
		if name == mainFile {
			f.latest = all
		}
	}
	return nil
}

// readBeforeWriting keeps a damaged file aside, and fails on one from a newer game.
func (f *saveFiles) readBeforeWriting(name string) (file, error) {
	found, err := f.read(name)
	if err != nil || found.damage == nil {
		return found, err
	}
	aside, err := f.keepAside("damaged", found.data)
	if err == nil {
		f.options.Logger.Warn("a damaged save is being replaced", "file", f.locate(name), "error", found.damage, "kept", aside)
	}
	return found, err
}

func (f *saveFiles) keepReplaced(replaced values) error {
	if len(replaced) == 0 {
		return nil
	}
	data, err := savefile.Encode(savefile.Save{Version: f.options.Version, Values: replaced}, new(savefile.Cache))
	if err != nil {
		return err
	}
	aside, err := f.keepAside("replaced", data)
	if err == nil {
		keys := slices.Sorted(maps.Keys(replaced))
		f.options.Logger.Warn("saved values that do not fit their types are being replaced", "keys", keys, "kept", f.locate(aside))
	}
	return err
}

// keepAside names the file after its content, so that the same data is kept only once and
// other data does not replace it.
func (f *saveFiles) keepAside(kind string, data []byte) (name string, err error) {
	name = fmt.Sprintf("save.%s-%08x.json", kind, crc32.ChecksumIEEE(data))
	if err := f.options.Backend.Write(name, data); err != nil {
		return "", fmt.Errorf("keep the %s data aside as %s: %w", kind, f.locate(name), err)
	}
	return name, nil
}

func (f *saveFiles) locate(name string) string {
	if place, ok := f.options.Backend.(fmt.Stringer); ok {
		return name + " in " + place.String()
	}
	return name
}
