package project

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// LooseAssets is the name of the folder, beside a program, of assets it does not embed.
const LooseAssets = "assets"

// ShipAssets copies the assets to their folder in out, unless a program built for the
// target embeds them all, and reports whether it did.
func (p Project) ShipAssets(ctx context.Context, target Target, out string) (copied bool, err error) {
	if p.Assets == "" {
		return false, nil
	}
	in, err := p.Inputs(ctx, target)
	if err != nil {
		return false, err
	}
	if all, err := holdsAll(in.Embedded, p.Assets); all || err != nil {
		return false, err
	}
	return true, CopyFolder(p.Assets, filepath.Join(out, LooseAssets))
}

// holdsAll reports whether some files are all of a folder's, but for those that embedding a
// folder leaves out, and Go source.
func holdsAll(files []string, folder string) (bool, error) {
	files = slices.Sorted(slices.Values(files))
	all := true
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		leftOut := path != folder && strings.ContainsAny(entry.Name()[:1], "._")
		if leftOut && entry.IsDir() {
			return fs.SkipDir
		}
		if _, held := slices.BinarySearch(files, path); !held && !leftOut && !entry.IsDir() && filepath.Ext(path) != ".go" {
			all = false
		}
		return nil
	})
	return all, err
}

// CopyFolder copies what a player may have: it leaves out hidden files and Go source, and
// refuses a symbolic link, which could publish a file from anywhere.
func CopyFolder(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("copy %s: %w", from, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || strings.HasSuffix(name, ".go"):
			return nil
		case !entry.Type().IsRegular():
			return fmt.Errorf("%s is a link or a special file; put the file itself there", filepath.Join(from, name))
		}
		data, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		return WriteFile(filepath.Join(to, name), data)
	})
}
