package webbuild

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/web"
)

const manifestFile = "manifest.json"

func iconFile(side int) string { return fmt.Sprintf("icon-%d.png", side) }

// A tab and a home screen use the small icon. A browser that installs the game wants both.
const smallIcon, largeIcon = 192, 512

// writeLinked writes the files that the page's head links to, and returns those links.
func writeLinked(game project.Project, out string, offline bool) (links string, err error) {
	picture, err := icon.Load(game.Icon)
	if err != nil {
		return "", err
	}
	links = `<link rel="icon" href="data:,">` // or the browser would ask for favicon.ico
	var sides []int
	if picture != nil {
		links = fmt.Sprintf("<link rel=\"icon\" href=\"%s?v={{version}}\">\n<link rel=\"apple-touch-icon\" href=\"%[1]s?v={{version}}\">", iconFile(smallIcon))
		sides = []int{smallIcon}
		if offline {
			sides = append(sides, largeIcon)
		}
	}
	icons := []map[string]string{}
	for _, side := range sides {
		icons = append(icons, map[string]string{"src": iconFile(side), "sizes": fmt.Sprintf("%dx%[1]d", side), "type": "image/png"})
		if err := project.WriteFile(filepath.Join(out, iconFile(side)), icon.PNG(picture.Image(side))); err != nil {
			return "", err
		}
	}
	if !offline {
		return links, nil
	}
	manifest, err := json.MarshalIndent(map[string]any{
		"name": game.Title, "icons": icons, "start_url": "index.html", "display": "fullscreen", "background_color": "#161a2b",
	}, "", "  ")
	if err != nil {
		return "", err
	}
	return links + "\n<link rel=\"manifest\" href=\"" + manifestFile + "\">", project.WriteFile(filepath.Join(out, manifestFile), manifest)
}

func writePage(game project.Project, out, links string, built site) error {
	path, page := filepath.Join(out, "index.html"), web.File("index.html")
	if own, err := os.ReadFile(path); err == nil {
		page = string(own)
	}
	if built.Offline && (!strings.Contains(page, "{{links}}") || !strings.Contains(page, "{{version}}")) {
		return fmt.Errorf(`for --offline, %s/index.html needs {{links}} in its head, and the script "loader.js?v={{version}}"`, OwnFiles)
	}
	page = strings.ReplaceAll(page, "{{links}}", links)
	page = strings.NewReplacer("{{title}}", html.EscapeString(game.Title), "{{version}}", built.Version).Replace(page)
	return project.WriteFile(path, []byte(page))
}
