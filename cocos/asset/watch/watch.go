package watch

import (
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/gocos/gocos/cocos/asset"
)

// quiet is how long a file must go unchanged to count as saved, since editors write in
// several steps.
const quiet = 100 * time.Millisecond

// Watcher watches a folder of assets.
type Watcher struct {
	loader  *asset.Loader
	root    string
	notify  *fsnotify.Watcher
	changed map[string]time.Time
	ended   chan struct{}
}

// Folder calls [asset.Loader.Reload] for each file that changes in dir or below it,
// folders made later included. Dir must be the folder that the loader reads, as in
// os.DirFS(dir). Watching ends with [Watcher.Close], or when the loader is closed. In a
// browser it returns an error.
//
// Call it on the game goroutine, before making sprites: see [asset.Loader.ExpectReloads].
func Folder(loader *asset.Loader, dir string) (*Watcher, error) {
	root, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, fmt.Errorf("watch %q: %w", dir, err)
	}
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watch %q: %w", dir, err)
	}
	w := &Watcher{loader, root, notify, map[string]time.Time{}, make(chan struct{})}
	if err := w.add(root); err != nil {
		notify.Close()
		return nil, fmt.Errorf("watch %q: %w", dir, err)
	}
	clear(w.changed)
	loader.ExpectReloads()
	go w.run()
	return w, nil
}

// Close stops watching, and returns once its goroutine has ended. Closing again does
// nothing.
func (w *Watcher) Close() error {
	err := w.notify.Close()
	<-w.ended
	return err
}

// add watches a tree. The files already in it count as changed.
func (w *Watcher) add(dir string) error {
	return filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			w.changed[file] = time.Now()
			return nil
		case file != w.root && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		return w.notify.Add(file)
	})
}

func (w *Watcher) run() {
	defer close(w.ended)
	defer w.notify.Close()
	var due <-chan time.Time
	for {
		select {
		case <-w.loader.Done():
			return
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			w.note(event)
		case err, open := <-w.notify.Errors:
			if !open {
				return
			}
			slog.Warn("changes to assets may have been missed", "folder", w.root, "error", err)
		case <-due:
			due = nil
			w.reloadSaved()
		}
		if due == nil && len(w.changed) > 0 {
			due = time.After(quiet / 2)
		}
	}
}

func (w *Watcher) note(event fsnotify.Event) {
	if !event.Has(fsnotify.Create) && !event.Has(fsnotify.Write) {
		return
	}
	if info, err := os.Stat(event.Name); err != nil || !info.IsDir() {
		w.changed[event.Name] = time.Now()
	} else if event.Has(fsnotify.Create) {
		if err := w.add(event.Name); err != nil {
			slog.Warn("cannot watch a new folder of assets", "folder", event.Name, "error", err)
		}
	}
}

func (w *Watcher) reloadSaved() {
	for _, file := range slices.Sorted(maps.Keys(w.changed)) {
		if time.Since(w.changed[file]) < quiet {
			continue
		}
		delete(w.changed, file)
		if name, err := filepath.Rel(w.root, file); err == nil {
			w.loader.Reload(filepath.ToSlash(name))
		}
	}
}
