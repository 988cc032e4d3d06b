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
	"time"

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
	// that an older save needs. It must use only the store that it is given, as it may run on
	// any goroutine. After an error, reads give their defaults and the save is never overwritten.
	Migrate func(s *Store, from int) error
	// OnFailure hears, on any goroutine, that saving has begun to fail. It is not called again
	// until saving has worked. To hear it on the game goroutine, use the App's OnSaveFailure.
	OnFailure func(error)
	// Logger hears of a save that cannot be used or written. Nil means [slog.Default].
	Logger *slog.Logger
}

// values holds JSON by key. Where it stands for changes, nil is a deleted key.
type values = map[string]json.RawMessage

// Store holds the values of one save. Any goroutine may use it. Make one with [New].
//
// Functions work on it, not methods, so that a game that never calls them does not link
// the code that reads and writes saves.
type Store struct {
	options Options
	isDraft bool // it is given to Migrate, and saves nothing

	flushing sync.Mutex // taken before mu, and held while the backend is written
	files    saveFiles

	mu      sync.Mutex
	values  values            // nil until the save is read
	write   func(batch) error // nil until then too
	refusal error             // why the save must never be overwritten
	damage  error
	misread map[string]error // for the keys that Get could not read
	written map[string]bool  // the keys that this store has set or deleted

	transactions int    // calls of Begin that await their Commit
	uncommitted  values // the changes since the first of them
	unsaved      batch
	autosave     *time.Timer // nil unless it is running
	failures     int         // of saving, in a row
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

// Err returns what was wrong with the save when it was read, for the game to tell the player:
// [ErrDamaged], [ErrNewer], the error of the backend or of Migrate, or a value that [Get] could
// not read. Having no save yet is not an error.
func Err(s *Store) error {
	var problems []error
	s.use(func() {
		problems = append(problems, s.damage, s.refusal)
		for _, key := range slices.Sorted(maps.Keys(s.misread)) {
			problems = append(problems, s.misread[key])
		}
	})
	return errors.Join(problems...)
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
	s.use(func() { s.change(key, nil) })
}

// Clear removes every key.
func Clear(s *Store) {
	s.use(func() {
		for key := range s.values {
			s.change(key, nil)
		}
	})
}
