package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/project"
)

// inFolderOf goes to a new folder that holds files, given as name, content, name...
func inFolderOf(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(files, 2) {
		if err := project.WriteFile(file[0], []byte(file[1])); err != nil {
			t.Fatal(err)
		}
	}
}

// A program with no engine builds in a moment.
var tinyGame = []string{"tiny/go.mod", "module tiny\ngo 1.26\n", "tiny/main.go", "package main\nfunc main() {}\n"}

func expect(t *testing.T, status int, want string, args ...string) {
	t.Helper()
	if got, out, errs := cocos(args...); got != status || !strings.Contains(out+errs, want) {
		t.Errorf("%q: status %d, output:\n%s%s\nwant %d and %q", args, got, out, errs, status, want)
	}
}

func filesIn(t *testing.T, folder fs.FS) string {
	t.Helper()
	var names []string
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(names, " ")
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, c := range commands {
		for _, args := range [][]string{{c.name, "--help"}, {"help", c.name}} {
			if status, out, errs := cocos(args...); status != 0 || errs != "" || !strings.HasPrefix(out, "Usage: cocos "+c.name) {
				t.Errorf("%q: status %d, output %q, errors %q", args, status, out, errs)
			}
		}
	}
}

func TestMistakesNameTheirFix(t *testing.T) {
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	inFolderOf(t, append(tinyGame,
		"tiny/assets/a.txt", "", "tiny/lib/lib.go", "package lib\n", "tiny/broken/main.go", "package main\nvar x int = y\n",
		"typo/main.go", "", "typo/cocos.json", `{"titel": "A"}`,
		"bad-id/main.go", "", "bad-id/cocos.json", `{"id": "my game"}`,
		"root/main.go", "", "root/cocos.json", `{"assets": "."}`,
	)...)
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"new", 2, "Usage: cocos new"},
		{"new a b", 2, `unexpected argument "b"`},
		{"new a --engine tiny", 1, "does not hold the engine"},
		{"new a --engine file:///no/such/repository", 1, "give --engine a folder"},
		{"build amiga", 2, "linux, windows, darwin, web, android, ios"},
		{"build linux --fetch", 2, "web alone"},
		{"build web --arch arm64", 2, "--arch is for"},
		{"build linux --arch z80", 2, "amd64 or arm64"},
		{"build web", 1, "cocos new"},
		{"build web nowhere", 1, "no folder nowhere"},
		{"build web tiny/lib", 1, "main package"},
		{"build web tiny/broken", 1, "main.go:2:13: undefined: y"},
		{"build web tiny -o tiny", 1, "a folder of its own"},
		{"build web tiny -o tiny/assets/out", 1, "a folder of its own"},
		{"build web tiny -o tiny/main.go", 1, "is a file"},
		{"build web typo", 1, `cocos.json: line 1: unknown field "titel"`},
		{"build web bad-id", 1, "com.example.game"},
		{"build web root", 1, "the assets alone"},
		{"serve --port 70000", 2, "0 to 65535"},
		{"run tiny/broken", 1, "undefined: y"},
	} {
		expect(t, c.status, c.want, strings.Fields(c.args)...)
	}
	for _, left := range []string{"a", "tiny/broken/dist"} {
		if _, err := os.Stat(left); err == nil {
			t.Errorf("a command that failed left %s behind", left)
		}
	}
}

func TestNewNeverOverwrites(t *testing.T) {
	engine := testenv.Root(t)
	inFolderOf(t, "taken/game/play.go", "mine", "blocked/assets", "a file", "free/notes.txt", "mine")
	for folder, want := range map[string]string{"taken": "game/play.go", "blocked": "assets"} {
		expect(t, 1, filepath.Join(folder, want)+" already exists", "new", folder, "--engine", engine)
		if got := filesIn(t, os.DirFS(folder)); got != want {
			t.Errorf("%s holds %s, want only %s", folder, got, want)
		}
	}
	expect(t, 0, "cocos run", "new", "free", "--engine", engine)
	expect(t, 1, "already exists", "new", "free", "--engine", engine)
	if got := contentOf(t, "free/notes.txt") + contentOf(t, "taken/game/play.go"); got != "minemine" {
		t.Errorf("the user's files now hold %q", got)
	}
}

func TestNewTakesAnyNameAndTheEngineItWasBuiltFrom(t *testing.T) {
	engine := testenv.Root(t)
	if _, file, _, _ := runtime.Caller(0); !filepath.IsAbs(file) { // built with -trimpath
		expect(t, 1, "pass --engine", "new", t.TempDir())
		return
	}
	inFolderOf(t)
	for name, module := range map[string]string{"2048": "game-2048", "星": "game", "Con": "con-game", "v1": "v1-game", "-x y": "x-y"} {
		if runtime.GOOS == "windows" && name == "Con" {
			continue
		}
		expect(t, 0, "Done", "new", "--", name)
		if goMod := contentOf(t, name+"/go.mod"); !strings.HasPrefix(goMod, "module example.com/"+module+"\n") || !strings.Contains(goMod, filepath.Base(engine)) {
			t.Errorf("%s: go.mod is\n%s", name, goMod)
		}
	}
}

func TestRunPassesArgumentsOnAndReportsAFailure(t *testing.T) {
	inFolderOf(t, append(tinyGame, "tiny/main.go", "package main\nimport \"os\"\nfunc main() { os.Exit(len(os.Args) - 1) }\n")...)
	expect(t, 0, "Running", "run", "tiny")
	expect(t, 1, "exit status 2", "run", "tiny", "--", "-scene", "a")
}

func TestAWebBuildHoldsWhatPlayersMayHaveAndNoMore(t *testing.T) {
	inFolderOf(t, append(tinyGame,
		"tiny/cocos.json", "\ufeff{\r\n\"title\": \"{{version}} <i>\"\r\n}\r\n",
		"tiny/assets/a.png", "", "tiny/assets/.env", "", "tiny/assets/.git/config", "", "tiny/assets/tool.go", "package assets",
		"tiny/web/index.html", "<h1>{{title}}</h1>", "tiny/dist/web/stale.txt", "", "site/mine.txt", "", "site/game.wasm", "old",
	)...)
	const built = "assets/a.png game.wasm game.wasm.gz index.html loader.js"
	expect(t, 0, "itch.io", "build", "web", "tiny")
	expect(t, 0, "itch.io", "build", "web", "tiny", "-o", "site")
	archive, err := zip.OpenReader("site/tiny-web.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for got, want := range map[string]string{
		filesIn(t, archive):                   built,
		filesIn(t, os.DirFS("tiny/dist/web")): built + " tiny-web.zip",
		filesIn(t, os.DirFS("site")):          built + " mine.txt tiny-web.zip",
		contentOf(t, "site/index.html"):       "<h1>{{version}} &lt;i&gt;</h1>",
		contentOf(t, "site/game.wasm")[:4]:    "\x00asm",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if contentOf(t, "site/tiny-web.zip") != contentOf(t, "tiny/dist/web/tiny-web.zip") {
		t.Error("two builds of the same source differ")
	}
	if os.Symlink("../go.mod", "tiny/assets/link.txt") == nil {
		expect(t, 1, "link.txt is a link", "build", "web", "tiny")
	}
}

func TestABuildForAPhoneNamesWhatIsMissingAndThenBinds(t *testing.T) {
	inFolderOf(t, append(tinyGame, "tiny/mobile/bind.go", "package mobile")...)
	installStandIns(t, nil)
	for _, want := range []string{"Android Studio", "NDK", "JDK"} {
		expect(t, 1, want, "build", "android", "tiny")
	}
	expect(t, 1, "a Mac with Xcode", "build", "ios", "tiny")

	// The stand-in for ebitenmobile writes its arguments to its output.
	installStandIns(t, map[string]string{"sdk/platforms/35": "", "sdk/ndk/27": "", "bin/javac": "", "bin/xcrun": "", "bin/ebitenmobile": `echo "$@" >"$5"`})
	for target, want := range map[string][2]string{
		"android": {"android/app/libs/mobile.aar", "-javapkg gocos ./mobile\n"},
		"ios":     {"ios/Mobile.xcframework", " ./mobile\n"},
	} {
		expect(t, 0, want[0], "build", target, "tiny")
		if got := contentOf(t, "tiny/mobile/"+want[0]); !strings.HasPrefix(got, "bind -target "+target) || !strings.HasSuffix(got, want[1]) ||
			!strings.Contains(got, " -gcflags=all=-d=fmahash=qn ") {
			t.Errorf("ebitenmobile was given %q", got)
		}
	}
}
