package release

import (
	"cmp"
	"context"
	"path/filepath"

	"howett.net/plist"

	"github.com/gocos/gocos/internal/tool/project"
)

func buildDesktop(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	target := project.Target{OS: o.Target, Arch: cmp.Or(o.Arch, "amd64"), LinkerFlags: project.Stripped}
	product, program, resources := game.Name, game.Name, "."
	switch o.Target {
	case "windows":
		target.LinkerFlags += " -H=windowsgui" // no console window
		product, program = game.Name+".exe", game.Name+".exe"
	case "darwin":
		target.Arch, product = cmp.Or(o.Arch, "arm64"), game.Name+".app"
		contents := filepath.Join(product, "Contents")
		program, resources = filepath.Join(contents, "MacOS", game.Name), filepath.Join(contents, "Resources")
		if err := writeInfoPlist(game, filepath.Join(stage, contents, "Info.plist")); err != nil {
			return Result{}, err
		}
	}
	if err := game.Compile(ctx, target, filepath.Join(stage, program)); err != nil {
		return Result{}, err
	}
	result := Result{Files: []string{product}}
	copied, err := game.ShipAssets(ctx, target, filepath.Join(stage, resources))
	if copied {
		result.Files = append(result.Files, filepath.Join(resources, project.LooseAssets))
		result.Advice = "The game does not embed its assets, so keep their folder beside it. Use go:embed to make it one file."
	}
	return result, err
}

func writeInfoPlist(game project.Project, path string) error {
	data, err := plist.MarshalIndent(map[string]any{
		"CFBundleInfoDictionaryVersion": "6.0",
		"CFBundlePackageType":           "APPL",
		"CFBundleExecutable":            game.Name,
		"CFBundleIdentifier":            game.ID,
		"CFBundleName":                  game.Title,
		"CFBundleDisplayName":           game.Title,
		"CFBundleVersion":               game.Version,
		"CFBundleShortVersionString":    game.Version,
		"LSApplicationCategoryType":     "public.app-category.games",
		"NSHighResolutionCapable":       true,
	}, plist.XMLFormat, "\t")
	if err != nil {
		return err
	}
	return project.WriteFile(path, data)
}
