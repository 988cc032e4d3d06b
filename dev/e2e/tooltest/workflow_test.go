//go:build linux

package tooltest_test

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// checkWorkflow commits a game, and in a fresh clone runs the commands of its workflow. Then it
// unpacks and plays what the workflow would upload for Linux.
func checkWorkflow(m *machine, game string) {
	t, clone := m.t, filepath.Join(m.t.TempDir(), "clone")
	for _, args := range []string{"init -q", "add -A", "-c user.name=Test -c user.email=test@example.com commit -qm Start"} {
		m.run(game, "git", strings.Fields(args)...)
	}
	m.run(game, "git", "clone", "-q", "file://"+game, clone)

	workflow, printed := string(readFile(t, clone, ".github", "workflows", "game.yml")), ""
	for _, step := range regexp.MustCompile(`- run: (.*)`).FindAllStringSubmatch(workflow, -1) {
		printed += m.with("DISPLAY=").run(clone, "sh", "-c", step[1]) + "\n"
	}
	if !strings.Contains(printed, "ok  \texample.com/made/game") {
		t.Errorf("the game's tests did not run; the commands printed:\n%s", printed)
	}
	var uploaded []string
	for _, pattern := range regexp.MustCompile(`dist/\S+`).FindAllString(workflow, -1) {
		files, _ := fs.Glob(os.DirFS(clone), pattern) // a bad pattern finds nothing
		for _, file := range files {
			uploaded = append(uploaded, path.Base(file))
		}
	}
	const linux = "clone-linux-amd64.tar.gz"
	if want := []string{"clone-darwin-arm64.zip", "clone-web.zip", "clone-windows-amd64.zip", linux}; !slices.Equal(uploaded, want) {
		t.Fatalf("the workflow uploads %q, want %q", uploaded, want)
	}

	player := t.TempDir()
	m.run(player, "tar", "-xzf", filepath.Join(clone, "dist", "linux", linux))
	licences := readFile(t, player, "clone", "third-party-licenses.txt")
	for _, want := range []string{engine.Path + ": LICENSE", "ebiten/v2: LICENSE"} {
		if !bytes.Contains(licences, []byte(want)) {
			t.Errorf("the licences lack %s", want)
		}
	}
	if runtime.GOARCH == "amd64" {
		screen := newScreen(m)
		screen.waitForColour(screen.start(player, filepath.Join(player, "clone", "clone")), grassAt, grass)
	}
}
