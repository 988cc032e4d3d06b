package release

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// itchFiles is the most files that itch.io takes in a browser game.
const itchFiles = 1000

func buildWeb(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	if err := webbuild.Build(ctx, game, stage, webbuild.Options{Fetch: o.Fetch}); err != nil {
		return Result{}, err
	}
	archive, files, err := zipFolder(os.DirFS(stage))
	if err != nil {
		return Result{}, err
	}
	name := game.Name + "-web.zip"
	result := Result{Files: []string{"index.html", name}, Advice: "Put the folder on any static web server, or upload the zip to itch.io as an HTML game."}
	if files > itchFiles {
		result.Advice = fmt.Sprintf("Put the folder on any static web server. It has %d files and itch.io takes %d, so for that, embed the assets.", files, itchFiles)
	}
	return result, project.WriteFile(filepath.Join(stage, name), archive)
}

// zipFolder gives every file one date, so the same source gives the same bytes.
func zipFolder(folder fs.FS) (data []byte, files int, err error) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		w, err := archive.CreateHeader(header)
		if err == nil {
			files++
			_, err = w.Write(content)
		}
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	return buffer.Bytes(), files, err
}
