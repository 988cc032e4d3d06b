package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestCorpusHasItsExpectedValues(t *testing.T) {
	corpus := testenv.Corpus(t)
	data, err := os.ReadFile(filepath.Join(corpus, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var entries []struct {
		Path, Kind string
		Expect     map[string]any
	}
	if err := json.Unmarshal(data, &entries); err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !slices.ContainsFunc(kinds, func(k kind) bool { return k.name == entry.Kind }) {
			continue
		}
		t.Run(entry.Path, func(t *testing.T) {
			args := []string{"info", "--json", filepath.Join(corpus, entry.Path)}
			if sample, ok := entry.Expect["sample"].(map[string]any); ok {
				args = append(args, "--frame", sample["name"].(string))
			}
			status, out, errs := cocos(args...)
			var got map[string]any
			if err := json.Unmarshal([]byte(out), &got); status != 0 || err != nil {
				t.Fatalf("status %d: %s%s", status, out, errs)
			}
			entry.Expect["kind"] = entry.Kind
			if want, ok := entry.Expect["seconds"].(float64); ok {
				tolerance := 0.002
				if strings.HasSuffix(entry.Path, ".mp3") { // decoders trim its padding differently
					tolerance = 0.15
				}
				if seconds, _ := got["seconds"].(float64); math.Abs(seconds-want) <= tolerance {
					got["seconds"] = want
				}
			}
			if !reflect.DeepEqual(got, entry.Expect) {
				t.Errorf("got %v, want %v", got, entry.Expect)
			}
		})
	}
}
