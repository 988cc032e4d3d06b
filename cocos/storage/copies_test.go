package storage_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

func TestTwoCopiesKeepEachOthersKeys(t *testing.T) {
	disk := new(storage.Memory)
	save(t, open(disk), "level", 1)
	save(t, open(disk), "hint", "press A")
	played, forgotten := open(disk), open(disk)
	wantLevel(t, forgotten, 1)
	storage.Delete(played, "hint")
	save(t, played, "level", 40)
	check(t, storage.Set(forgotten, "level", 1)) // as it has it, so no change
	save(t, forgotten, "volume", 0.5)
	save(t, forgotten, "volume", 0.25)

	for _, name := range []string{mainFile, backupFile} {
		alone := new(storage.Memory)
		check(t, alone.Write(mainFile, read(t, disk, name)))
		s := open(alone)
		wantLevel(t, s, 40)
		if storage.Has(s, "hint") || storage.Get(s, "volume", 0.0) != 0.25 {
			t.Errorf("%s has the keys %q", name, storage.Keys(s))
		}
	}
}

func TestCopiesThatSaveAtOnceLoseNothing(t *testing.T) {
	const copies, saves = 4, 15
	disk := storage.Dir(t.TempDir())
	var running sync.WaitGroup
	for c := range copies {
		running.Go(func() {
			s := open(disk)
			for i := range saves {
				save(t, s, fmt.Sprint(c, "/", i), i)
			}
		})
	}
	running.Wait()
	if got := len(storage.Keys(open(disk))); got != copies*saves {
		t.Errorf("%d keys are saved, want %d", got, copies*saves)
	}
}

func TestEachValueIsMigratedOnceWhicheverCopySavesFirst(t *testing.T) {
	disk := new(storage.Memory)
	old := open(disk)
	save(t, old, "level", 1)
	options := storage.Options{Backend: disk, Version: 1, Migrate: func(s *storage.Store, _ int) error {
		return storage.Set(s, "level", 10*storage.Get(s, "level", 0))
	}}
	first, second := storage.New(options), storage.New(options)
	wantLevel(t, first, 10)
	wantLevel(t, second, 10)

	save(t, old, "level", 2)
	save(t, first, "volume", 1)
	wantLevel(t, storage.New(options), 20)

	save(t, first, "level", 21)
	save(t, second, "volume", 2)
	wantLevel(t, storage.New(options), 21)
}
