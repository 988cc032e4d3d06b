package recording

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/gocos/gocos/cocos/storage"
)

// SaveWatcher is a backend that notes what the files of another held before the game
// wrote to them.
type SaveWatcher struct {
	storage.Backend

	mu    sync.Mutex
	seen  map[string]bool
	found []Entry
}

// Read reads the other backend.
func (w *SaveWatcher) Read(name string) ([]byte, error) {
	data, err := w.Backend.Read(name)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.seen == nil {
		w.seen = map[string]bool{}
	}
	switch {
	case w.seen[name] || errors.Is(err, fs.ErrNotExist):
	case err != nil:
		w.found = append(w.found, Entry{Kind: SaveError, Name: name, Text: err.Error()})
	default:
		w.found = append(w.found, Entry{Kind: Save, Name: name, Text: string(data)})
	}
	w.seen[name] = true // a store reads a file before it writes it
	return data, err
}

// Lock locks the other backend, if that is shared.
func (w *SaveWatcher) Lock() (unlock func(), err error) {
	if shared, ok := w.Backend.(storage.SharedBackend); ok {
		return shared.Lock()
	}
	return func() {}, nil
}

func (w *SaveWatcher) String() string {
	if place, ok := w.Backend.(fmt.Stringer); ok {
		return place.String()
	}
	return "the App's backend"
}

// Take returns the entries for the files that have been read since the last call.
func (w *SaveWatcher) Take() []Entry {
	w.mu.Lock()
	defer w.mu.Unlock()
	found := w.found
	w.found = nil
	return found
}

// Saves returns a backend in memory, with the files that the recorded game found.
func (r Recording) Saves() storage.Backend {
	files := &recordedSaves{unreadable: map[string]error{}}
	for _, e := range r.saves {
		switch e.Kind {
		case Save:
			_ = files.Write(e.Name, []byte(e.Text)) // memory cannot fail
		case SaveError:
			files.unreadable[e.Name] = errors.New(e.Text)
		}
	}
	return files
}

type recordedSaves struct {
	storage.Memory
	unreadable map[string]error
}

func (s *recordedSaves) Read(name string) ([]byte, error) {
	if err := s.unreadable[name]; err != nil {
		return nil, err
	}
	return s.Memory.Read(name)
}
