package storage_test

import (
	"log/slog"
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

const mainFile, backupFile = "save.json", "save.backup.json"

var quiet = slog.New(slog.DiscardHandler)

func open(backend storage.Backend) *storage.Store { return openAt(backend, 0) }

func openAt(backend storage.Backend, version int) *storage.Store {
	return storage.New(storage.Options{Backend: backend, Version: version, Logger: quiet})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save[T any](t testing.TB, s *storage.Store, key string, value T) {
	t.Helper()
	check(t, storage.Set(s, key, value))
	check(t, s.Flush())
}

func read(t testing.TB, backend storage.Backend, name string) []byte {
	t.Helper()
	data, err := backend.Read(name)
	check(t, err)
	return data
}

func wantLevel(t testing.TB, s *storage.Store, want int) {
	t.Helper()
	if got := storage.Get(s, "level", -1); got != want {
		t.Errorf("level = %d, want %d (Check gives %v)", got, want, storage.Err(s))
	}
}

// tapped is a backend whose writes go through a function.
type tapped struct {
	storage.Backend
	write func(name string, data []byte) error
}

func (b tapped) Write(name string, data []byte) error { return b.write(name, data) }
