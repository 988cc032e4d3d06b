// Package scaffold starts a new game, as a copy of one of the templates in its folders.
package scaffold

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/module"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/phonehost"
	"github.com/gocos/gocos/internal/tool/project"
)

//go:embed workflow.yml
var workflow []byte

// iconFile is each template's icon.
const iconFile = "icon.png"

// New writes a game in dir, which may hold other files. Engine is a folder, a git URL with
// an optional #branch or #tag, or empty for the engine that this program was built from.
// If any of the game's files is there already, it writes nothing.
func New(ctx context.Context, dir, engine string, template Template) error {
	if dir == "" {
		return errors.New("the folder's name is empty; give one, as in cocos new mygame")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	stage, err := os.MkdirTemp("", "cocos-new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	found, err := findEngine(ctx, engine, stage)
	if err != nil {
		return err
	}
	files, err := gameFiles(filepath.Base(dir), found, template)
	if err != nil {
		return err
	}
	if err := project.WriteFiles(stage, files); err != nil {
		return err
	}
	if err := checkRoom(os.DirFS(stage), dir); err != nil {
		return err
	}
	return os.CopyFS(dir, os.DirFS(stage)) // which never replaces a file
}

func gameFiles(title string, e engine, template Template) (map[string][]byte, error) {
	name := project.Slug(title)
	modulePath, id := "example.com/"+name, project.NewID(title)
	if module.CheckPath(modulePath) != nil { // as for v1, or con on Windows
		modulePath += "-game"
	}
	files, err := template.files(modulePath, title, id)
	if err != nil {
		return nil, err
	}
	picture, err := icon.Decode(files[iconFile])
	if err != nil {
		return nil, err
	}
	mobile, err := phonehost.Files(phonehost.Game{Title: title, ID: id, Package: modulePath + "/game"}, picture)
	if err != nil {
		return nil, err
	}
	for name, data := range mobile {
		files[path.Join("mobile", name)] = data
	}
	settings, err := json.MarshalIndent(map[string]string{"title": title, "id": id, "version": "1.0", "icon": iconFile}, "", "  ")
	if err != nil {
		return nil, err
	}
	files[project.SettingsFile] = append(settings, '\n')
	files[".gitignore"] = []byte("/dist/\n")
	files[".github/workflows/game.yml"] = workflow
	files["go.mod"], files["go.sum"], err = e.moduleFiles(modulePath)
	return files, err
}

// checkRoom names what is in the way of copying files to dir.
func checkRoom(files fs.FS, dir string) error {
	var taken []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		place := filepath.Join(dir, name)
		_, absent := os.Lstat(place)
		if info, err := os.Stat(place); err == nil && info.IsDir() && entry.IsDir() {
			return nil
		}
		if absent == nil {
			taken = append(taken, place)
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	if err != nil || len(taken) == 0 {
		return err
	}
	others := ""
	if len(taken) > 1 {
		others = fmt.Sprintf(" (and %d more of the game's files)", len(taken)-1)
	}
	return fmt.Errorf("%s already exists%s, so nothing was written; choose a new or empty folder", taken[0], others)
}
