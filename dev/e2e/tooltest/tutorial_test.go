//go:build linux

package tooltest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheTutorialWorksWordForWord(t *testing.T) {
	page, err := manual.Read(os.DirFS(testenv.Root(t)), manual.Tutorial)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := page.Steps()
	if err != nil {
		t.Fatal(err)
	}
	m := newMachine(t)
	_, repository := publish(m)
	r := &reader{machine: m.with("DISPLAY=", "PATH="+m.home+":"+os.Getenv("PATH")), folder: t.TempDir()}
	for _, step := range steps {
		t.Logf("%s:%d", page.Path, step.Line)
		if step.File != "" {
			r.edit(step)
			continue
		}
		for line := range strings.Lines(step.Text) {
			r.enter(strings.ReplaceAll(strings.TrimSpace(line), "SOURCE", repository))
		}
	}

	if printed := r.printed.String(); !strings.Contains(printed, "ok  \texample.com/flap/game") {
		t.Errorf("the game's test did not run; the commands printed:\n%s", printed)
	}
	checkZip(t, filepath.Join(r.folder, "dist", "web"), "flap", "game.wasm", "game.wasm.gz", "icon-192.png", "index.html", "loader.js")
}

// reader follows the tutorial.
type reader struct {
	*machine
	folder  string
	printed strings.Builder
}

func (r *reader) enter(command string) {
	r.t.Helper()
	switch folder, moves := strings.CutPrefix(command, "cd "); {
	case moves:
		r.folder = filepath.Join(r.folder, folder)
	case command == "cocos run", command == "cocos serve": // they never end, and have tests of their own
	default:
		r.printed.WriteString(r.run(r.folder, "sh", "-c", command) + "\n")
	}
}

func (r *reader) edit(step manual.Step) {
	r.t.Helper()
	before, _ := os.ReadFile(filepath.Join(r.folder, step.File)) // Apply knows whether it must exist
	after, err := step.Apply(string(before))
	if err != nil {
		r.t.Fatal(err)
	}
	writeFile(r.t, []byte(after), r.folder, step.File)
}
