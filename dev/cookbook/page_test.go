package cookbook

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestThePageShowsExactlyTheCodeThatIsTested(t *testing.T) {
	page, err := manual.Read(os.DirFS(testenv.Root(t)), "docs/guide/cookbook.md")
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("*.go")
	var code string
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") {
			_, declarations, _ := strings.Cut(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n)\n") // after the imports
			code += declarations
		}
	}
	for _, part := range page.Parts {
		if part.Kind != manual.Code {
			continue
		}
		if !strings.Contains(code, part.Text) {
			t.Errorf("%s:%d: this block is not in dev/cookbook", page.Path, part.Line)
		}
		code = strings.Replace(code, part.Text, "", 1)
	}
	if rest := strings.TrimSpace(code); rest != "" {
		t.Errorf("%s lacks:\n%s", page.Path, rest)
	}
}
