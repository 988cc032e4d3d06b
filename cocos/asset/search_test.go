package asset_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/gocos/gocos/cocos/asset"
)

func TestSearchPathsComeInOrderBeforeTheRoot(t *testing.T) {
	w := newWorld(t, asset.Options{SearchPaths: []string{"mod/", "./art"}}, "mod/a", "art/a", "a", "art/b", "b", "c", "mod/c/inside")
	wantList(t, "paths", []string{w.load(t, "a").path, w.load(t, "b").path, w.load(t, "c").path}, "mod/a art/b c")
	w.SetSearchPaths("art")
	wantList(t, "path after a change", []string{w.load(t, "a").path}, "art/a")
	wantPanic(t, "outside the assets", func() { w.SetSearchPaths("../art") })
}

func TestTheVariantSuitsTheScale(t *testing.T) {
	files := []string{"a.png", "a@2x.png", "a@4x.png", "b@2x.png", "c.png", "d@2x.pvr.ccz", "e@2x.9.png", "hd/a.png", "a-sd.png"}
	custom := []asset.Variant{{Scale: 2, Folder: "hd"}, {Scale: 0.5, Suffix: "-sd"}}
	for _, c := range []struct {
		variants   []asset.Variant
		display    float64
		name, path string
		scale      float64
	}{
		{nil, 0.5, "a.png", "a.png", 1},
		{nil, 1.02, "a.png", "a.png", 1},
		{nil, 1.5, "a.png", "a@2x.png", 2},
		{nil, 3, "a.png", "a@4x.png", 4},
		{nil, 9, "a.png", "a@4x.png", 4},
		{nil, 1, "b.png", "b@2x.png", 2},
		{nil, 2, "c.png", "c.png", 1},
		{nil, 4, "a@2x.png", "a@2x.png", 2},
		{nil, 2, "d.pvr.ccz", "d@2x.pvr.ccz", 2},
		{nil, 2, "e.9.png", "e@2x.9.png", 2},
		{[]asset.Variant{}, 2, "a.png", "a.png", 1},
		{custom, 2, "a.png", "hd/a.png", 2},
		{custom, 0.5, "a.png", "a-sd.png", 0.5},
	} {
		w := newWorld(t, asset.Options{Variants: c.variants}, files...)
		w.SetScale(c.display)
		if n := w.load(t, c.name); n.path != c.path || n.scale != c.scale {
			t.Errorf("%s at %v = %s of scale %v, want %s of scale %v", c.name, c.display, n.path, n.scale, c.path, c.scale)
		}
	}
}

func TestAMissingFileNamesThePlacesAndANearMatch(t *testing.T) {
	w := newWorld(t, asset.Options{SearchPaths: []string{"art"}}, "art/UI/Button.png", "sky.jpg", "assets/hero.png")
	for name, parts := range map[string][]string{
		"none.png":      {`note "none.png"`, "searched art/none.png, art/none@2x.png", ", none.png"},
		"ui/button.png": {`did you mean "art/UI/Button.png"? (letter case matters)`},
		`UI\Button.png`: {`did you mean "art/UI/Button.png"? (use forward slashes)`},
		"sky.png":       {`did you mean "sky.jpg"? (its extension differs)`},
		"hero.png":      {`did you mean "assets/hero.png"? (or make "assets" a search path)`},
		"sky":           {`did you mean "sky.jpg"?`},
	} {
		_, err := asset.Load(w.Loader, w.kind, name)
		wantError(t, err, parts...)
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: %v is not fs.ErrNotExist", name, err)
		}
	}
}

func TestNoPathLeavesTheRoot(t *testing.T) {
	w := newWorld(t, asset.Options{}, "tiles/t", `maps/good=@..\tiles\t +../tiles/t`,
		"maps/up=@../../t", "maps/part=+../../t", "maps/unix=@/tiles/t", `maps/windows=+C:\tiles\t`)
	wantList(t, "text", []string{w.load(t, "maps/good").text}, "tiles/ttiles/t")
	for _, name := range []string{"../t", "/tiles/t", "maps/up", "maps/part", "maps/unix", "maps/windows"} {
		_, err := asset.Load(w.Loader, w.kind, name)
		wantError(t, err, name, "outside the assets")
	}
}

func TestFilesThatNeedEachOtherAreAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, asset.Options{Workers: 2}, "a=@b", "b=@a", "self=@self")
		resumeA, resumeB := w.holdUp("a"), w.holdUp("b")
		w.ask(t.Context(), "a", "b")
		synctest.Wait() // each on its own worker
		resumeA()
		resumeB()
		w.tick()
		wantList(t, "callbacks", w.got, "error error")
		_, err := asset.Load(w.Loader, w.kind, "self")
		wantError(t, err, "in a circle")
	})
}

func TestNoFileSystemIsAClearError(t *testing.T) {
	_, err := asset.Load(asset.NewLoader(asset.Options{}), dialogue, "a")
	wantError(t, err, `dialogue "a"`, "App.Assets")
	_, err = asset.Load(asset.NewLoader(asset.Options{FS: os.DirFS(filepath.Join(t.TempDir(), "none"))}), dialogue, "a")
	wantError(t, err, "the folder of assets is itself missing")
}

func TestAZipLoadsAndItsBombIsRefused(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, size := range map[string]int{"text/fits": 100, "text/bomb": 1 << 20} {
		file, _ := writer.Create(name)
		if _, err := file.Write(make([]byte, size)); err != nil {
			t.Fatal(err)
		}
	}
	writer.Close()
	files, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	if err != nil {
		t.Fatal(err)
	}
	loader := asset.NewLoader(asset.Options{FS: files, MaxFileBytes: 100})
	if lines, err := asset.Load(loader, dialogue, "text/fits"); err != nil || len(lines[0]) != 100 {
		t.Errorf("a file at the limit = %q, %v", lines, err)
	}
	_, err = asset.Load(loader, dialogue, "text/bomb")
	wantError(t, err, "text/bomb", "limit of 100 bytes")
}
