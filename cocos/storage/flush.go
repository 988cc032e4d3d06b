package storage

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

// Flush saves every change so far, or none, and waits for the disk. With no change it
// does nothing. After an error, such as a full disk, the old save is whole and the
// changes wait for the next call.
//
// Other goroutines can read and set values meanwhile, so a large save can be flushed off
// the game's.
func (s *Store) Flush() error {
	s.flushing.Lock()
	defer s.flushing.Unlock()

	s.mu.Lock()
	changes, save := s.changes, savefile.Save{Version: s.options.Version}
	if changes != s.saved {
		save.Values = maps.Clone(s.values)
	}
	s.mu.Unlock()

	switch {
	case save.Values == nil:
		return nil
	case s.readOnly:
		return fmt.Errorf("%w (nothing is saved, so that what is there stays whole)", s.problem)
	}
	if err := s.write(save); err != nil {
		return fmt.Errorf("storage: %w", err)
	}
	s.saved = changes
	return nil
}

func (s *Store) writeBoth(save savefile.Save) error {
	data, err := savefile.Encode(save)
	if err != nil {
		return err
	}
	main, err := s.makeWay(mainFile)
	if err != nil {
		return err
	}
	if _, err := s.makeWay(backupFile); err != nil {
		return err
	}
	// The main file goes last, so that an error leaves the old save. A first save goes
	// the other way, as a backup alone would look like damage.
	names := []string{backupFile, mainFile}
	if !main.exists {
		slices.Reverse(names)
	}
	for _, name := range names {
		if err := s.options.Backend.Write(name, data); err != nil {
			return fmt.Errorf("write %s: %w", s.locate(name), err)
		}
		s.known[name] = data
	}
	return nil
}

// makeWay looks at a file again before it is overwritten: a newer version of the game,
// in another tab perhaps, may have saved since this one started.
func (s *Store) makeWay(name string) (file, error) {
	f, err := s.read(name)
	if err != nil || f.damage == nil {
		return f, err
	}
	aside, err := s.keepAside(f)
	if err == nil {
		s.options.Logger.Warn("a damaged save is being replaced", "file", s.locate(name), "error", f.damage, "kept", aside)
	}
	return f, err
}
