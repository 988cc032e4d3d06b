package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestABookHoldsAllThatItsLinksLeadTo(t *testing.T) {
	repository := fstest.MapFS{}
	for name, text := range map[string]string{
		"docs/README.md": "# Manual\n\n## Start\n\n| Page | To |\n|---|---|\n| [One](guide/one.md) | begin |\n",
		"docs/guide/one.md": "# One\n\n[Back](../README.md#start), [`a.go`](../../cmd/a.go), [a\nfolder](../../cmd), `f[T](x)`, [here](#one).\n\n" +
			"![Lit](../../cmd/sample/gallery/testdata/lights_plain.png)\n\n```go\ng[T](y)\n```\n",
		"cmd/a.go": "// ``` <b>\n",
		"cmd/sample/gallery/testdata/lights_plain.png": "pixels",
	} {
		repository[name] = &fstest.MapFile{Data: []byte(text)}
	}
	files, err := layOut(repository)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, want string }{
		{"SUMMARY.md", "# Start\n\n- [One](guide/one.md)\n"},
		{"SUMMARY.md", "  - [cmd/a.go](files/cmd/a-go.md)\n"},
		{"guide/one.md", "[Back](../index.md#start), [`a.go`](../files/cmd/a-go.md), a\nfolder, `f[T](x)`, [here](#one).\n\n!"},
		{"guide/one.md", `href="../gallery.html?scene=lights"`},
		{"guide/one.md", "\n```go\ng[T](y)\n```\n"},
		{"files/cmd/a-go.md", "````go\n// ``` <b>\n````\n"},
		{"files/cmd/sample/gallery/testdata/lights_plain.png", "pixels"},
	} {
		if got, err := files.ReadFile(c.file); err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("%s is %q, %v; want it to hold %q", c.file, got, err, c.want)
		}
	}

	delete(repository, "cmd/a.go")
	if _, err := layOut(repository); err == nil || !strings.Contains(err.Error(), "docs/guide/one.md has a broken link") {
		t.Errorf("with a file missing the error is %v, want one that names the page", err)
	}
}

func TestTheManualCanBeLaidOut(t *testing.T) {
	if _, err := layOut(os.DirFS(testenv.Root(t))); err != nil {
		t.Error(err)
	}
}
