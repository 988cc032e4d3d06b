package licenses_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/licenses"
	"github.com/gocos/gocos/internal/tool/project"
)

func gather(t *testing.T, dir, goos string) (text string, unlicensed []string) {
	t.Helper()
	game, err := project.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	data, unlicensed, err := licenses.Gather(t.Context(), game, project.Target{OS: goos, Arch: "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	return string(data), unlicensed
}

func TestOnlyWhatIsLinkedIsListed(t *testing.T) {
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"game/go.mod":             "module game\ngo 1.26\nrequire (\na.test/lib v0.0.0\na.test/bare v0.0.0\n)\nreplace a.test/lib => ../lib\nreplace a.test/bare => ../bare\n",
		"game/main.go":            "package main\nimport (\n_ \"a.test/lib/deep/used\"\n_ \"game/copied\"\n)\nfunc main() {}\n",
		"game/main_windows.go":    "package main\nimport _ \"a.test/bare\"\n",
		"game/LICENSE":            "unwanted: the game's own",
		"game/copied/a.go":        "package copied\nimport _ \"embed\"\n//go:embed fonts/a.ttf\nvar Font string\n",
		"game/copied/COPYING":     "terms of copied code",
		"game/copied/fonts/a.ttf": "", "game/copied/fonts/OFL.txt": "terms of a font",
		"lib/go.mod":               "module a.test/lib\n",
		"lib/LICENSE.md":           "terms at the top",
		"lib/deep/NOTICE":          "terms on the way",
		"lib/deep/used/license.go": "package used // unwanted",
		"lib/other/LICENSE":        "unwanted: not linked",
		"bare/go.mod":              "module a.test/bare\n",
		"bare/a.go":                "package bare\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	game := filepath.Join(dir, "game")
	check := func() {
		t.Helper()
		for goos, wantUnlicensed := range map[string][]string{"linux": nil, "windows": {"a.test/bare"}} {
			text, unlicensed := gather(t, game, goos)
			for _, want := range []string{"The Go Authors", "terms of copied code", "terms of a font", "terms at the top", "a.test/lib: deep/NOTICE"} {
				if strings.Count(text, want) != 1 {
					t.Errorf("%s: want %q once in\n%s", goos, want, text)
				}
			}
			if strings.Contains(text, "unwanted") || strings.Contains(text, dir) || !slices.Equal(unlicensed, wantUnlicensed) {
				t.Errorf("%s: no licence for %q, and the text\n%s", goos, unlicensed, text)
			}
		}
	}
	check()
	if _, err := project.Go(t.Context(), game, nil, "mod", "vendor"); err != nil {
		t.Fatal(err)
	}
	check()
}

func TestEverythingInTheSampleHasItsLicence(t *testing.T) {
	text, unlicensed := gather(t, filepath.Join(testenv.Root(t), "cmd", "sample"), "linux")
	if len(unlicensed) > 0 {
		t.Errorf("no licence for %q", unlicensed)
	}
	for _, want := range []string{"ebiten/v2: LICENSE", "ebiten/v2: NOTICE.md", "harfbuzz/LICENSE", "Bigelow & Holmes", "Baekmuk"} {
		if !strings.Contains(text, want) {
			t.Errorf("the text lacks %q", want)
		}
	}
}
