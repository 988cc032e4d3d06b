package window

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// filesIn yields the files of what Ebitengine, or a test, has dropped.
func filesIn(dropped fs.FS) iter.Seq[droppedFile] {
	return func(yield func(droppedFile) bool) {
		// Ebitengine gives the paths of the dropped files, but not of those inside them.
		folders := map[string]string{}
		_ = fs.WalkDir(withoutGaps{dropped}, ".", func(name string, entry fs.DirEntry, err error) error { // It fails only as it is told to.
			file := droppedFile{name: name}
			if onDisk, ok := entry.(ebiten.AbsPather); ok {
				file.path = onDisk.AbsPath()
			} else if folder := folders[path.Dir(name)]; folder != "" {
				file.path = filepath.Join(folder, path.Base(name))
			}
			if err == nil && entry.IsDir() {
				folders[name] = file.path
				return nil
			}
			file.read = func(limit int) ([]byte, error) {
				if err != nil {
					return nil, err
				}
				return readFile(dropped, file, entry, limit)
			}
			if !yield(file) {
				return fs.SkipAll
			}
			return nil
		})
	}
}

// withoutGaps leaves out the nil entries that Ebitengine lists once a dropped file is not there.
type withoutGaps struct{ fs.FS }

func (w withoutGaps) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e == nil }), err
}

func readFile(dropped fs.FS, file droppedFile, entry fs.DirEntry, limit int) ([]byte, error) {
	info, err := entry.Info()
	if file.path != "" {
		info, err = os.Stat(file.path) // which follows a link
	}
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // Opening a pipe would wait for ever.
		return nil, errors.New("it is not a plain file")
	case info.Size() > int64(limit):
		return nil, errTooLarge
	}
	opened, err := dropped.Open(file.name)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, int64(limit)+1))
}
