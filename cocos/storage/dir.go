package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/gocos/gocos/cocos/storage/internal/savefile"
)

// Dir is a [SharedBackend] that keeps files in a folder, which it makes when it is first saved in.
type Dir string

const (
	partialPrefix = ".save-partial-"
	lockFile      = ".save-lock"
	// A copy of the game that is stopped in a debugger must not hold up the others for ever.
	longestLockWait = 3 * time.Second
)

// String returns the folder's path.
func (d Dir) String() string { return string(d) }

func (d Dir) path(name string) (string, error) {
	if d == "" {
		return "", errors.New(`the folder's path is empty; use "." for the working folder`)
	}
	if !filepath.IsLocal(name) || name == "." || strings.ContainsAny(name, `/\`) {
		return "", fmt.Errorf("%q is not a plain file name", name)
	}
	return filepath.Join(string(d), name), nil
}

// Read returns a file of the folder. One of more than 64 MiB is an error.
func (d Dir) Read(name string) ([]byte, error) {
	path, err := d.path(name)
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > savefile.MaxSize:
		return nil, fmt.Errorf("it is not a plain file of at most %d MiB; move it away", savefile.MaxSize>>20)
	}
	return os.ReadFile(path)
}

// Write replaces a file of the folder in one step, once its content is on the disk.
func (d Dir) Write(name string, data []byte) error {
	path, err := d.path(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	d.sweep()
	partial, err := os.CreateTemp(string(d), partialPrefix)
	if err != nil {
		return err
	}
	if err = fill(partial, data); err == nil {
		err = rename(partial.Name(), path)
	}
	if err != nil {
		os.Remove(partial.Name())
		return err
	}
	// This makes the renaming survive a power cut. Not every system can do it.
	if folder, err := os.Open(string(d)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// Lock keeps other processes, and other stores of this one, from saving in the folder.
func (d Dir) Lock() (unlock func(), err error) {
	path, err := d.path(lockFile)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestLockWait)
	defer cancel()
	lock := flock.New(path)
	if runtime.GOOS != "windows" { // Elsewhere the folder itself can be locked.
		lock = flock.New(string(d), flock.SetFlag(os.O_RDONLY))
	}
	// Any other error is of a disk that has no locks, where saving without one beats not saving.
	_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game is stuck while saving there; close it")
	}
	return func() { _ = lock.Unlock() }, nil
}

func fill(f *os.File, data []byte) error {
	_, err := f.Write(data)
	if err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// rename is patient on Windows, where a virus scanner may have either file open.
func rename(from, to string) error {
	err := os.Rename(from, to)
	for wait := time.Millisecond; err != nil && runtime.GOOS == "windows" && wait < time.Second/4; wait *= 2 {
		time.Sleep(wait)
		err = os.Rename(from, to)
	}
	return err
}

// sweep removes what crashes left, but not what another copy of the game is writing.
func (d Dir) sweep() {
	entries, _ := os.ReadDir(string(d))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), partialPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			os.Remove(filepath.Join(string(d), entry.Name()))
		}
	}
}
