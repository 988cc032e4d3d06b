package project

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Polling sees new folders and editors that save by renaming, on any kind of disk.
const pollInterval = 250 * time.Millisecond

// Watch says what counts as a change besides Go source, go.mod, cocos.json and embedded files.
type Watch struct {
	// Also are folders in which every file counts.
	Also []string
	// File is one more file that counts.
	File string
	// Except is a folder in which embedded files do not.
	Except string
}

// OnChange calls build at once, and again after each change, until ctx is cancelled.
func (p Project) OnChange(ctx context.Context, target Target, watch Watch, build func()) {
	var inputs Inputs
	for ctx.Err() == nil {
		// With a broken go.mod there is no list, and the build will say why.
		if fresh, err := p.Inputs(ctx, target); err == nil {
			inputs = fresh
		}
		built := p.stamps(inputs, watch)
		build()
		// A save may take several steps, so wait for two looks that agree.
		for previous := built; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pollInterval):
			}
			now := p.stamps(inputs, watch)
			if !maps.Equal(now, built) && maps.Equal(now, previous) {
				break
			}
			previous = now
		}
	}
}

type stamp struct{ size, modified int64 }

func (p Project) stamps(inputs Inputs, watch Watch) map[string]stamp {
	stamps := map[string]stamp{}
	note := func(file string) {
		if info, err := os.Stat(file); err == nil {
			stamps[file] = stamp{info.Size(), info.ModTime().UnixNano()}
		}
	}
	note(filepath.Join(p.Dir, SettingsFile))
	note(watch.File)
	for _, file := range inputs.Embedded {
		if !Inside(file, watch.Except) {
			note(file)
		}
	}
	for _, folder := range watch.Also {
		walk(folder, note)
	}
	modules := inputs.Modules
	if len(modules) == 0 {
		modules = []string{p.Dir}
	}
	for _, module := range modules {
		walk(module, func(file string) {
			name := filepath.Base(file)
			if name == "go.mod" || name == "go.sum" || (strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")) {
				note(file)
			}
		})
	}
	return stamps
}

// walk visits the files that are not hidden, and passes over what it cannot read.
func walk(root string, visit func(file string)) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			visit(filepath.Join(root, name))
		}
		return nil
	})
}
