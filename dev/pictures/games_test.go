package pictures

import (
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/dev/manual"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheInspector(t *testing.T) {
	app, err := gallery.App(gallery.Options{Scene: "actions"})
	if err != nil {
		t.Fatal(err)
	}
	app.Window.Size = geom.Size{W: 1000, H: 600}
	g := cocostest.New(t, app)
	inspector := inspect.Attach(g.Director(), inspect.Options{})
	g.WaitForLoads()
	g.Advance(1.4)
	coco, ok := node.Find[*sprite.Sprite](g.Director().RunningScene(), "ScaleBy")
	if !ok {
		t.Fatal("the scene has no sprite named ScaleBy")
	}
	inspector.Select(coco)
	inspector.Pause()
	g.Tick()
	g.MatchGolden(folder + "inspect.png")
}

// The tutorial's game is built from the page's own code, laid over testdata/flap.
func TestTheTutorial(t *testing.T) {
	newBoard(t, 100).game.Screenshot() // skips the test where nothing can be drawn
	overlay := map[string]string{}
	for name, source := range tutorialSources(t) {
		if path.Dir(name) != "game" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file := filepath.Join(t.TempDir(), path.Base(name))
		overlay[filepath.Join("testdata", "flap", path.Base(name))] = file
		write(t, file, strings.ReplaceAll(source, "example.com/flap", "github.com/gocos/gocos/internal/tool/scaffold/starter"))
	}
	list, err := json.Marshal(map[string]any{"Replace": overlay})
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "overlay.json")
	write(t, file, string(list))
	out, err := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-vet=off", "-overlay", file, "./testdata/flap").CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func tutorialSources(t *testing.T) map[string]string {
	page, err := manual.Read(os.DirFS(testenv.Root(t)), manual.Tutorial)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := page.Steps()
	if err != nil {
		t.Fatal(err)
	}
	sources := map[string]string{"game/app.go": "package game"} // the page replaces this file
	for _, step := range steps {
		if step.File == "" {
			continue
		}
		if sources[step.File], err = step.Apply(sources[step.File]); err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
