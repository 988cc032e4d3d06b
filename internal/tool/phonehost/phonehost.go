// Package phonehost holds a new game's mobile folder: the package that ebitenmobile binds,
// and the Android and iOS projects that host it.
package phonehost

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"text/template"

	"github.com/gocos/gocos/internal/tool/icon"
)

// What the projects expect of ebitenmobile bind. Paths start at the mobile folder.
const (
	// JavaPackage is the value for -javapkg.
	JavaPackage = "gocos"
	// AndroidLibrary is the value for -o, with -target android.
	AndroidLibrary = "android/app/libs/mobile.aar"
	// IOSFramework is the value for -o, with -target ios.
	IOSFramework = "ios/Mobile.xcframework"
)

//go:embed project
var project embed.FS

// Game is what the files say about a game.
type Game struct {
	// Title is shown under the icon.
	Title string
	// ID is the name that the stores know the app by, such as com.example.hello. Empty
	// means com.example and the title's letters.
	ID string
	// Package is the import path of a package that has func App() cocos.App.
	Package string
}

// Android forbids a hyphen, and iOS an underscore.
var validID = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]*(\.[A-Za-z][A-Za-z0-9]*)+$`)

// Files returns the content of the mobile folder, by slash-separated path.
func Files(game Game, picture *icon.Icon) (map[string][]byte, error) {
	if game.ID == "" {
		game.ID = defaultID(game.Title)
	}
	if !validID.MatchString(game.ID) {
		return nil, fmt.Errorf("%q cannot be an app's ID; join words of letters and digits with dots, as in com.example.hello", game.ID)
	}
	files := Icons("android", picture)
	maps.Copy(files, Icons("ios", picture))
	err := fs.WalkDir(project, "project", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := project.ReadFile(path)
		name, isTemplate := strings.CutSuffix(strings.TrimPrefix(path, "project/"), ".tmpl")
		if err == nil && isTemplate {
			content, err = fill(name, content, game)
		}
		if name == "gitignore" { // under its own name it would apply here
			name = ".gitignore"
		}
		files[name] = content
		return err
	})
	return files, err
}

func defaultID(title string) string {
	word := strings.Map(func(r rune) rune {
		if ('a' <= r && r <= 'z') || ('0' <= r && r <= '9') {
			return r
		}
		return -1
	}, strings.ToLower(title))
	if word == "" || word[0] <= '9' {
		word = "game" + word
	}
	return "com.example." + word
}

func fill(name string, text []byte, game Game) ([]byte, error) {
	t, err := template.New(name).Funcs(template.FuncMap{"xml": xmlText, "androidString": androidString}).Parse(string(text))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, game)
	return out.Bytes(), err
}

// xmlText turns the characters that XML cannot hold, and line ends, into spaces.
func xmlText(text string) string {
	return template.HTMLEscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text))
}

// androidString quotes text, or a leading @ or an apostrophe would mean something to Android.
func androidString(text string) string {
	return `"` + xmlText(strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text)) + `"`
}
