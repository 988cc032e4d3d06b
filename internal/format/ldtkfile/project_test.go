package ldtkfile_test

import (
	"testing"

	"github.com/gocos/gocos/internal/format/ldtkfile"
)

func TestTheSchemaIsNeitherAProjectNorALevel(t *testing.T) {
	for text, want := range map[string][2]bool{
		`{"jsonVersion": "1.5.3", "levels": [{"layerInstances": [`:  {true, false},
		`{"identifier": "A", "layerInstances": [`:                   {false, true},
		`{"properties": {"jsonVersion": {}, "layerInstances": {}}}`: {false, false},
	} {
		got := [2]bool{ldtkfile.Is([]byte(text)), ldtkfile.IsLevel([]byte(text))}
		if got != want {
			t.Errorf("%s as a project and as a level: %v, want %v", text, got, want)
		}
	}
}
