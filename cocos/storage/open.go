package storage

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

// open reads the save. The store must be locked.
func (s *Store) open() {
	s.files = saveFiles{options: s.options, known: map[string]file{}}
	s.write = s.files.write
	s.written = map[string]bool{}
	s.uncommitted = values{}
	s.misread = map[string]error{}

	save, damage, err := s.files.readLastGood()
	if err == nil && save.Values != nil && save.Version < s.options.Version {
		var draft *Store
		if draft, err = s.files.migrate(save); err == nil {
			save.Values = draft.values
			s.unsaved = batch{replaced: draft.unsaved.replaced, rewrite: true}
		}
	}
	switch {
	case err != nil:
		save.Values = nil
		s.refusal = fmt.Errorf("storage: %w", err)
	case damage != nil:
		s.unsaved.rewrite = true
		s.damage = fmt.Errorf("storage: %w", damage)
	}
	s.files.latest = save.Values
	s.values = values{}
	maps.Copy(s.values, save.Values)
	if problem := cmp.Or(s.refusal, s.damage); problem != nil {
		s.options.Logger.Warn("the save could not be used as it was", "error", problem)
	}
}

// readLastGood returns a save with no values if there is none. After err, what is there
// must not be overwritten.
func (f *saveFiles) readLastGood() (save savefile.Save, damage, err error) {
	main, err := f.read(mainFile)
	if err != nil || main.good() {
		return main.save, nil, err
	}
	backup, err := f.read(backupFile)
	if err != nil || (!main.exists && !backup.exists) {
		return savefile.Save{}, nil, err
	}
	if backup.good() {
		return backup.save, fmt.Errorf("%w, so its backup is used: %s", ErrDamaged, f.describe(main)), nil
	}
	return savefile.Save{}, fmt.Errorf("%w, and has no good backup: %s; %s", ErrDamaged, f.describe(main), f.describe(backup)), nil
}

// describe says what is wrong with a file, having tried to keep it aside. A flush tries
// again before it overwrites the file.
func (f *saveFiles) describe(bad file) string {
	if !bad.exists {
		return f.locate(bad.name) + " is missing"
	}
	aside, err := f.keepAside("damaged", bad.data)
	if err != nil {
		return fmt.Sprintf("%s: %v (%v)", f.locate(bad.name), bad.damage, err)
	}
	return fmt.Sprintf("%s: %v (kept as %s)", f.locate(bad.name), bad.damage, aside)
}

// migrate returns a store that holds an older save as the game's version would have it.
func (f *saveFiles) migrate(save savefile.Save) (draft *Store, err error) {
	draft = New(Options{Logger: f.options.Logger})
	draft.isDraft = true
	draft.use(func() { maps.Copy(draft.values, save.Values) })
	for from := save.Version; f.options.Migrate != nil && from < f.options.Version; from++ {
		if err := f.options.Migrate(draft, from); err != nil {
			return nil, fmt.Errorf("migrate %s from version %d: %w", f.locate(mainFile), from, err)
		}
	}
	return draft, nil
}
