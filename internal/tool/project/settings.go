package project

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

var (
	validID      = regexp.MustCompile(`^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)+$`)
	validVersion = regexp.MustCompile(`^\d+(\.\d+){0,2}$`)
)

// NewID returns the identifier of a new game. It names the game's saves, so
// a title that its letters and digits do not spell out also gets a number that stands for it.
func NewID(title string) string {
	id := "com.example." + strings.ReplaceAll(Slug(title), "-", "")
	if id != "com.example."+title {
		id += fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(title)))
	}
	return id
}

func (p *Project) readSettings() error {
	data, err := os.ReadFile(filepath.Join(p.Dir, SettingsFile))
	var lines map[string]int
	if err == nil {
		lines, err = p.decode(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	p.Title = cmp.Or(p.Title, filepath.Base(p.Dir))
	p.ID = cmp.Or(p.ID, "com.example."+strings.ReplaceAll(p.Name, "-", ""))
	p.Version = cmp.Or(p.Version, "1.0")
	switch {
	case !validID.MatchString(p.ID):
		return fmt.Errorf("line %d: the id is %q; use words joined by dots, such as com.example.game", lines["id"], p.ID)
	case !validVersion.MatchString(p.Version):
		return fmt.Errorf("line %d: the version is %q; use up to three numbers, such as 1.0.2", lines["version"], p.Version)
	}
	if err := p.findAssets(); err != nil {
		return fmt.Errorf("line %d: %w", lines["assets"], err)
	}
	if err := p.findIcon(); err != nil {
		return fmt.Errorf("line %d: %w", lines["icon"], err)
	}
	return nil
}

// decode returns the line of each key. It goes key by key, as package json gives no line for a
// key that it does not know.
func (s *Settings) decode(data []byte) (lines map[string]int, err error) {
	const shape = `it takes a JSON object with the strings "title", "id", "version", "assets" and "icon"`
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if err := textfile.UnmarshalJSON(text, s); err != nil {
		return nil, fmt.Errorf("%w; %s", err, shape)
	}
	lines = map[string]int{}
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, _ = decoder.Token() // The text has just been parsed, so no token is an error.
	for decoder.More() {
		token, _ := decoder.Token()
		key := strings.ToLower(fmt.Sprint(token))
		lines[key] = textfile.LineAt(text, decoder.InputOffset())
		if !slices.Contains([]string{"title", "id", "version", "assets", "icon"}, key) {
			return nil, fmt.Errorf("line %d: unknown field %q; %s", lines[key], token, shape)
		}
		_, _ = decoder.Token()
	}
	return lines, nil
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

func (p *Project) findIcon() error {
	if p.Icon == "" {
		return nil
	}
	if !filepath.IsAbs(p.Icon) {
		p.Icon = filepath.Join(p.Dir, p.Icon)
	}
	if info, err := os.Stat(p.Icon); err != nil || !info.Mode().IsRegular() {
		return fmt.Errorf("the icon is %s, which is not a file; name a square picture, such as icon.png", p.Icon)
	}
	return nil
}
