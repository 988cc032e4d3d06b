package storage

import (
	"bytes"
	"encoding/json"
	"maps"
)

// batch is what one flush has to do.
type batch struct {
	changes values
	// replaced holds the old values that the game could not read, and has overwritten.
	replaced values
	// rewrite asks for a write even with no change, as after a migration or damage.
	rewrite bool
}

func (b *batch) empty() bool { return len(b.changes) == 0 && !b.rewrite }

// add lays a later batch over b.
func (b *batch) add(later batch) {
	b.changes = overlay(b.changes, later.changes)
	b.replaced = overlay(b.replaced, later.replaced)
	b.rewrite = b.rewrite || later.rewrite
}

func overlay(under, over values) values {
	if under == nil && len(over) > 0 {
		under = values{}
	}
	maps.Copy(under, over)
	return under
}

// Begin keeps the changes that follow from being saved by themselves until [Store.Commit], so
// that they reach the disk together. Calls nest. A Director puts a pair round each tick.
// [Store.Flush] does not wait for the Commit.
func (s *Store) Begin() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transactions++
}

// Commit ends what [Store.Begin] began. It does not wait for the disk.
func (s *Store) Commit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.transactions == 0 {
		panic("storage: Commit: nothing has begun; call Begin first")
	}
	s.transactions--
	if s.transactions == 0 && len(s.uncommitted) > 0 {
		s.commit()
		s.startAutosave(autosaveDelay)
	}
}

func (s *Store) commit() {
	s.unsaved.changes = overlay(s.unsaved.changes, s.uncommitted)
	clear(s.uncommitted)
}

// change sets a key, or with nil deletes it. The store must be locked.
func (s *Store) change(key string, value json.RawMessage) {
	if bytes.Equal(s.values[key], value) {
		return
	}
	if s.misread[key] != nil {
		s.keepOldValue(key)
	}
	s.written[key] = true
	if value == nil {
		delete(s.values, key)
	} else {
		s.values[key] = value
	}
	if s.isDraft {
		return
	}
	s.uncommitted[key] = value
	s.trackUnsaved()
	if s.transactions == 0 {
		s.commit()
		s.startAutosave(autosaveDelay)
	}
}

// keepOldValue has the next flush put a key's value in a file of its own, if that value is
// still the one that was read from the save.
func (s *Store) keepOldValue(key string) {
	if !s.written[key] {
		s.unsaved.add(batch{replaced: values{key: s.values[key]}})
	}
}
