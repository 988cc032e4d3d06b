package manual_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gocos/gocos/dev/manual"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const (
	module     = "github.com/gocos/gocos/"
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
)

// others are the packages that a block may use with no import, besides the engine's.
var others = []string{
	"bytes", "context", "embed", "encoding/json", "errors", "fmt", "image", "image/color", "image/png", "io", "io/fs",
	"iter", "log", "log/slog", "math", "math/rand/v2", "net/http", "os", "slices", "strconv", "strings", "syscall", "testing",
	"path", "time", ebitengine, "github.com/solarlune/resolv", "./manual/testdata/game",
}

// library is the compiled packages, which the go command keeps in its cache.
type library struct {
	types.Importer
	root    string
	files   *token.FileSet
	exports map[string]string // the compiler's output, by import path
	byName  map[string]string // the import path of each package that needs no import
}

var shared struct {
	sync.Once
	library *library
	err     error
}

func load(t *testing.T) *library {
	t.Helper()
	root := testenv.Root(t)
	shared.Do(func() {
		l := &library{root: root, files: token.NewFileSet(), exports: map[string]string{}}
		l.Importer = importer.ForCompiler(l.files, "gc", l.open)
		l.byName, shared.err = l.list(append([]string{path.Join(module, "cocos/...")}, others...)...)
		shared.library = l
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.library
}

func (l *library) list(patterns ...string) (byName map[string]string, err error) {
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.Name}} {{.ImportPath}} {{.Export}}", "--"}, patterns...)...)
	var complaint strings.Builder
	list.Dir, list.Stderr = filepath.Join(l.root, "dev"), &complaint
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	byName = map[string]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.SplitN(strings.TrimRight(line, "\r\n"), " ", 3)
		byName[fields[0]], l.exports[fields[1]] = fields[1], fields[2]
	}
	return byName, nil
}

func (l *library) open(importPath string) (io.ReadCloser, error) {
	if l.exports[importPath] == "" {
		if _, err := l.list(importPath); err != nil {
			return nil, err
		}
	}
	return os.Open(l.exports[importPath])
}

func isOurs(importPath string) bool {
	return strings.HasPrefix(importPath, path.Join(module, "cocos")) && !strings.Contains(importPath, "/internal/")
}

func readPages(t *testing.T) (fs.FS, []manual.Page) {
	t.Helper()
	root := os.DirFS(testenv.Root(t))
	pages, err := manual.Pages(root)
	if err != nil {
		t.Fatal(err)
	}
	return root, pages
}

func report(t *testing.T, problems []string, advice string) {
	t.Helper()
	if len(problems) > 0 {
		t.Errorf("\n%s\n\n%s", strings.Join(problems, "\n"), advice)
	}
}

// lineOf returns the line in the page of an offset in a part's text.
func lineOf(part manual.Part, offset int) int {
	return part.Line + strings.Count(part.Text[:offset], "\n")
}
