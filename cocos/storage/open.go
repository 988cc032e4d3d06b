package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

const (
	mainFile   = "save.json"
	backupFile = "save.backup.json"
)

func (s *Store) open() {
	s.known, s.write = map[string][]byte{}, s.writeBoth
	save, damage, err := s.readLastGood()
	if err == nil && save.Values != nil && save.Version < s.options.Version {
		save.Values, err = s.migrate(save)
		s.changes++
	}
	switch {
	case err != nil:
		save.Values, s.readOnly, s.changes = nil, true, 0
		s.problem = fmt.Errorf("storage: %w", err)
	case damage != nil:
		s.changes++ // so that the next flush mends it
		s.problem = fmt.Errorf("storage: %w", damage)
	}
	s.values = save.Values
	if s.values == nil {
		s.values = map[string]json.RawMessage{}
	}
	if s.problem != nil {
		s.options.Logger.Warn("the save could not be used as it was", "error", s.problem)
	}
}

// readLastGood returns a save with no values if there is none. After err, what is there
// must not be overwritten.
func (s *Store) readLastGood() (save savefile.Save, damage, err error) {
	main, err := s.read(mainFile)
	if err != nil || main.good() {
		return main.save, nil, err
	}
	backup, err := s.read(backupFile)
	if err != nil || (!main.exists && !backup.exists) {
		return savefile.Save{}, nil, err
	}
	if backup.good() {
		return backup.save, fmt.Errorf("%w, so its backup is used: %s", ErrDamaged, s.describe(main)), nil
	}
	return savefile.Save{}, fmt.Errorf("%w, and has no good backup: %s; %s", ErrDamaged, s.describe(main), s.describe(backup)), nil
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

func (s *Store) read(name string) (file, error) {
	data, err := s.options.Backend.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return file{name: name}, nil
	} else if err != nil {
		return file{}, fmt.Errorf("read %s: %w", s.locate(name), err)
	}
	f := file{name: name, exists: true, data: data}
	if known := s.known[name]; known != nil && string(known) == string(data) {
		return f, nil
	}
	f.save, f.damage = savefile.Decode(data, s.options.Version)
	if errors.Is(f.damage, ErrNewer) {
		return file{}, fmt.Errorf("%s: %w", s.locate(name), f.damage)
	}
	if f.good() {
		s.known[name] = data
	}
	return f, nil
}

func (s *Store) locate(name string) string {
	if place, ok := s.options.Backend.(fmt.Stringer); ok {
		return name + " in " + place.String()
	}
	return name
}

// describe says what is wrong with a file, having tried to keep it aside. A flush tries
// again before it overwrites the file.
func (s *Store) describe(f file) string {
	if !f.exists {
		return s.locate(f.name) + " is missing"
	}
	aside, err := s.keepAside(f)
	if err != nil {
		return fmt.Sprintf("%s: %v (%v)", s.locate(f.name), f.damage, err)
	}
	return fmt.Sprintf("%s: %v (kept as %s)", s.locate(f.name), f.damage, aside)
}

// keepAside names the copy after its content, so that the same damage is kept only once
// and other damage does not replace it.
func (s *Store) keepAside(f file) (name string, err error) {
	name = fmt.Sprintf("save.damaged-%08x.json", crc32.ChecksumIEEE(f.data))
	if err := s.options.Backend.Write(name, f.data); err != nil {
		return "", fmt.Errorf("keep the damaged %s aside: %w", f.name, err)
	}
	return name, nil
}

func (s *Store) migrate(save savefile.Save) (map[string]json.RawMessage, error) {
	draft := New(Options{Logger: s.options.Logger})
	draft.use(func() { draft.values = save.Values })
	for from := save.Version; s.options.Migrate != nil && from < s.options.Version; from++ {
		if err := s.options.Migrate(draft, from); err != nil {
			return nil, fmt.Errorf("migrate %s from version %d: %w", s.locate(mainFile), from, err)
		}
	}
	return draft.values, nil
}
