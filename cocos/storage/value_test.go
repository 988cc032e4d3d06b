package storage_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gocos/gocos/cocos/storage"
)

type hero struct {
	Name  string
	Items map[string]int
	Path  [][2]float64
	Pet   *hero
}

func roundTrip[T any](t *testing.T, want T) {
	t.Helper()
	disk := storage.Dir(t.TempDir())
	save(t, open(disk), "value", want)
	var got T
	if found, err := storage.Load(open(disk), "value", &got); !found || !reflect.DeepEqual(got, want) {
		t.Errorf("%T came back as %v, %v; want %v", want, got, err, want)
	}
}

func TestValuesComeBackExactly(t *testing.T) {
	roundTrip(t, true)
	roundTrip(t, int64(math.MinInt64))
	roundTrip(t, uint64(math.MaxUint64))
	roundTrip(t, math.Nextafter(0.3, 1))
	roundTrip(t, float32(0.1))
	roundTrip(t, "<\"é\x00\r\n\u2028\ufeff🦊>")
	roundTrip(t, []byte{0, 0xff, 0x80})
	roundTrip(t, time.Date(2020, 2, 29, 1, 2, 3, 4, time.UTC))
	roundTrip(t, struct{}{})
	roundTrip(t, hero{Name: "Pip", Items: map[string]int{"key": 2}, Path: [][2]float64{{1, -2.5}}, Pet: &hero{Name: "Dot"}})
}

func TestAStoreActsLikeAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		disk, model := new(storage.Memory), map[string]string{}
		s, keys := open(disk), rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", "a", "A", "format", "checksum"}))
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				key, value := keys.Draw(t, "key"), rapid.String().Draw(t, "value")
				model[key] = value
				if storage.Set(s, key, value) != nil {
					t.Fatal("Set failed")
				}
			},
			"delete": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				storage.Delete(s, key)
				delete(model, key)
			},
			"clear": func(*rapid.T) { storage.Clear(s); clear(model) },
			"restart": func(t *rapid.T) {
				if err := s.Flush(); err != nil {
					t.Fatal(err)
				}
				s = open(disk)
			},
			"": func(t *rapid.T) {
				if got := storage.Keys(s); len(got) != len(model) || !slices.IsSorted(got) || storage.Err(s) != nil {
					t.Fatalf("keys = %q, Check = %v; want those of %q", got, storage.Err(s), model)
				}
				for key, want := range model {
					if got := storage.Get(s, key, "none"); got != want || !storage.Has(s, key) {
						t.Fatalf("%q = %q, want %q", key, got, want)
					}
				}
			},
		})
	})
}

func TestWhatCannotBeKeptIsRefused(t *testing.T) {
	type private struct{ score int }
	s := open(nil)
	check(t, storage.Set(s, "level", 3))
	deep := json.RawMessage(strings.Repeat("[", 9999) + strings.Repeat("]", 9999))
	for want, err := range map[string]error{
		"NaN":              storage.Set(s, "level", math.NaN()),
		"func()":           storage.Set(s, "level", func() {}),
		"with capitals":    storage.Set(s, "level", &private{score: 1}),
		"key is not UTF-8": storage.Set(s, "\xff", 1),
		"in a []byte":      storage.Set(s, "level", json.RawMessage("\"\xff\"")),
		"too deeply":       storage.Set(s, "level", deep),
		"64 MiB":           storage.Set(s, strings.Repeat("k", 64<<20), 1),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %.200v, want one with %q", err, want)
		}
	}
	wantLevel(t, s, 3)
}

func TestAValueOfAnotherTypeGivesTheDefault(t *testing.T) {
	var log bytes.Buffer
	s := storage.New(storage.Options{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	check(t, storage.Set(s, "level", "three"))
	wantLevel(t, s, -1)
	wantLevel(t, s, -1)
	if n := strings.Count(log.String(), "migrate"); n != 1 {
		t.Errorf("logged %d times, want once:\n%s", n, &log)
	}

	check(t, storage.Set(s, "hero", map[string]any{"Name": "Dot", "Path": 7}))
	into := hero{Name: "Pip"}
	if found, err := storage.Load(s, "hero", &into); found || err == nil || into.Name != "Pip" {
		t.Errorf("Load = %v, %v, leaving %+v; want an error and no change", found, err, into)
	}
}

func TestLoadKeepsTheDefaultsOfNewFields(t *testing.T) {
	s := open(nil)
	check(t, storage.Set(s, "settings", struct{ Music float64 }{0}))
	settings := struct{ Music, Effects float64 }{1, 1}
	if found, err := storage.Load(s, "settings", &settings); !found || settings.Music != 0 || settings.Effects != 1 {
		t.Errorf("settings = %+v, %v; want no music and full effects", settings, err)
	}
}

func TestValuesAreCopies(t *testing.T) {
	s, items := open(nil), []int{1}
	check(t, storage.Set(s, "items", items))
	items[0] = 2
	storage.Get(s, "items", items)[0] = 3
	if got := storage.Get(s, "items", items); got[0] != 1 {
		t.Errorf("items = %v, want [1]", got)
	}
}

func TestAValueSetDuringAFlushIsNotLost(t *testing.T) {
	disk := new(storage.Memory)
	var s *storage.Store
	s = open(tapped{disk, func(name string, data []byte) error {
		check(t, storage.Set(s, "level", 2))
		return disk.Write(name, data)
	}})
	save(t, s, "level", 1)
	check(t, s.Flush())
	wantLevel(t, open(disk), 2)
}

func TestGoroutinesShareAStore(t *testing.T) {
	disk := new(storage.Memory)
	s, keys := open(disk), []string{"a", "b", "c", "d"}
	var all sync.WaitGroup
	for _, key := range keys {
		all.Go(func() {
			for range 50 {
				if storage.Set(s, key, storage.Get(s, key, 0)+1) != nil || s.Flush() != nil {
					t.Error("a save failed")
				}
			}
		})
	}
	all.Wait()
	for _, key := range keys {
		if got := storage.Get(open(disk), key, 0); got != 50 {
			t.Errorf("%s = %d, want 50", key, got)
		}
	}
}
