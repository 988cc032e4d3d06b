package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/sumdb/dirhash"
)

// A game keeps these in its go.mod: the cocos of its own engine, for its workflow, and two for phones.
var tools = []string{enginePath + "/cmd/cocos", "github.com/ebitengine/gomobile/cmd/gobind", "github.com/hajimehoshi/ebiten/v2/cmd/ebitenmobile"}

// moduleFiles returns a game's go.mod and go.sum. They start from all of the engine's own
// requirements, so making a game needs no network, and neither does importing more of it.
func (e engine) moduleFiles(module string) (goMod, goSum []byte, err error) {
	engineMod, modErr := os.ReadFile(filepath.Join(e.dir, "go.mod"))
	goSum, sumErr := os.ReadFile(filepath.Join(e.dir, "go.sum"))
	if err := errors.Join(modErr, sumErr); err != nil {
		return nil, nil, err
	}
	if e.sum != "" {
		modSum, err := dirhash.Hash1([]string{"go.mod"}, func(string) (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(engineMod)), nil
		})
		if err != nil {
			return nil, nil, err
		}
		goSum = fmt.Appendf(goSum, "%[1]s %[2]s %[3]s\n%[1]s %[2]s/go.mod %[4]s\n", enginePath, e.version, e.sum, modSum)
	}
	goMod, err = e.goMod(module, engineMod)
	return goMod, goSum, err
}

func (e engine) goMod(module string, engineMod []byte) ([]byte, error) {
	theirs, err := modfile.ParseLax(filepath.Join(e.dir, "go.mod"), engineMod, nil)
	if err != nil {
		return nil, err
	}
	ours := new(modfile.File)
	err = ours.AddModuleStmt(module)
	if theirs.Go != nil {
		err = errors.Join(err, ours.AddGoStmt(theirs.Go.Version))
	}
	required := []*modfile.Require{{}}
	required[0].Mod.Path, required[0].Mod.Version = enginePath, e.version
	for _, r := range theirs.Require {
		required = append(required, &modfile.Require{Mod: r.Mod, Indirect: true})
	}
	ours.SetRequireSeparateIndirect(required)
	if e.replace != "" {
		err = errors.Join(err, ours.AddReplace(enginePath, "", e.replace, ""))
	}
	for _, tool := range tools {
		err = errors.Join(err, ours.AddTool(tool))
	}
	ours.Cleanup()
	return modfile.Format(ours.Syntax), err
}
