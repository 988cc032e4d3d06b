// Package licenses gathers the licences of the code that a game links.
package licenses

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/tool/project"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents|ofl)([-_.].*)?$|[-_.]licen[cs]e(\.txt|\.md)?$`)

// The fonts that the engine can link keep their terms in a README. The keys begin the packages'
// import paths, and the files are named from the top of their modules.
var fontTerms = map[string]string{
	"golang.org/x/image/font/gofont/":    "font/gofont/ttfs/README",
	"github.com/hajimehoshi/bitmapfont/": "README.md",
}

// Gather returns one text with the licences of Go and of the packages in a build, and the
// modules for which it found none. It leaves out the licence at the top of the game's own module.
func Gather(ctx context.Context, game project.Project, target project.Target) (text []byte, unlicensed []string, err error) {
	packages, err := game.Packages(ctx, target)
	if err != nil {
		return nil, nil, err
	}
	goRoot, err := project.Go(ctx, game.Dir, nil, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	modules := map[string]map[string]string{"Go": goLicence(goRoot)} // the path on disk of each file, by its name
	for _, pkg := range packages {
		found := filesOf(pkg)
		if pkg.Module.Path == "" || (pkg.Module.Main && len(found) == 0) {
			continue
		}
		maps.Copy(found, modules[pkg.Module.Path])
		modules[pkg.Module.Path] = found
	}

	text = fmt.Appendf(nil, "%s is built with the following software.\n", game.Title)
	rule := strings.Repeat("=", 78)
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		files := modules[module]
		if len(files) == 0 {
			unlicensed = append(unlicensed, module)
			text = fmt.Appendf(text, "\n%s\n%s (it has no licence file)\n%[1]s\n", rule, module)
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			terms, err := os.ReadFile(files[name])
			if err != nil {
				return nil, nil, err
			}
			text = fmt.Appendf(text, "\n%s\n%s: %s\n%[1]s\n\n%[4]s\n", rule, module, name, strings.TrimRight(string(terms), "\r\n"))
		}
	}
	return text, unlicensed, nil
}

// goLicence falls back on a copy inside the source, as Debian and Homebrew move the one at the top.
func goLicence(goRoot string) map[string]string {
	for _, name := range []string{"LICENSE", "src/vendor/golang.org/x/net/LICENSE"} {
		if file := filepath.Join(goRoot, name); isFile(file) {
			return map[string]string{"LICENSE": file}
		}
	}
	return nil
}

// filesOf looks in a package's folder, in those of the files that it embeds, and in each folder
// above those in its module.
func filesOf(pkg project.Package) map[string]string {
	found := map[string]string{}
	if pkg.Module.Path == "" { // the standard library
		return found
	}
	// A vendored module has no folder in the listing, so the top is worked out from the package's.
	below := strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path)
	top := strings.TrimSuffix(pkg.Dir, filepath.FromSlash(below))
	seen := map[string]bool{".": pkg.Module.Main}
	folders := []string{"."}
	for _, file := range pkg.EmbedFiles {
		folders = append(folders, path.Dir(file))
	}
	for _, start := range folders {
		for folder := path.Join("."+below, start); !seen[folder]; folder = path.Dir(folder) {
			seen[folder] = true
			entries, _ := os.ReadDir(filepath.Join(top, folder)) // the go command has just read it
			for _, entry := range entries {
				name := path.Join(folder, entry.Name())
				if licenceName.MatchString(entry.Name()) && path.Ext(name) != ".go" && isFile(filepath.Join(top, name)) {
					found[name] = filepath.Join(top, name)
				}
			}
		}
	}
	for prefix, name := range fontTerms {
		if file := filepath.Join(top, name); strings.HasPrefix(pkg.ImportPath, prefix) && isFile(file) {
			found[name] = file
		}
	}
	return found
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
