// Package platform builds Go programs for other platforms and runs them on Linux: for Windows
// under Wine, for arm64 under qemu, and for WebAssembly under Node. What it needs is installed
// by scripts/install-platforms.
//
//	platform.Need(t)
//	program := platform.ARM64.Build(t, "testdata/game")
//	machine := platform.ARM64.NewMachine(t)
//	out, err := machine.Command(program, "-ticks", "100").CombinedOutput()
package platform

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const levelVariable = "GOCOS_TEST_PLATFORMS"

// Need skips the test unless GOCOS_TEST_PLATFORMS is short or full, and reports whether it is full.
func Need(tb testing.TB) (full bool) {
	tb.Helper()
	level := os.Getenv(levelVariable)
	switch level {
	case "":
		tb.Skip("make test-platforms runs this test")
	case "short", "full":
	default:
		tb.Fatalf("%s is %q; set it to short or full", levelVariable, level)
	}
	return level == "full"
}

// Target is a platform to build for.
type Target struct {
	// Name suits a subtest.
	Name string
	// OS and Arch are the values of GOOS and GOARCH.
	OS, Arch string
}

// The targets that can be run.
var (
	AMD64   = Target{"amd64", "linux", "amd64"}
	ARM64   = Target{"arm64", "linux", "arm64"}
	Windows = Target{"windows", "windows", "amd64"}
	Wasm    = Target{"wasm", "js", "wasm"}
)

// installed returns a folder that scripts/install-platforms has made.
func installed(tb testing.TB, name string) string {
	tb.Helper()
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "gocos", "platforms", name)
	if err == nil {
		_, err = os.Stat(dir)
	}
	if err != nil {
		tb.Fatalf("%v; run scripts/install-platforms", err)
	}
	return dir
}

// output returns what a program of this machine prints.
func output(tb testing.TB, program string, args ...string) string {
	tb.Helper()
	out, err := exec.Command(program, args...).Output()
	if err != nil {
		tb.Fatalf("%s %s: %v", program, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out))
}

func goRoot(tb testing.TB) string {
	tb.Helper()
	return output(tb, "go", "env", "GOROOT")
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
