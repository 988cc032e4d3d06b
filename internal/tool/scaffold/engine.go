package scaffold

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/gocos/gocos/internal/tool/project"
)

const (
	enginePath = "github.com/gocos/gocos"
	// cloneFolder is where a game keeps an engine that came from a git URL. The go command
	// fetches a module only from the address in its name.
	cloneFolder = "third_party/gocos"
)

// engine is the copy of Gocos that a new game uses.
type engine struct {
	dir     string // where its files are now
	version string
	sum     string // of a version in the module cache
	replace string // or else, the folder for go.mod to name
}

func inFolder(dir, replace string) engine {
	return engine{dir: dir, version: "v0.0.0", replace: replace}
}

func holdsEngine(dir string) bool {
	goMod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && modfile.ModulePath(goMod) == enginePath
}

// findEngine resolves --engine. A clone goes into the stage.
func findEngine(ctx context.Context, where, stage string) (engine, error) {
	if where == "" {
		return ownEngine(ctx)
	}
	if dir, err := filepath.Abs(where); err == nil && holdsEngine(dir) {
		return inFolder(dir, dir), nil
	}
	url, ref, _ := strings.Cut(where, "#")
	_, notBare := os.Stat(filepath.Join(url, "HEAD"))
	if isRemote := strings.Index(url, ":") > 1; !isRemote && notBare != nil && ref == "" { // C: is a drive
		return engine{}, fmt.Errorf("%s does not hold the engine; give --engine the folder with the go.mod of %s, or a git URL", where, enginePath)
	}
	return clone(ctx, url, ref, filepath.Join(stage, cloneFolder))
}

func clone(ctx context.Context, url, ref, dir string) (engine, error) {
	args := []string{"clone", "--quiet", "--depth=1"}
	if ref != "" {
		args = append(args, "--branch="+ref)
	}
	if _, err := project.Run(ctx, "", nil, "git", append(args, "--", url, dir)...); err != nil {
		return engine{}, fmt.Errorf("%w\nCheck that git is installed and can clone that URL, or give --engine a folder", err)
	}
	if !holdsEngine(dir) {
		return engine{}, fmt.Errorf("that repository is not the module %s; give --engine the engine's own", enginePath)
	}
	// A repository inside the game's own would not be committed with it.
	return inFolder(dir, "./"+cloneFolder), os.RemoveAll(filepath.Join(dir, ".git"))
}

// ownEngine returns the engine that this program was built from.
func ownEngine(ctx context.Context) (engine, error) {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == enginePath && info.Main.Sum != "" {
		if dir := moduleFolder(ctx, enginePath+"@"+info.Main.Version); holdsEngine(dir) {
			return engine{dir: dir, version: info.Main.Version, sum: info.Main.Sum}, nil
		}
	}
	_, file, _, _ := runtime.Caller(0)
	if dir := filepath.Join(file, "..", "..", "..", ".."); filepath.IsAbs(dir) && holdsEngine(dir) {
		return inFolder(dir, dir), nil
	}
	return engine{}, errors.New("the engine that this tool was built from is not on this machine; pass --engine with the folder or git URL of Gocos")
}

// moduleFolder looks in the cache first, as the go command would ask the checksum database
// about a module that it may never have heard of.
func moduleFolder(ctx context.Context, module string) string {
	if cache, err := project.Go(ctx, "", nil, "env", "GOMODCACHE"); err == nil && holdsEngine(filepath.Join(cache, module)) {
		return filepath.Join(cache, module)
	}
	var downloaded struct{ Dir string }
	out, err := project.Go(ctx, os.TempDir(), nil, "mod", "download", "-json", module)
	if err != nil || json.Unmarshal([]byte(out), &downloaded) != nil {
		return os.DevNull
	}
	return downloaded.Dir
}
