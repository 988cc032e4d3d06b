package storage_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

// The file in testdata stands for players' saves. Never write it again.
func TestAVersion1SaveOpens(t *testing.T) {
	text, err := os.ReadFile("../../testdata/saves/version1/save.json")
	check(t, err)
	lines := bytes.Split(text, []byte("\n"))
	for name, spelling := range map[string][]byte{
		"as written":  text,
		"by Notepad":  append([]byte("\ufeff"), bytes.Join(lines, []byte("\r\n"))...),
		"on one line": bytes.Join(lines, nil),
		"escaped":     bytes.ReplaceAll(text, []byte("ë"), []byte(`\u00eb`)),
		"exponent":    bytes.ReplaceAll(text, []byte("0.25"), []byte("2.50E-01")),
		"no checksum": bytes.Join(slices.Delete(slices.Clone(lines), 3, 4), []byte("\n")),
	} {
		disk := new(storage.Memory)
		check(t, disk.Write(mainFile, spelling))
		s := openAt(disk, 1)
		want := hero{Name: "Zoë <3", Items: map[string]int{"key": 2, "lamp": 1}, Path: [][2]float64{{1.5, -2}}}
		if got := storage.Get(s, "hero", hero{}); storage.Err(s) != nil || !reflect.DeepEqual(got, want) ||
			storage.Get(s, "best", int64(0)) != 1<<53+1 || storage.Get(s, "volume", 0.0) != 0.25 || !storage.Get(s, "muted", false) {
			t.Errorf("%s: hero = %+v, keys = %q, Check = %v", name, got, storage.Keys(s), storage.Err(s))
		}
	}
}

func TestMigrationRunsEachStepOnce(t *testing.T) {
	disk := new(storage.Memory)
	var steps []int
	options := storage.Options{Backend: disk, Version: 4, Migrate: func(s *storage.Store, from int) error {
		steps = append(steps, from)
		return errors.Join(storage.Set(s, "level", 10*storage.Get(s, "level", 0)+from), s.Flush())
	}}
	wantLevel(t, storage.New(options), -1) // a new player has nothing to migrate

	save(t, openAt(disk, 1), "level", 9)
	s := storage.New(options)
	wantLevel(t, s, 9123)
	wantLevel(t, openAt(disk, 1), 9)
	check(t, s.Flush())
	wantLevel(t, storage.New(options), 9123)
	if !slices.Equal(steps, []int{1, 2, 3}) {
		t.Errorf("steps = %v, want [1 2 3]", steps)
	}
}

func TestAFailedMigrationLeavesTheSave(t *testing.T) {
	disk, failure := new(storage.Memory), errors.New("no such world")
	save(t, open(disk), "level", 9)
	s := storage.New(storage.Options{Backend: disk, Version: 1, Logger: quiet, Migrate: func(s *storage.Store, _ int) error {
		return errors.Join(storage.Set(s, "level", 5), failure)
	}})
	wantLevel(t, s, -1)
	check(t, storage.Set(s, "level", 1))
	if err := s.Flush(); !errors.Is(err, failure) {
		t.Errorf("Flush = %v, want the migration's error", err)
	}
	wantLevel(t, open(disk), 9)
}

func TestANewerSaveIsNeverOverwritten(t *testing.T) {
	for _, newer := range []string{
		`{"format":1,"version":3,"values":{"level":9}}`,
		`{"format":2,"version":"2.0","slots":[]}`,
	} {
		for _, name := range []string{mainFile, backupFile} {
			disk := new(storage.Memory)
			running := openAt(disk, 2)
			check(t, storage.Err(running))
			check(t, disk.Write(name, []byte(newer)))
			started := openAt(disk, 2)
			wantLevel(t, started, -1)
			if !errors.Is(storage.Err(started), storage.ErrNewer) {
				t.Errorf("Check = %v, want ErrNewer", storage.Err(started))
			}
			for _, s := range []*storage.Store{running, started} {
				check(t, storage.Set(s, "level", 1))
				if err := s.Flush(); !errors.Is(err, storage.ErrNewer) || string(read(t, disk, name)) != newer {
					t.Errorf("Flush = %v, leaving %s", err, read(t, disk, name))
				}
			}
		}
	}
}

func FuzzSave(f *testing.F) {
	text, err := os.ReadFile("../../testdata/saves/version1/save.json")
	check(f, err)
	f.Add(text)
	f.Add([]byte(`{"format":1,"version":0,"values":{"a":[1e999,null,{"\ud800":"x","b":-0}],"a":null}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		disk := new(storage.Memory)
		check(t, disk.Write(mainFile, data))
		s := openAt(disk, 1)
		check(t, storage.Set(s, "level", 1))
		if err := s.Flush(); errors.Is(err, storage.ErrNewer) && bytes.Equal(read(t, disk, mainFile), data) {
			return
		}
		again := openAt(disk, 1)
		check(t, storage.Err(again))
		for _, key := range storage.Keys(s) {
			if got, want := storage.Get[any](again, key, "none"), storage.Get[any](s, key, "none"); !storage.Has(again, key) || !reflect.DeepEqual(got, want) {
				t.Errorf("%q = %v after a restart, want %v", key, got, want)
			}
		}
		wantLevel(t, again, 1)
	})
}
