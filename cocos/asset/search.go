package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
)

var errNoFS = errors.New(`there is nowhere to load from; set App.Assets (or Options.FS), for example to os.DirFS("assets")`)

// places is where files are looked for. A request keeps the places it was made with.
type places struct {
	fsys     fs.FS
	folders  []string
	variants []Variant      // best first
	found    map[key]string // the path that each name led to; guarded by Loader.mu
}

func newPlaces(fsys fs.FS, folders []string, variants []Variant) *places {
	return &places{fsys, folders, variants, map[key]string{}}
}

func searchFolders(paths []string) []string {
	var folders []string
	for _, p := range append(slices.Clone(paths), ".") {
		folder := path.Clean(forward(p))
		if !fs.ValidPath(folder) {
			panic(fmt.Sprintf(`asset: search path %q is outside the assets; name a folder within them, such as "images"`, p))
		}
		if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func forward(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// find returns the path of the file that a name stands for.
func (p *places) find(k kind, name string) (string, error) {
	if p.fsys == nil {
		return "", errNoFS
	}
	clean := path.Clean(name)
	if clean == "." {
		return "", fmt.Errorf("the name is empty: %w", fs.ErrInvalid)
	}
	if !fs.ValidPath(clean) {
		return "", fmt.Errorf(`the name leads outside the assets; use one such as "images/hero.png": %w`, fs.ErrInvalid)
	}
	variants := p.variants
	if !k.hasVariants() || scaleOf(variants, clean) != 1 {
		variants = []Variant{{}}
	}
	var tried []string
	for _, folder := range p.folders {
		for _, v := range variants {
			tried = append(tried, path.Join(folder, v.apply(clean)))
		}
	}
	return firstFile(p.fsys, tried)
}

// finerThan returns the finer variants that there are of the file that a name led to.
func (p *places) finerThan(file string, k kind, name string) (finer []variantFile) {
	if !k.refines() {
		return nil
	}
	for _, folder := range p.folders {
		pathOf := func(v Variant) string { return path.Join(folder, v.apply(name)) }
		own := slices.IndexFunc(p.variants, func(v Variant) bool { return pathOf(v) == file })
		if own < 0 || scaleOf(p.variants, name) != 1 {
			continue
		}
		for _, v := range p.variants {
			if v.Scale <= p.variants[own].Scale {
				continue
			}
			info, err := fs.Stat(p.fsys, pathOf(v))
			if err == nil && !info.IsDir() {
				finer = append(finer, variantFile{v, pathOf(v)})
			}
		}
		break
	}
	return finer
}

// firstFile returns the first of the paths that is a file.
func firstFile(fsys fs.FS, paths []string) (string, error) {
	for _, file := range paths {
		// Windows would find a backslashed name that no other platform does.
		if strings.Contains(file, `\`) {
			continue
		}
		info, err := fs.Stat(fsys, file)
		switch {
		case err == nil && !info.IsDir():
			return file, nil
		case err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
			return "", err
		}
	}
	return "", notFound(fsys, paths)
}
