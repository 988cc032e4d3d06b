package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestTheBandsFollowTheirFile(t *testing.T) {
	folder := t.TempDir()
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(folder, "sky.colors"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("ff0000\n")
	g := cocostest.New(t, newApp(folder))
	for _, step := range []struct {
		text  string
		bands int
	}{{"\uFEFFff0000\r\n00ff00\r\n0000ff", 3}, {"half writ", 3}, {"ffffff 000000", 2}} {
		save(step.text)
		g.Director().Assets().Reload("sky.colors") // sooner than the watcher would
		g.WaitForLoads()
		if got := len(slices.Collect(node.All[*shape.Rect](g.Director().RunningScene()))); got != step.bands {
			t.Errorf("after saving %q there are %d bands, want %d", step.text, got, step.bands)
		}
	}
}
