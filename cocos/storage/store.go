package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

var (
	// ErrDamaged is in the error of [Err] when the save was broken or gone. The store then holds
	// the last good one, if there was one, and can be flushed.
	ErrDamaged = errors.New("the save is damaged")
	// ErrNewer is in the errors of [Err] and [Store.Flush] when a newer version of the
	// game wrote the save, which is left as it is.
	ErrNewer = savefile.ErrNewer
)

// Options configures a [Store].
type Options struct {
	// Backend is where the save lies. Nil means a new [Memory], except under a Director
	// with a window, where it means [ForApp].
	Backend Backend
	// Version is that of the game's own data, from 0. Raise it when a key changes its
	// meaning or its type.
	Version int
	// Migrate turns data of version from into that of from+1, and is called for each step
	// that an older save needs. It must use only the store that it is given. After an
	// error, reads give their defaults and the save is never overwritten.
	Migrate func(s *Store, from int) error
	// Logger hears of a save that cannot be used. Nil means [slog.Default].
	Logger *slog.Logger
}

// Store holds the values of one save. Any goroutine may use it. Make one with [New].
//
// Functions work on it, not methods, so that a game that never calls them does not link
// the code that reads and writes saves.
type Store struct {
	options Options

	flushing sync.Mutex        // taken before mu, and held while the backend is written
	known    map[string][]byte // what each file held when it was last found good

	mu             sync.Mutex
	values         map[string]json.RawMessage // nil until the save is read
	write          func(savefile.Save) error  // nil until then too
	changes, saved uint64
	problem        error
	readOnly       bool
	misread        map[string]bool // keys that Get has complained of
}

// New returns a store, which reads its save when it is first used. It panics if the
// version is negative.
func New(options Options) *Store {
	if options.Version < 0 {
		panic(fmt.Sprintf("storage: New: the version is %d; count from 0", options.Version))
	}
	if options.Backend == nil {
		options.Backend = new(Memory)
	}
	options.Logger = cmp.Or(options.Logger, slog.Default())
	return &Store{options: options}
}

// use runs f with the store locked and its save read.
func (s *Store) use(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.values == nil {
		s.open()
	}
	f()
}

// Err returns what was wrong with the save when it was read, for the game to tell the
// player: [ErrDamaged], [ErrNewer], or the error of the backend or of Migrate. Having no
// save yet is not an error.
func Err(s *Store) (err error) {
	s.use(func() { err = s.problem })
	return err
}

// Has reports whether a key has a value.
func Has(s *Store, key string) bool { return s.raw(key) != nil }

func (s *Store) raw(key string) (value json.RawMessage) {
	s.use(func() { value = s.values[key] })
	return value
}

// Keys returns the keys that have values, sorted.
func Keys(s *Store) (keys []string) {
	s.use(func() { keys = slices.Sorted(maps.Keys(s.values)) })
	return keys
}

// Delete removes a key, if it is there.
func Delete(s *Store, key string) {
	s.use(func() {
		if s.values[key] != nil {
			delete(s.values, key)
			s.changes++
		}
	})
}

// Clear removes every key.
func Clear(s *Store) {
	s.use(func() {
		if len(s.values) > 0 {
			clear(s.values)
			s.changes++
		}
	})
}
