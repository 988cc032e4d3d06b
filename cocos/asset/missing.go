package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// notFound returns an error that lists the paths tried, with the likeliest mistake.
func notFound(fsys fs.FS, tried []string) error {
	err := fmt.Errorf("%w (searched %s)", fs.ErrNotExist, strings.Join(tried, ", "))
	for _, file := range tried {
		near, ok := nearMatch(fsys, file)
		if !ok {
			continue
		}
		var causes []string
		if strings.Contains(file, `\`) {
			causes = append(causes, "use forward slashes")
		}
		file = path.Clean(forward(file))
		switch {
		case !strings.EqualFold(file, near):
			causes = append(causes, "its extension differs")
		case file != near:
			causes = append(causes, "letter case matters")
		}
		return fmt.Errorf("%w; did you mean %q? (%s)", err, near, strings.Join(causes, ", and "))
	}
	if _, rootErr := fs.Stat(fsys, "."); errors.Is(rootErr, fs.ErrNotExist) {
		return fmt.Errorf("%w; the folder of assets is itself missing, so check the folder that the game runs in", err)
	}
	// An embedded folder keeps its own name in every path.
	top, _ := fs.ReadDir(fsys, ".")
	for _, folder := range top {
		for _, file := range tried {
			below := path.Join(folder.Name(), file)
			if info, statErr := fs.Stat(fsys, below); folder.IsDir() && statErr == nil && !info.IsDir() {
				return fmt.Errorf("%w; did you mean %q? (or make %q a search path)", err, below, folder.Name())
			}
		}
	}
	return err
}

// nearMatch looks for a file whose path differs in slashes, letter case or extension.
func nearMatch(fsys fs.FS, file string) (string, bool) {
	parts := strings.Split(path.Clean(forward(file)), "/")
	near := "."
	for i, part := range parts {
		last := i == len(parts)-1
		entries, _ := fs.ReadDir(fsys, near) // a source that cannot list has no near match
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return last && e.IsDir() })
		at := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == part })
		if at < 0 {
			at = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
		}
		if at < 0 && last {
			want, _ := splitExt(part)
			at = slices.IndexFunc(entries, func(e fs.DirEntry) bool {
				stem, _ := splitExt(e.Name())
				return strings.EqualFold(stem, want)
			})
		}
		if at < 0 {
			return "", false
		}
		near = path.Join(near, entries[at].Name())
	}
	return near, near != file
}
