package release

import (
	"path/filepath"

	"howett.net/plist"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/project"
)

// writeBundle writes what the Contents of a macOS app hold besides the game. The icon may be nil.
func writeBundle(game project.Project, picture *icon.Icon, contents string) error {
	info := map[string]any{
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
	}
	if picture != nil {
		const name = "icon.icns"
		info["CFBundleIconFile"] = name
		if err := project.WriteFile(filepath.Join(contents, "Resources", name), picture.ICNS()); err != nil {
			return err
		}
	}
	data, err := plist.MarshalIndent(info, plist.XMLFormat, "\t")
	if err != nil {
		return err
	}
	return project.WriteFile(filepath.Join(contents, "Info.plist"), data)
}
