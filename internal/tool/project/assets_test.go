package project

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestOneEmbeddedFileDoesNotStandForAllTheAssets(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"icon.png": {}, "art/hero.png": {}, "_draft/a.png": {}, ".DS_Store": {}, "embed.go": {}}); err != nil {
		t.Fatal(err)
	}
	embedded := []string{filepath.Join(dir, "icon.png"), filepath.Join(dir, "art", "hero.png")}
	for count, want := range []bool{false, false, true} {
		if got, err := holdsAll(embedded[:count], dir); got != want || err != nil {
			t.Errorf("with %d files embedded: %v, %v; want %v", count, got, err, want)
		}
	}
}
