//go:build linux

package tooltest_test

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	modzip "golang.org/x/mod/zip"
	"howett.net/plist"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// The version is that of a replaced module, so every test here shares compiled packages.
var engine = module.Version{Path: "github.com/gocos/gocos", Version: "v0.0.0"}

// Each character means something to a shell, to XML, to JSON or to Go.
const title = `Tom & "Jo's" <$1>`

// publish returns a module proxy that holds the checkout, and a git repository of the same.
func publish(m *machine) (proxy, repository string) {
	t, root := m.t, testenv.Root(m.t)
	var archive bytes.Buffer
	if err := modzip.CreateFromDir(&archive, engine, root); err != nil {
		t.Fatal(err)
	}
	proxy, repository = filepath.Join(m.home, "proxy"), filepath.Join(m.home, "repository")
	stem := filepath.Join(proxy, engine.Path, "@v", engine.Version)
	writeFile(t, archive.Bytes(), stem+".zip")
	writeFile(t, readFile(t, root, "go.mod"), stem+".mod")
	writeFile(t, fmt.Appendf(nil, `{"Version":%q}`, engine.Version), stem+".info")
	writeFile(t, []byte(engine.Version), filepath.Dir(stem), "list")

	if err := modzip.Unzip(repository, engine, stem+".zip"); err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{"init -q", "add -A", "-c user.name=Test -c user.email=test@example.com commit -qm Publish", "tag " + engine.Version} {
		m.run(repository, testenv.Program(t, "git"), strings.Fields(args)...)
	}
	return "file://" + proxy, "file://" + repository
}

func TestAnInstalledToolMakesAGameThatPassesRunsAndBuilds(t *testing.T) {
	m := newMachine(t)
	proxy, repository := publish(m)
	libraries := "file://" + filepath.Join(m.run(m.home, "go", "env", "GOMODCACHE"), "cache", "download")
	cache := filepath.Join(m.home, "modules")
	m = m.with("GOMODCACHE="+cache, "GOPROXY="+libraries, "GOSUMDB=off")

	built := map[string]bool{} // by go.sum, which fixes every byte of the engine
	for name, source := range map[string][]string{
		"from a module zip": {"GOPROXY=" + proxy + "," + libraries},
		"from a git URL": {
			"GONOPROXY=" + engine.Path, "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url." + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + engine.Path,
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := &machine{t, m.home, m.env}
			for _, folder := range []string{cache, filepath.Join(cache, "cache", "download")} {
				if err := os.RemoveAll(filepath.Join(folder, filepath.Dir(engine.Path))); err != nil {
					t.Fatal(err)
				}
			}
			m.with(source...).run(m.home, "go", "install", engine.Path+"/cmd/cocos@"+engine.Version)

			game := filepath.Join(t.TempDir(), title)
			m.run(m.home, m.tool(), "new", game)
			if goMod := readFile(t, game, "go.mod"); bytes.Contains(goMod, []byte("replace")) {
				t.Errorf("go.mod names a folder, not the installed version:\n%s", goMod)
			}
			checkPassesItsTests(m, game)
			if sums := string(readFile(t, game, "go.sum")); !built[sums] {
				built[sums] = true
				checkBuilds(m, game)
			}
		})
	}

	t.Run("with the engine at a git URL", func(t *testing.T) {
		m := &machine{t, m.home, m.env}
		made, moved := filepath.Join(t.TempDir(), "made"), filepath.Join(t.TempDir(), "moved")
		m.run(m.home, m.tool(), "new", "--engine", repository+"#"+engine.Version, made)
		if err := os.Rename(made, moved); err != nil {
			t.Fatal(err)
		}
		checkPassesItsTests(m, moved)
		checkWorkflow(m, moved)
	})
}

func checkPassesItsTests(m *machine, game string) {
	m.t.Helper()
	out := m.with("DISPLAY=").run(game, "go", "test", "-vet=off", "-v", "./...")
	if !strings.Contains(out, "--- PASS: TestCatching") || !strings.Contains(out, "/mobile") {
		m.t.Errorf("go test printed:\n%s", out)
	}
}

func checkBuilds(m *machine, game string) {
	t, dist := m.t, filepath.Join(game, "dist")
	const name = "tom-jo-s-1"
	for _, args := range []string{"linux --arch " + runtime.GOARCH, "windows", "darwin", "web"} {
		m.run(game, m.tool(), append([]string{"build"}, strings.Fields(args)...)...)
	}

	linux := readFile(t, dist, "linux", name)
	if _, err := elf.NewFile(bytes.NewReader(linux)); err != nil || bytes.Contains(linux, []byte("fsnotify.")) {
		t.Errorf("linux: error %v, or it holds the file watcher", err)
	}

	windows, err := pe.NewFile(bytes.NewReader(readFile(t, dist, "windows", name+".exe")))
	if err != nil || windows.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("windows: error %v, or it opens a console", err)
	}

	var bundle struct{ CFBundleName, CFBundleExecutable string }
	contents := filepath.Join(dist, "darwin", name+".app", "Contents")
	if _, err := plist.Unmarshal(readFile(t, contents, "Info.plist"), &bundle); err != nil || bundle.CFBundleName != title {
		t.Errorf("darwin: Info.plist gives %+v, %v", bundle, err)
	}
	if _, err := macho.NewFile(bytes.NewReader(readFile(t, contents, "MacOS", bundle.CFBundleExecutable))); err != nil {
		t.Errorf("darwin: %v", err)
	}

	checkZip(t, filepath.Join(dist, "web"), name, "game.wasm", "game.wasm.gz", "icon-192.png", "index.html", "loader.js")
	if page := readFile(t, dist, "web", "index.html"); !bytes.Contains(page, []byte("<title>Tom &amp; &#34;Jo&#39;s&#34; &lt;$1&gt;</title>")) {
		t.Errorf("web: the title is not text in\n%s", page)
	}

	screen := newScreen(m)
	screen.waitForColour(screen.start(m.home, filepath.Join(dist, "linux", name)), grassAt, grass)
}

// checkZip wants just the named files, the same as in the folder.
func checkZip(t *testing.T, folder, game string, want ...string) {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(folder, game+"-web.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
		if data, err := fs.ReadFile(archive, file.Name); err != nil || !bytes.Equal(data, readFile(t, folder, file.Name)) {
			t.Errorf("%s differs in the zip (error: %v)", file.Name, err)
		}
	}
	if !slices.Equal(names, want) {
		t.Errorf("the zip holds %q, want %q", names, want)
	}
}
