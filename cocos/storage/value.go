package storage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

// Set keeps a copy of a value under a key, until [Store.Flush] saves it. A key is any
// text, and never names a file.
//
// The value is whatever [json.Marshal] takes, so only a struct's exported fields are
// kept. One that cannot be kept, such as NaN, is an error and changes nothing.
func Set[T any](s *Store, key string, value T) error {
	raw, err := json.Marshal(value)
	if err == nil {
		err = savefile.CheckValue(key, raw)
	}
	if err == nil && string(raw) == "{}" {
		err = checkExported(reflect.ValueOf(value))
	}
	if err != nil {
		return fmt.Errorf("storage: set %.80q: %w", key, err)
	}
	s.use(func() {
		if !bytes.Equal(s.values[key], raw) {
			s.values[key] = raw
			s.changes++
		}
	})
	return nil
}

// checkExported catches the struct that would be saved, silently, as nothing.
func checkExported(v reflect.Value) error {
	v = reflect.Indirect(v)
	if v.Kind() != reflect.Struct || v.NumField() == 0 || reflect.PointerTo(v.Type()).Implements(reflect.TypeFor[json.Marshaler]()) {
		return nil
	}
	for _, field := range reflect.VisibleFields(v.Type()) {
		if field.IsExported() {
			return nil
		}
	}
	return fmt.Errorf("%v has no exported fields, so nothing of it would be saved; start their names with capitals", v.Type())
}

// Get returns the value of a key, or fallback if it has none. A value that is not a T
// gives fallback too, and is logged once. Each call decodes a new copy.
func Get[T any](s *Store, key string, fallback T) T {
	var value T
	found, err := Load(s, key, &value)
	if err != nil {
		s.complain(key, err)
	}
	if !found {
		return fallback
	}
	return value
}

func (s *Store) complain(key string, err error) {
	first := false
	s.use(func() {
		if s.misread == nil {
			s.misread = map[string]bool{}
		}
		first, s.misread[key] = !s.misread[key], true
	})
	if first {
		s.options.Logger.Warn("a saved value gave way to its default", "error", err)
	}
}

// Load decodes the value of a key over *into, and reports whether it did. Fields that the
// save lacks stay as they are, which gives a struct's new fields their defaults. A value
// that is not a T is an error, and changes nothing.
func Load[T any](s *Store, key string, into *T) (found bool, err error) {
	must.Have("storage: Load", into != nil, "pointer")
	raw := s.raw(key)
	if raw == nil {
		return false, nil
	}
	// A trial first, as a failed decoding leaves its target half filled.
	if err = json.Unmarshal(raw, new(T)); err == nil {
		err = json.Unmarshal(raw, into)
	}
	if err != nil {
		return false, fmt.Errorf("storage: get %.80q: %w; if its type has changed, raise the version and migrate it", key, err)
	}
	return true, nil
}
