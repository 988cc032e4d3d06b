package asset

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// File is a file being decoded. It is valid until the Decode that got it returns, and
// only on that goroutine.
//
// Its methods and [Need] take references as files write them: relative to the file's
// own folder, with either slash, and free to climb with "../" as far as the root of
// the assets. Search paths and variants do not apply to them.
type File struct {
	loader *Loader
	entry  *entry
	path   string
	data   []byte
}

// Path returns where the file was found, from the root of the assets.
func (f *File) Path() string { return f.path }

// Data returns the file's content, which the decoder may keep.
func (f *File) Data() []byte { return f.data }

// Text returns the file's content as the engine reads any text format: from UTF-8, or UTF-16 with
// a byte order mark, and with every line ending made "\n".
func (f *File) Text() (string, error) {
	text, err := textfile.Decode(f.data)
	return string(text), err
}

// Scale returns the pixels per point that the file's path tells: 2 for hero@2x.png,
// and 1 for a file of no [Variant].
func (f *File) Scale() float64 { return scaleOf(f.loader.options.Variants, f.path) }

// Logger returns the loader's logger, for what is worth a warning and not an error.
func (f *File) Logger() *slog.Logger { return f.loader.options.Logger }

// Exists reports whether a reference leads to a file.
func (f *File) Exists(ref string) bool {
	file, err := f.resolve(ref)
	if err != nil {
		return false
	}
	info, err := fs.Stat(f.loader.options.FS, file)
	return err == nil && !info.IsDir()
}

// List returns what lies in a folder, sorted by name, for a format that leaves a file's name
// unsaid. It returns nil if the folder is missing or the assets cannot be listed.
func (f *File) List(ref string) []fs.DirEntry {
	folder, err := f.resolve(ref)
	if err != nil {
		return nil
	}
	entries, err := fs.ReadDir(f.loader.options.FS, folder)
	if err != nil {
		return nil
	}
	return entries
}

// Open reads another file as a part of this asset, so that a change to either reloads
// it. Use [Need] for what other assets may share.
func (f *File) Open(ref string) (*File, error) {
	file, err := f.resolve(ref)
	if err == nil {
		_, err = firstFile(f.loader.options.FS, []string{file})
	}
	var part *File
	if err == nil {
		part, err = f.loader.read(f.entry, file)
	}
	if err != nil {
		return nil, fmt.Errorf("open %q: %w", ref, err)
	}
	return part, nil
}

// Need returns an asset that f refers to, from the cache or by decoding it now. It is
// finished before f's own value is, stays cached as long as that does, and is not
// reloaded while the decoder runs. The decoder may read it but not change it. Assets
// that need each other are an error.
func Need[T any](f *File, k *Kind[T], ref string) (T, error) {
	k.check("Need")
	file, err := f.resolve(ref)
	if err != nil {
		return typed[T](nil), describe(k, ref, err)
	}
	value, err := f.loader.need(f.entry, key{k, file})
	return typed[T](value), err
}

// Find looks a name up as [Load] would, along the search paths and among the variants,
// and returns a reference to the file for [Need].
func Find[T any](f *File, k *Kind[T], name string) (ref string, ok bool) {
	f.loader.mu.Lock()
	places := f.loader.places
	f.loader.mu.Unlock()
	file, err := places.find(k, name)
	if err != nil {
		return "", false
	}
	return strings.Repeat("../", strings.Count(f.path, "/")) + file, true
}

func (f *File) resolve(ref string) (string, error) {
	ref = forward(ref)
	absolute := path.IsAbs(ref) || len(ref) > 1 && ref[1] == ':'
	file := path.Join(path.Dir(f.path), ref)
	if absolute || !fs.ValidPath(file) {
		return "", fmt.Errorf("the path leads outside the assets; move the file into them and refer to it by a relative path: %w", fs.ErrInvalid)
	}
	return file, nil
}

// read reads one of the files that e is made from.
func (l *Loader) read(e *entry, file string) (*File, error) {
	l.mu.Lock()
	if !slices.Contains(e.files, file) {
		e.files = append(e.files, file)
	}
	l.mu.Unlock()

	data, err := readAtMost(l.options.FS, file, l.options.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return &File{l, e, file, data}, nil
}

func readAtMost(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		if _, missing := firstFile(fsys, []string{name}); missing != nil {
			return nil, missing
		}
		return nil, err
	}
	defer file.Close()
	var size int64
	if info, err := file.Stat(); err == nil {
		size = max(info.Size(), 0)
	}
	if size <= limit {
		// The stated size is only a hint: a zip entry or a server can lie.
		buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		size, err = buffer.ReadFrom(io.LimitReader(file, max(limit, limit+1)))
		if size <= limit {
			return buffer.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the file is larger than the limit of %d bytes; make it smaller or raise Options.MaxFileBytes", limit)
}

// describe puts the asset's kind and name before an error.
func describe(k kind, name string, err error) error {
	return fmt.Errorf("%s %q: %w", k.name(), name, err)
}
