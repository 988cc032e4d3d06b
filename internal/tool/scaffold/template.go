package scaffold

import (
	"embed"
	"fmt"
	"go/format"
	"io/fs"
	"path"
	"strings"
)

//go:embed starter platformer topdown
var templateFolders embed.FS

// DefaultTemplate is the game that the tutorial starts from.
const DefaultTemplate = "starter"

// Template is a game to start from. It is a folder of this package, which is compiled and tested in place.
type Template struct {
	name  string
	about string // for its README
}

var templates = []Template{
	{DefaultTemplate, "Catch the falling stars, with the arrow keys, the mouse, a finger or a pad."},
	{"platformer", "Run, jump and gather pearls on the way to the hut, with the keyboard, a finger or a pad." + aboutTiled},
	{"topdown", "Find the gems in a dark crypt, and spin at the slimes, with the keyboard, a finger or a pad." + aboutTiled},
}

const aboutTiled = "\nThe level, `assets/files/level.tmx`, opens in [Tiled](https://www.mapeditor.org) 1.9 or later."

// sharedFiles are those that every template takes from the default one. Each has a copy of
// assets/embedded.go, since a package can embed only what is in its own folder.
var sharedFiles = []string{"README.md", "main.go", "assets/fetched.go"}

// TemplateNames lists the templates, for a message.
func TemplateNames() string {
	var names []string
	for _, t := range templates {
		names = append(names, t.name)
	}
	return strings.Join(names, ", ")
}

// FindTemplate returns the template with a name.
func FindTemplate(name string) (Template, error) {
	guess := ""
	for _, t := range templates {
		if t.name == name {
			return t, nil
		}
		// One slip of the keyboard leaves the start or the end of a name whole.
		const whole = 3
		if typed := strings.ToLower(name); strings.HasPrefix(typed, t.name[:whole]) || strings.HasSuffix(typed, t.name[len(t.name)-whole:]) {
			guess = fmt.Sprintf("; did you mean %q?", t.name)
		}
	}
	return Template{}, fmt.Errorf("there is no template %q%s (choose from %s)", name, guess, TemplateNames())
}

// files returns the template's files by their paths in a game, whose module, title and id they are given.
func (t Template) files(modulePath, title, id string) (map[string][]byte, error) {
	sources := map[string]string{}
	for _, name := range sharedFiles {
		sources[name] = path.Join(DefaultTemplate, name)
	}
	err := fs.WalkDir(templateFolders, t.name, func(source string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[strings.TrimPrefix(source, t.name+"/")] = source
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	const home = enginePath + "/internal/tool/scaffold/"
	rename := strings.NewReplacer(
		home+DefaultTemplate, modulePath,
		home+t.name, modulePath,
		`"Starter"`, fmt.Sprintf("%q", title),
		`"com.example.starter"`, fmt.Sprintf("%q", id),
	)
	files := map[string][]byte{}
	for name, source := range sources {
		data, err := templateFolders.ReadFile(source)
		if err == nil && path.Ext(name) == ".go" {
			data, err = format.Source([]byte(rename.Replace(string(data))))
		}
		if err != nil {
			return nil, err
		}
		files[name] = data
	}
	files["README.md"] = []byte(strings.Replace(string(files["README.md"]), templates[0].about, t.about, 1))
	return files, nil
}
