package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
)

// onDisk calls use with the whole disk as the assets, so that a file's references may climb as
// far as they do in an editor. With no variants, every size is in pixels.
func onDisk(file string, use func(options asset.Options, name string) error) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if stat, err := os.Stat(file); err == nil && stat.IsDir() {
		return fmt.Errorf("%s is a folder; use cocos check for one", file)
	}
	root := filepath.VolumeName(file) + string(filepath.Separator)
	err = use(asset.Options{FS: os.DirFS(root), Variants: []asset.Variant{}}, filepath.ToSlash(file[len(root):]))
	if err != nil {
		return errors.New(withRoot(err.Error(), filepath.ToSlash(root)))
	}
	return nil
}

var quoted = regexp.MustCompile(`"([^"\\]|\\.)*"`)

// withRoot makes whole paths of the names of assets in a loader's error, which start below the
// root. Such a name was searched for, or is a file. Other quoted words, such as a reference
// from one file to another, stay as they are.
func withRoot(message, root string) string {
	const searched = "(searched "
	rooted := quoted.ReplaceAllStringFunc(message, func(text string) string {
		name, _ := strconv.Unquote(text) // an empty name is neither of those
		stat, err := fs.Stat(os.DirFS(root), name)
		if strings.Contains(message, searched+name+")") || (err == nil && !stat.IsDir()) {
			return strconv.Quote(root + name)
		}
		return text
	})
	return strings.ReplaceAll(rooted, searched, searched+root)
}
