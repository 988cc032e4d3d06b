package watch_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/asset/watch"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var text = &asset.Kind[*string]{
	Decode: func(f *asset.File) (*string, error) { return new(string(f.Data())), nil },
	Update: func(current, fresh *string) { *current = *fresh },
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSavedFilesReload(t *testing.T) {
	dir := t.TempDir()
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(dir), Logger: slog.New(slog.DiscardHandler)})
	defer loader.Close() // which must end the watcher too
	_, err := watch.Folder(loader, dir)
	must(t, err)

	file := filepath.Join(dir, "made", "later", "a.txt")
	must(t, os.MkdirAll(filepath.Dir(file), 0o700))
	must(t, os.WriteFile(file, []byte("first"), 0o600))
	value, err := asset.Load(loader, text, "made/later/a.txt")
	must(t, err)
	await := func(want string) {
		t.Helper()
		ticks, deadline := time.Tick(time.Second/60), time.After(20*time.Second)
		for *value != want {
			select {
			case <-ticks:
				loader.Deliver(time.Millisecond)
			case <-deadline:
				t.Fatalf("the value is %q, want %q", *value, want)
			}
		}
	}

	must(t, os.WriteFile(file, []byte("written in place"), 0o600))
	await("written in place")
	must(t, os.WriteFile(file+".tmp", []byte("renamed over"), 0o600))
	must(t, os.Rename(file+".tmp", file))
	await("renamed over")
}

func TestCloseTwiceAndAMissingFolder(t *testing.T) {
	loader := asset.NewLoader(asset.Options{})
	watcher, err := watch.Folder(loader, t.TempDir())
	must(t, err)
	must(t, watcher.Close())
	must(t, watcher.Close())
	if _, err := watch.Folder(loader, filepath.Join(t.TempDir(), "none")); err == nil {
		t.Error("watching a missing folder gave no error")
	}
}
