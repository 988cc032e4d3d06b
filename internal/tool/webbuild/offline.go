package webbuild

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/web"
)

// workerFile is the service worker's name, which keep.js also knows.
const workerFile = "offline.js"

// writeWorker writes the script that stores the finished build in the browser. The script holds
// a digest of each file, so it changes with any of them, and that is what starts an update.
func writeWorker(out, version string) error {
	digests, folder := map[string]string{}, os.DirFS(out)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		digest := sha256.Sum256(data)
		digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
		return err
	})
	if err != nil {
		return err
	}
	if digests[workerFile] != "" {
		return fmt.Errorf("%s/%s has the name of the file that --offline writes; rename it", OwnFiles, workerFile)
	}
	build, err := json.Marshal(map[string]any{"version": version, "digests": digests})
	if err != nil {
		return err
	}
	return project.WriteFile(filepath.Join(out, workerFile), fmt.Appendf(nil, "const build = %s;\n\n%s", build, web.File(workerFile)))
}
