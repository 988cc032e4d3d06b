package storage_test

import (
	"errors"
	"math/big"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/storage"
)

func TestAValueThatNoLongerFitsIsKeptWhenReplaced(t *testing.T) {
	type retyped struct {
		Gold int
		Rank string
	}
	type renamed struct{ Coins, Rank int }
	readAndWrite := func(s *storage.Store) error { return storage.Set(s, "hero", storage.Get(s, "hero", retyped{})) }
	for name, c := range map[string]struct {
		options storage.Options
		play    func(*storage.Store) error
		kept    bool
	}{
		"read and written": {play: readAndWrite, kept: true},
		"written unread":   {play: func(s *storage.Store) error { return storage.Set(s, "hero", retyped{}) }, kept: true},
		"a field renamed":  {play: func(s *storage.Store) error { return storage.Set(s, "hero", renamed{}) }, kept: true},
		"misread by a migration": {
			options: storage.Options{Version: 1, Migrate: func(s *storage.Store, _ int) error { return readAndWrite(s) }},
			play:    storage.Err, kept: true,
		},
		"still fitting": {play: func(s *storage.Store) error { return storage.Set(s, "hero", map[string]int{}) }},
	} {
		disk := storage.Dir(t.TempDir())
		save(t, open(disk), "hero", struct{ Gold, Rank int }{987654, 3})
		c.options.Backend, c.options.Logger = disk, quiet
		s := storage.New(c.options)
		check(t, errors.Join(c.play(s), s.Flush()))
		files, _ := filepath.Glob(filepath.Join(string(disk), "save.replaced-*.json"))
		kept := len(files) == 1 && strings.Contains(string(read(t, disk, filepath.Base(files[0]))), "987654")
		if kept != c.kept {
			t.Errorf("%s: the old value is kept: %v, want %v", name, kept, c.kept)
		}
	}
}

func TestErrTellsOfAValueThatGaveWayToItsDefault(t *testing.T) {
	s := open(nil)
	check(t, storage.Set(s, "level", "nine"))
	wantLevel(t, s, -1)
	if err := storage.Err(s); err == nil || !strings.Contains(err.Error(), `"level"`) {
		t.Errorf("Err = %v, want it to name the key", err)
	}
}

func TestWhatWouldBeSavedAsNothingIsRefusedAtAnyDepth(t *testing.T) {
	type item struct{ count int }
	type Bag struct{ Items []item }
	type Hidden struct{ count int }
	s := open(nil)
	for _, value := range []any{
		[]item{{3}}, [1]*item{{3}}, map[string]item{"a": {3}}, struct{ Bag }{Bag{[]item{{3}}}},
		[]any{1, map[int]any{2: &item{3}}}, struct{ Hidden }{Hidden{3}}, errors.New("lost"),
		map[string]big.Int{"gold": *big.NewInt(7)},
	} {
		if storage.Set(s, "key", value) == nil {
			t.Errorf("Set took %#v", value)
		}
	}
	type guarded struct {
		sync.Mutex
		Other sync.RWMutex
		Cache item `json:"-"`
		When  time.Time
		Seen  map[string]struct{}
		Gold  big.Int
	}
	check(t, storage.Set(s, "key", &guarded{Seen: map[string]struct{}{"cave": {}}}))
	check(t, storage.Set(s, "key", *big.NewInt(7)))
	if got := storage.Get(s, "key", 0); got != 7 {
		t.Errorf("a big.Int of 7 is saved as %d", got)
	}
}

func TestSavedMapsAndSlicesReplaceTheirDefaults(t *testing.T) {
	type pouch struct{ Items map[string]int }
	type player struct {
		Pouch  *pouch
		Belts  [1]pouch
		Chests []pouch
		Added  map[string]int
	}
	lamp, potions := pouch{map[string]int{"lamp": 1}}, pouch{map[string]int{"potion": 3}}
	s := open(nil)
	check(t, storage.Set(s, "player", map[string]any{"Pouch": lamp, "Belts": []pouch{lamp}, "Chests": []pouch{lamp}}))
	got := player{&pouch{potions.Items}, [1]pouch{potions}, []pouch{potions}, potions.Items}
	_, err := storage.Load(s, "player", &got)
	check(t, err)
	want := player{&lamp, [1]pouch{lamp}, []pouch{lamp}, map[string]int{"potion": 3}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBigIntegersSurviveInInterfaces(t *testing.T) {
	type world struct {
		Seeds []uint64
		Size  float64
	}
	want := world{[]uint64{1<<53 + 1, 1<<64 - 1}, 1e17}
	s := open(nil)
	check(t, storage.Set(s, "world", want))
	loose := storage.Get(s, "world", map[string]any{})
	if loose["Size"] != 1e17 {
		t.Errorf("the size is %#v, want a float64", loose["Size"])
	}
	check(t, storage.Set(s, "world", loose))
	if got := storage.Get(s, "world", world{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
