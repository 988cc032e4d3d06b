package storage_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

func TestAZeroThatWasLeftOutDoesNotBecomeItsDefault(t *testing.T) {
	type settings struct {
		Music bool           `json:"music,omitempty"`
		Keys  map[string]int `json:",omitzero"`
	}
	s := storage.New(storage.Options{})
	check(t, storage.Set(s, "settings", settings{}))
	if got := storage.Get(s, "settings", settings{true, map[string]int{"jump": 1}}); got.Music || len(got.Keys) > 0 {
		t.Errorf("nothing was saved as %+v", got)
	}
}
