// Package webbuild makes the folder that runs a game in a browser.
package webbuild

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/web"
)

const (
	// OwnFiles is the folder of a game whose files are copied over the page.
	OwnFiles = "web"
	// FetchTag is the build tag under which a game is to leave its assets out.
	FetchTag = "cocosfetch"
)

// Options chooses the kind of build.
type Options struct {
	// Fetch builds with [FetchTag].
	Fetch bool
	// Offline makes a game that a browser keeps, and can install. It needs the compressed program.
	Offline bool
	// Uncompressed saves the time of gzipping the program, for a page on this machine.
	Uncompressed bool
}

// Target returns what the game is compiled for.
func (o Options) Target() project.Target {
	target := project.Target{OS: "js", Arch: "wasm", LinkerFlags: project.Stripped}
	if o.Fetch {
		target.Tags = FetchTag
	}
	return target
}

// Build writes a game and its page to out, an absolute path to an empty folder.
func Build(ctx context.Context, game project.Project, out string, options Options) error {
	links, err := writeLinked(game, out, options.Offline)
	if err != nil {
		return err
	}
	if err := game.Compile(ctx, options.Target(), filepath.Join(out, program)); err != nil {
		return err
	}
	copied, err := game.ShipAssets(ctx, options.Target(), out)
	if err != nil {
		return err
	}
	if options.Fetch && !copied {
		return fmt.Errorf("there are no assets to fetch; under the build tag %s, embed none and use os.DirFS(%q)", FetchTag, project.LooseAssets)
	}
	own := filepath.Join(game.Dir, OwnFiles)
	if info, err := os.Stat(own); err == nil && info.IsDir() {
		if err := project.CopyFolder(own, out); err != nil {
			return err
		}
	}
	if !options.Uncompressed {
		if err := compressProgram(out); err != nil {
			return err
		}
	}
	built, err := describe(os.DirFS(out))
	if err != nil {
		return err
	}
	built.Offline = options.Offline
	err = errors.Join(writeLoader(ctx, game, out, built), writePage(game, out, links, built))
	if err != nil || !options.Offline {
		return err
	}
	return writeWorker(out, built.Version)
}

// site is what the loader is told of a build.
type site struct {
	// Version goes in every address, so that no cache mixes the files of two builds.
	Version   string         `json:"version"`
	WasmBytes int            `json:"wasmBytes"`
	GzipBytes int            `json:"gzipBytes"`
	Offline   bool           `json:"offline"`
	Files     map[string]int `json:"files"`
}

func describe(folder fs.FS) (site, error) {
	s, digest := site{Files: map[string]int{}}, sha256.New()
	digest.Write([]byte(loaderScript(nil) + web.File("index.html") + web.File(workerFile)))
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		fmt.Fprintf(digest, "%q %d\n", name, len(data))
		digest.Write(data)
		switch {
		case name == program:
			s.WasmBytes = len(data)
		case name == gzippedProgram:
			s.GzipBytes = len(data)
		case strings.HasPrefix(name, project.LooseAssets+"/"):
			s.Files[name] = len(data)
		}
		return err
	})
	s.Version = hex.EncodeToString(digest.Sum(nil)[:6])
	return s, err
}

func writeLoader(ctx context.Context, game project.Project, out string, built site) error {
	// The glue must come from the Go that compiled the game, which its go.mod may choose.
	goRoot, err := project.Go(ctx, game.Dir, nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return fmt.Errorf("%w; install the whole of Go, from https://go.dev/dl", err)
	}
	description, err := json.Marshal(built)
	if err != nil {
		return err
	}
	return project.WriteFile(filepath.Join(out, "loader.js"), append(glue, "\n"+loaderScript(description)...))
}
