// Package release builds a game for its players.
package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// Targets are the names that Build takes.
var Targets = []string{"linux", "windows", "darwin", "web", "android", "ios"}

// Options says what to build, and where.
type Options struct {
	Target string
	// Out is the folder to write in. Files of the same names are replaced, and others
	// stay. Empty means dist/TARGET, which is emptied first, or for a phone the place
	// where its host project looks.
	Out string
	// Arch is the processor of a desktop. Empty means arm64 for darwin, and else amd64.
	Arch string
	// Fetch leaves the assets out of a web build's program.
	Fetch bool
	// Offline makes a web build that a browser keeps, and can install.
	Offline bool
}

// Result is what was built.
type Result struct {
	// Files are what to hand out, by absolute path.
	Files []string
	// Advice is what to do or know next, if anything.
	Advice string
}

func (r *Result) advise(line string) { r.Advice = strings.TrimSpace(r.Advice + "\n" + line) }

// Check reports options that make no sense.
func (o Options) Check() error {
	switch {
	case !slices.Contains(Targets, o.Target):
		return fmt.Errorf("there is no target %q; choose one of %s", o.Target, strings.Join(Targets, ", "))
	case o.Fetch && o.Target != "web":
		return errors.New("--fetch is for the target web alone")
	case o.Offline && o.Target != "web":
		return errors.New("--offline is for the target web alone")
	case o.Arch != "" && !slices.Contains(Targets[:3], o.Target):
		return errors.New("--arch is for the targets linux, windows and darwin")
	case o.Arch != "" && o.Arch != "amd64" && o.Arch != "arm64":
		return fmt.Errorf("--arch is %q; choose amd64 or arm64", o.Arch)
	}
	return nil
}

// Build builds a game. If that fails, the output folder is as it was.
func Build(ctx context.Context, game project.Project, o Options) (Result, error) {
	if err := o.Check(); err != nil {
		return Result{}, err
	}
	build, usual := buildDesktop, filepath.Join(game.Dir, "dist", o.Target)
	phone, isPhone := phones[o.Target]
	if isPhone {
		build, usual = phone.bind, filepath.Join(game.Dir, mobileFolder, filepath.Dir(phone.library))
	} else if o.Target == "web" {
		build = buildWeb
	}
	out, err := filepath.Abs(cmp.Or(o.Out, usual))
	if err != nil {
		return Result{}, err
	}
	if err := checkOut(game, out); err != nil {
		return Result{}, err
	}

	stage, err := os.MkdirTemp("", "cocos-build-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(stage)
	result, err := build(ctx, game, stage, o)
	if err == nil && o.Out == "" && !isPhone {
		err = os.RemoveAll(out)
	}
	if err != nil {
		return Result{}, err
	}
	for i, name := range result.Files {
		result.Files[i] = filepath.Join(out, name)
	}
	return result, copyOver(stage, out)
}

// checkOut keeps a build from becoming part of the next one.
func checkOut(game project.Project, out string) error {
	if resolved, err := filepath.EvalSymlinks(out); err == nil {
		out = resolved
	}
	if out == game.Dir || project.Inside(out, game.Assets) || project.Inside(out, filepath.Join(game.Dir, webbuild.OwnFiles)) {
		return fmt.Errorf("%s is part of the game's source; give -o a folder of its own, such as dist", out)
	}
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; give -o a folder", out)
	}
	return nil
}

// copyOver removes a file before writing it, which works on a running program too.
func copyOver(from, to string) error {
	err := fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if err := os.Remove(filepath.Join(to, name)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
	if err != nil {
		return err
	}
	return os.CopyFS(to, os.DirFS(from))
}
