package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
)

func defineCheck(flags *flag.FlagSet) func(string, io.Writer) error {
	languages := new(languageCheck)
	flags.Func("font", "count the characters of a font `file` that is not among the assets, or of the built-in cjk or pixel", languages.addOutsideFont)
	return func(dir string, out io.Writer) error { return check(dir, languages, out) }
}

// check takes dir as the root of the assets, as the game will. It passes over hidden
// files, and files of no kind that it knows.
func check(dir string, languages *languageCheck, out io.Writer) error {
	if stat, err := os.Stat(dir); err != nil {
		return err
	} else if !stat.IsDir() {
		return fmt.Errorf("%s is not a folder; use cocos info for one file", dir)
	}
	files := os.DirFS(dir)
	var good, bad, other int
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir():
			return nil
		default:
			err = checkFile(files, name, languages)
		}
		switch {
		case err == nil:
			good++
		case errors.Is(err, errUnknownKind):
			other++
		default:
			bad++
			fmt.Fprintln(out, err)
		}
		return nil
	})
	for _, problems := range languages.problems() {
		good, bad = good-1, bad+1
		fmt.Fprintln(out, strings.Join(problems, "\n"))
	}
	fmt.Fprintf(out, "%d loaded, %d failed, %d skipped as not assets\n", good, bad, other)
	if err == nil && bad > 0 {
		err = fmt.Errorf("%s has problems", dir)
	}
	return err
}

// checkFile has a loader of its own, so that memory does not grow with the folder.
func checkFile(files fs.FS, name string, languages *languageCheck) error {
	if stat, err := fs.Stat(files, name); err == nil && !stat.Mode().IsRegular() {
		return errUnknownKind
	}
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	found, err := describe(query{loader: loader, name: name})
	if err != nil {
		return err
	}
	return languages.add(loader, name, found["kind"].(string))
}
