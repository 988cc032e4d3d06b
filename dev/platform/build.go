package platform

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// Build compiles the main package in a folder, with any more flags for go build, and returns
// the program's path.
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
	// Leaving out the debugger's tables halves the time to link.
	build := exec.Command("go", slices.Concat(args[:1], []string{"-ldflags=-s -w", "-o", program}, args[1:], []string{"."})...)
	build.Dir = dir
	build.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch)
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("building %s for %s: %v\n%s", dir, t.Name, err, out)
	}
	return program
}
