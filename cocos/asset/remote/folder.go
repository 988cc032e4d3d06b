package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

// Folder returns the files under a URL, as a source for App.Assets or an asset loader.
// In a browser the URL may be relative to the page, such as "assets". Its query, if it
// has one, goes with every request. Cancelling ctx fails the requests under way and all
// later ones.
//
// Opening a file downloads it whole and waits, so load from it in the background. The
// statuses 404, 410 and 403, which storage buckets give, mean [fs.ErrNotExist]. Folders
// cannot be listed. Any goroutine may use it.
func Folder(ctx context.Context, url string, options Options) (fs.FS, error) {
	if ctx == nil {
		panic("remote: Folder: the context is nil; pass context.Background()")
	}
	base, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	return &folder{ctx, base, options.withDefaults("Folder")}, nil
}

type folder struct {
	ctx     context.Context
	base    *url.URL
	options Options
}

func (f *folder) Open(name string) (fs.File, error) {
	a, err := f.request(http.MethodGet, name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file{bytes.NewReader(a.Body), newFileInfo(name, a)}, nil
}

// Stat spares the download, as the loader looks for a file in several places.
func (f *folder) Stat(name string) (fs.FileInfo, error) {
	a, err := f.request(http.MethodHead, name)
	if a.Status == http.StatusMethodNotAllowed || a.Status == http.StatusNotImplemented {
		a, err = f.request(http.MethodGet, name)
	}
	if err != nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: err}
	}
	return newFileInfo(name, a), nil
}

func (f *folder) ReadDir(name string) ([]fs.DirEntry, error) {
	return nil, &fs.PathError{Op: "readdir", Path: name, Err: errors.ErrUnsupported}
}

func (f *folder) request(method, name string) (answer, error) {
	// Some servers take a backslash for a slash, which would let a name climb out.
	if !fs.ValidPath(name) || name == "." || strings.Contains(name, `\`) {
		return answer{}, fs.ErrInvalid
	}
	parts := strings.Split(name, "/")
	for i, part := range parts {
		parts[i] = url.PathEscape(part)
	}
	a, err := f.options.fetch(f.ctx, Request{Method: method, URL: f.base.JoinPath(parts...).String()})
	switch {
	case a.Status == http.StatusNotFound, a.Status == http.StatusGone, a.Status == http.StatusForbidden:
		err = fmt.Errorf("%w (%w)", fs.ErrNotExist, err)
	case err == nil && strings.HasSuffix(a.url.Path, "/"+name+"/"):
		err = fmt.Errorf("%w (it is a folder)", fs.ErrNotExist)
	}
	return a, err
}

type file struct {
	*bytes.Reader
	info fileInfo
}

func (f file) Stat() (fs.FileInfo, error) { return f.info, nil }
func (file) Close() error                 { return nil }

type fileInfo struct {
	name     string
	size     int64
	modified time.Time
}

func newFileInfo(name string, a answer) fileInfo {
	modified, _ := http.ParseTime(a.Header.Get("Last-Modified")) // zero if absent
	info := fileInfo{path.Base(name), max(a.length, 0), modified}
	if a.Body != nil {
		info.size = int64(len(a.Body))
	}
	return info
}

func (i fileInfo) Name() string       { return i.name }
func (i fileInfo) Size() int64        { return i.size }
func (i fileInfo) ModTime() time.Time { return i.modified }
func (fileInfo) Mode() fs.FileMode    { return 0o444 }
func (fileInfo) IsDir() bool          { return false }
func (fileInfo) Sys() any             { return nil }
