// Package project finds out about a game's source, and compiles it with the go command.
package project

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Project is a game's main package.
type Project struct {
	// Dir is the absolute folder of the main package.
	Dir string
	// Name is that of the program's file.
	Name string
	Settings
}

// Settings is the content of cocos.json, all of which is optional.
type Settings struct {
	// Title is shown on the web page and under the app's icon. Empty means the name.
	Title string `json:"title"`
	// ID is the bundle's identifier, such as com.example.game.
	ID string `json:"id"`
	// Version is what the macOS app and the Windows program say they are. Empty means 1.0.
	Version string `json:"version"`
	// Assets is the folder that App.Assets shows. Open makes it absolute, or empty if the
	// game has none. It defaults to assets/files or else assets.
	Assets string `json:"assets"`
	// Icon is the picture that every platform shows for the game, if any. Open makes it absolute.
	Icon string `json:"icon"`
}

// SettingsFile is the name of the file that holds the Settings, beside main.go.
const SettingsFile = "cocos.json"

// Open returns the game in a folder.
func Open(folder string) (Project, error) {
	dir, err := filepath.Abs(folder)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil || !isFolder(dir) {
		return Project{}, fmt.Errorf("there is no folder %s; name the one that holds the game's main.go", folder)
	}
	if !holdsGo(dir) {
		return Project{}, fmt.Errorf("%s holds no Go files; go to the folder of the game's main.go, or start one with cocos new DIR", dir)
	}
	p := Project{Dir: dir, Name: Slug(filepath.Base(dir))}
	if err := p.readSettings(); err != nil {
		return Project{}, fmt.Errorf("%s: %w", filepath.Join(dir, SettingsFile), err)
	}
	return p, nil
}

func holdsGo(dir string) bool {
	sources, _ := fs.Glob(os.DirFS(dir), "*.go") // the pattern is valid
	return len(sources) > 0
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Slug returns a name in lower-case ASCII letters, digits and hyphens that starts with a
// letter, which is safe for a file, a module and a bundle.
func Slug(name string) string {
	slug := strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
	if slug == "" || slug[0] <= '9' {
		return strings.TrimSuffix("game-"+slug, "-")
	}
	return slug
}

// Inputs is what goes into a build, besides the module cache and Go itself.
type Inputs struct {
	// Modules are the folders of the game's module and those it replaces with folders.
	Modules []string
	// Embedded are the files that those modules embed.
	Embedded []string
}

// Package is what go list says of a package.
type Package struct {
	Dir, ImportPath string
	EmbedFiles      []string
	// Module is zero for the standard library.
	Module struct {
		Path, Dir string
		Main      bool
		Replace   *struct{ Version string }
	}
}

// Packages lists those in a build for a target. It works on source that does not compile.
func (p Project) Packages(ctx context.Context, target Target) ([]Package, error) {
	out, err := Go(ctx, p.Dir, target.env(), "list", "-e", "-deps", "-tags="+target.Tags, "-json=Dir,ImportPath,Module,EmbedFiles", ".")
	if err != nil {
		return nil, err
	}
	var packages []Package
	for list := json.NewDecoder(strings.NewReader(out)); list.More(); {
		var pkg Package
		if err := list.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

// Inputs lists what a build for a target reads. It works on source that does not compile.
func (p Project) Inputs(ctx context.Context, target Target) (Inputs, error) {
	packages, err := p.Packages(ctx, target)
	if err != nil {
		return Inputs{}, err
	}
	var in Inputs
	seen := map[string]bool{}
	for _, pkg := range packages {
		module := pkg.Module
		if !module.Main && (module.Replace == nil || module.Replace.Version != "") {
			continue
		}
		if !seen[module.Dir] {
			seen[module.Dir], in.Modules = true, append(in.Modules, module.Dir)
		}
		for _, name := range pkg.EmbedFiles {
			in.Embedded = append(in.Embedded, filepath.Join(pkg.Dir, name))
		}
	}
	return in, nil
}

// Inside reports whether path is dir or lies below it.
func Inside(path, dir string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
