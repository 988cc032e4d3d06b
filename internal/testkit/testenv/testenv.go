// Package testenv finds what the project's tests need from the machine.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing skips the test for want of something. Under make test, which installs
// everything and sets GOCOS_TEST_STRICT, it fails instead.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("GOCOS_TEST_STRICT") != "" {
		tb.Fatalf("this test needs %s", what)
	}
	tb.Skipf("this test needs %s; make test provides it", what)
}

// Program returns the path of the first of the named programs that is installed.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(tb, "the program "+names[0])
	return ""
}

// Root returns the top folder of the checkout, from either of its modules.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "api.txt")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no api.txt above the working folder")
		}
		dir = parent
	}
}

// Corpus returns the folder of real asset files kept beside the checkout, and skips
// the test where there is none.
func Corpus(tb testing.TB) string {
	tb.Helper()
	dir := filepath.Join(Root(tb), "..", "shared", "corpus")
	if _, err := os.Stat(dir); err != nil {
		tb.Skip("no asset corpus beside the checkout")
	}
	return dir
}
