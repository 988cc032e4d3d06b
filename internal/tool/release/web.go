package release

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// itchFiles is the most files that itch.io takes in a browser game.
const itchFiles = 1000

func buildWeb(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	if err := webbuild.Build(ctx, game, stage, webbuild.Options{Fetch: o.Fetch, Offline: o.Offline}); err != nil {
		return Result{}, err
	}
	members, err := membersOf(os.DirFS(stage), "", "")
	if err != nil {
		return Result{}, err
	}
	archive, err := zipOf(members)
	if err != nil {
		return Result{}, err
	}
	name := game.Name + "-web.zip"
	result := Result{Files: []string{"index.html", name}, Advice: "Put the folder on any static web server, or upload the zip to itch.io as an HTML game."}
	if len(members) > itchFiles {
		result.Advice = fmt.Sprintf("Put the folder on any static web server. It has %d files and itch.io takes %d, so for that, embed the assets.", len(members), itchFiles)
	}
	if o.Offline {
		result.advise("Browsers keep a game for offline play only if it comes over HTTPS, or from localhost.")
	}
	if o.Offline && game.Icon == "" {
		result.advise(`They offer to install it only if it has an icon: name a picture as "icon" in ` + project.SettingsFile + ".")
	}
	return result, project.WriteFile(filepath.Join(stage, name), archive)
}
