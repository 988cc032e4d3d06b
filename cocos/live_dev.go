//go:build cocosdev && !js

package cocos

import (
	"cmp"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/gocos/gocos/cocos/asset/watch"
)

// withLiveAssets makes a game read the folder that cocos run names, even if it embeds its
// assets, and reload a file when it is saved.
func withLiveAssets(app App) App {
	launch := app.OnLaunch
	if launch == nil {
		return app
	}
	folder := liveFolder(app, os.Getenv("GOCOS_ASSETS"))
	if folder != "" {
		app.Assets = os.DirFS(folder)
	}
	app.OnLaunch = func(d *Director) error {
		if folder == "" {
			return launch(d)
		}
		if _, err := watch.Folder(d.Assets(), folder); err != nil {
			d.Logger().Warn("assets will not be reloaded", "error", err)
		}
		return launch(d)
	}
	return app
}

// liveFolder returns the folder that has the same root as the App's assets. That is the one
// above if the game embeds its assets folder and does not call fs.Sub.
func liveFolder(app App, assets string) string {
	if app.Assets == nil || assets == "" {
		return ""
	}
	entries, _ := fs.ReadDir(app.Assets, ".") // what cannot be listed is not that folder
	for _, folder := range []string{assets, filepath.Dir(assets)} {
		for _, entry := range entries {
			if _, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil {
				return folder
			}
		}
	}
	cmp.Or(app.Logger, slog.Default()).Warn(`assets will not be reloaded, as App.Assets shows other files; set "assets" in cocos.json`, "folder", assets)
	return ""
}
