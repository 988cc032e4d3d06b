package storage

import (
	"errors"
	"fmt"
	"time"

	"github.com/gocos/gocos/cocos/internal/process"
)

const (
	// A change waits this long to be saved, so that a slider in motion does not wear the disk.
	autosaveDelay = 500 * time.Millisecond
	// Each failure in a row adds an autosaveDelay to the wait, up to this.
	longestRetryDelay = 30 * time.Second
)

// Flush saves every change so far, or none, and waits for the disk. A game needs it only to
// be sure at once, as before it says "Saved". With no change it does nothing. After an
// error, such as a full disk, the old save is whole and the store keeps trying.
//
// Only the keys that this store has changed are written. Those that another copy of the game
// has saved meanwhile stay as they are. Other goroutines can use the store during a flush.
func (s *Store) Flush() error { return s.flush(true) }

// FlushAll flushes every store of the process that has unsaved changes. A game under
// cocos.Run need not call it. Any other program does, before it exits.
func FlushAll() error {
	var problems []error
	for _, s := range process.UnsavedStores.All() {
		problems = append(problems, s.Flush())
	}
	return errors.Join(problems...)
}

func (s *Store) flush(uncommittedToo bool) error {
	firstFailure, err := s.saveBatch(uncommittedToo)
	if !firstFailure {
		return err
	}
	s.options.Logger.Error("the game could not be saved", "error", err)
	if s.options.OnFailure != nil {
		s.options.OnFailure(err)
	}
	return err
}

func (s *Store) saveBatch(uncommittedToo bool) (firstFailure bool, err error) {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	b, refusal := s.takeBatch(uncommittedToo)
	if b.empty() {
		return false, nil
	}
	if refusal != nil {
		err = fmt.Errorf("%w (nothing is saved, so that what is there stays whole)", refusal)
	} else if err = s.write(b); err != nil {
		err = fmt.Errorf("storage: %w", err)
	}
	return s.finishBatch(b, err), err
}

func (s *Store) takeBatch(uncommittedToo bool) (b batch, refusal error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.autosave != nil {
		s.autosave.Stop()
		s.autosave = nil
	}
	if uncommittedToo {
		s.commit()
	}
	if !s.isDraft && !s.unsaved.empty() {
		b, s.unsaved = s.unsaved, batch{}
	}
	return b, s.refusal
}

// finishBatch puts a batch that failed back, beneath the changes made since it was taken.
func (s *Store) finishBatch(b batch, err error) (firstFailure bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		s.failures = 0
		s.trackUnsaved()
		return false
	}
	s.failures++
	b.add(s.unsaved)
	s.unsaved = b
	if s.refusal != nil || errors.Is(err, ErrNewer) {
		process.UnsavedStores.Remove(s) // Trying again cannot help.
	} else {
		s.startAutosave(min(time.Duration(s.failures)*autosaveDelay, longestRetryDelay))
	}
	return s.failures == 1
}

func (s *Store) trackUnsaved() {
	if s.unsaved.empty() && len(s.uncommitted) == 0 {
		process.UnsavedStores.Remove(s)
	} else {
		process.UnsavedStores.Add(s)
	}
}

func (s *Store) startAutosave(delay time.Duration) {
	if s.autosave == nil {
		s.autosave = time.AfterFunc(delay, func() { _ = s.flush(false) }) // It reports its own failure.
	}
}
