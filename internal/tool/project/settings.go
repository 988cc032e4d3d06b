package project

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

var (
	validID      = regexp.MustCompile(`^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)+$`)
	validVersion = regexp.MustCompile(`^\d+(\.\d+){0,2}$`)
)

// DefaultID returns the bundle identifier of a game that has chosen none.
func DefaultID(name string) string {
	return "com.example." + strings.ReplaceAll(name, "-", "")
}

func (p *Project) readSettings() error {
	data, err := os.ReadFile(filepath.Join(p.Dir, SettingsFile))
	if err == nil {
		err = p.decode(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	p.Title, p.ID, p.Version = cmp.Or(p.Title, filepath.Base(p.Dir)), cmp.Or(p.ID, DefaultID(p.Name)), cmp.Or(p.Version, "1.0")
	switch {
	case !validID.MatchString(p.ID):
		return fmt.Errorf("the id is %q; use words joined by dots, such as com.example.game", p.ID)
	case !validVersion.MatchString(p.Version):
		return fmt.Errorf("the version is %q; use up to three numbers, such as 1.0.2", p.Version)
	}
	return p.findAssets()
}

func (s *Settings) decode(data []byte) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(s); err != nil {
		return fmt.Errorf(`%w; it takes a JSON object with the strings "title", "id", "version" and "assets"`, err)
	}
	return nil
}

func (p *Project) findAssets() error {
	if p.Assets != "" {
		if !filepath.IsAbs(p.Assets) {
			p.Assets = filepath.Join(p.Dir, p.Assets)
		}
		if !isFolder(p.Assets) || Inside(p.Dir, p.Assets) {
			return fmt.Errorf("assets is %s; name a folder that holds the assets alone", p.Assets)
		}
		return nil
	}
	// A Go package named assets keeps what it embeds one level down.
	folder := filepath.Join(p.Dir, "assets")
	if files := filepath.Join(folder, "files"); holdsGo(folder) && isFolder(files) {
		p.Assets = files
	} else if isFolder(folder) {
		p.Assets = folder
	}
	return nil
}
