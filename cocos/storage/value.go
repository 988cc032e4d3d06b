package storage

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/storage/internal/jsonvalue"
	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

// Set keeps a copy of a value under a key, and saves it within a second. A key is any
// text, and never names a file.
//
// The value is whatever [json.Marshal] takes, so only a struct's exported fields are
// kept. One that cannot be kept, such as NaN or a struct with no exported fields at any
// depth, is an error and changes nothing.
//
// If the saved value that it replaces does not fit a T, that is logged, and the old value
// is kept in a file beside the save.
func Set[T any](s *Store, key string, value T) error {
	raw, err := jsonvalue.Encode(&value)
	if err == nil {
		err = savefile.CheckValue(key, raw)
	}
	if err != nil {
		return fmt.Errorf("storage: set %.80q: %w", key, err)
	}
	saved := s.rawFromSave(key)
	misfit := saved != nil && !bytes.Equal(saved, raw) && !jsonvalue.Fits[T](saved)
	s.use(func() {
		if misfit {
			s.keepOldValue(key)
		}
		s.change(key, raw)
	})
	return nil
}

// rawFromSave returns a value that is still as it was read. It returns none in a migration,
// whose very job is to change types.
func (s *Store) rawFromSave(key string) (value json.RawMessage) {
	s.use(func() {
		if !s.written[key] && !s.isDraft {
			value = s.values[key]
		}
	})
	return value
}

// Get returns the value of a key, or fallback if it has none. A value that is not a T gives
// fallback too. That is logged once and shows in [Err], and the value is kept in a file
// beside the save if it is ever replaced. Each call decodes a new copy.
//
// A number in an interface is a float64, unless that would change it. Then it is a [json.Number].
func Get[T any](s *Store, key string, fallback T) T {
	var value T
	found, err := Load(s, key, &value)
	if err != nil {
		s.noteMisread(key, err)
	}
	if !found {
		return fallback
	}
	return value
}

func (s *Store) noteMisread(key string, err error) {
	first := false
	s.use(func() {
		first = s.misread[key] == nil
		s.misread[key] = err
	})
	if first {
		s.options.Logger.Warn("a saved value gave way to its default", "error", err)
	}
}

// Load decodes the value of a key over *into, and reports whether it did. Fields that the
// save lacks stay as they are, which gives a struct's new fields their defaults. A saved map
// or slice replaces the default one. A value that is not a T is an error, and changes nothing.
func Load[T any](s *Store, key string, into *T) (found bool, err error) {
	must.Have("storage: Load", into != nil, "pointer")
	raw := s.raw(key)
	if raw == nil {
		return false, nil
	}
	if err := jsonvalue.DecodeOver(raw, into); err != nil {
		return false, fmt.Errorf("storage: get %.80q: %w; if its type has changed, raise the version and migrate it", key, err)
	}
	return true, nil
}
