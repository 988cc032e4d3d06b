package release

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/licenses"
	"github.com/gocos/gocos/internal/tool/project"
)

const licencesFile = "third-party-licenses.txt"

func buildDesktop(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	picture, err := icon.Load(game.Icon)
	if err != nil {
		return Result{}, err
	}
	target := project.Target{OS: o.Target, Arch: cmp.Or(o.Arch, "amd64"), LinkerFlags: project.Stripped}
	product, program, resources := game.Name, game.Name, "."
	switch o.Target {
	case "windows":
		target.LinkerFlags += " -H=windowsgui" // no console window
		product, program = game.Name+".exe", game.Name+".exe"
	case "darwin":
		target.Arch, product = cmp.Or(o.Arch, "arm64"), game.Name+".app"
		contents := path.Join(product, "Contents")
		program, resources = path.Join(contents, "MacOS", game.Name), path.Join(contents, "Resources")
		if err := writeBundle(game, picture, filepath.Join(stage, contents)); err != nil {
			return Result{}, err
		}
	}
	if err := game.Compile(ctx, target, filepath.Join(stage, program)); err != nil {
		return Result{}, err
	}
	if o.Target == "windows" {
		if err := addWindowsResources(game, picture, filepath.Join(stage, program)); err != nil {
			return Result{}, fmt.Errorf("give %s its icon and version: %w", program, err)
		}
	}
	result := Result{Files: []string{product}}
	copied, err := game.ShipAssets(ctx, target, filepath.Join(stage, resources))
	if err != nil {
		return Result{}, err
	}
	if copied {
		result.Files = append(result.Files, filepath.Join(resources, project.LooseAssets))
		result.advise("The game does not embed its assets, so keep their folder beside it. Use go:embed to make it one file.")
	}
	if err := writeLicences(ctx, game, target, stage, &result); err != nil {
		return Result{}, err
	}
	archive, err := writeArchive(game, target, stage, program)
	result.Files = append(result.Files, archive)
	return result, err
}

func writeLicences(ctx context.Context, game project.Project, target project.Target, stage string, result *Result) error {
	text, unlicensed, err := licenses.Gather(ctx, game, target)
	if err != nil {
		return err
	}
	if len(unlicensed) > 0 {
		result.advise("No licence file was found for " + strings.Join(unlicensed, ", ") + ". Check that you may ship that code.")
	}
	result.Files = append(result.Files, licencesFile)
	return project.WriteFile(filepath.Join(stage, licencesFile), text)
}

// writeArchive packs the stage, so that it unpacks as one folder.
func writeArchive(game project.Project, target project.Target, stage, program string) (name string, err error) {
	members, err := membersOf(os.DirFS(stage), game.Name, program)
	if err != nil {
		return "", err
	}
	pack, extension := zipOf, "zip"
	if target.OS == "linux" {
		pack, extension = gzippedTarOf, "tar.gz"
	}
	archive, err := pack(members)
	if err != nil {
		return "", err
	}
	name = fmt.Sprintf("%s-%s-%s.%s", game.Name, target.OS, target.Arch, extension)
	return name, project.WriteFile(filepath.Join(stage, name), archive)
}
