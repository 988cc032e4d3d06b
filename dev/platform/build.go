package platform

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/internal/tool/exactbuild"
)

// Build compiles the main package in a folder as cocos build would, and returns the program's
// path. Any more flags go to go build, where they override the usual ones.
func (t Target) Build(tb testing.TB, dir string, flags ...string) string {
	tb.Helper()
	return t.compile(tb, dir, slices.Concat([]string{"build"}, flags))
}

// BuildTest is [Target.Build] for a package's tests. Run them in that package's folder.
func (t Target) BuildTest(tb testing.TB, dir string, flags ...string) string {
	tb.Helper()
	args := []string{"test", "-c", "-vet=off"}
	if t == Windows {
		args = append(args, "-overlay", wineOverlay(tb))
	}
	return t.compile(tb, dir, slices.Concat(args, flags))
}

func (t Target) compile(tb testing.TB, dir string, args []string) string {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "program"+map[Target]string{Windows: ".exe", Wasm: ".wasm"}[t])
	usual := append([]string{"-trimpath", "-ldflags=-s -w", "-o", program}, exactbuild.Flags(t.Arch, "v1")...)
	build := exec.Command("go", slices.Concat(args[:1], usual, args[1:], []string{"."})...)
	build.Dir = dir
	build.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "GOAMD64=v1", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("building %s for %s: %v\n%s", dir, t.Name, err, out)
	}
	return program
}
