//go:build !js

package webtest_test

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

// The games under test, from the root of the module.
const (
	sample   = "cmd/sample"
	smallest = "examples/hello"
	probe    = "dev/e2e/webtest/testdata/probe"
)

// Every game is served below this, as itch.io and GitHub Pages do.
const subPath = "/some/where/"

var builds string // a folder, in which each game is built once

func TestMain(m *testing.M) {
	var err error
	if builds, err = os.MkdirTemp("", "gocos-webtest-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(builds)
	m.Run()
}

func build(tb testing.TB, source string) string {
	tb.Helper()
	out := filepath.Join(builds, filepath.Base(source))
	if _, err := os.Stat(filepath.Join(out, "index.html")); err == nil {
		return out
	}
	game, err := project.Open(filepath.Join(testenv.Root(tb), source))
	if err == nil {
		err = webbuild.Build(tb.Context(), game, out, webbuild.Options{})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

// serve returns a game's address, and the server's routes for a test to add to.
func serve(tb testing.TB, source string) (string, *http.ServeMux) {
	tb.Helper()
	routes := http.NewServeMux()
	routes.Handle(subPath, http.StripPrefix(subPath, http.FileServer(http.Dir(build(tb, source)))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // for a sandboxed frame, which has no origin
		routes.ServeHTTP(w, r)
	}))
	tb.Cleanup(server.Close)
	return server.URL + subPath, routes
}

// openCoarse opens a tab with a quarter of the pixels. It is for long tests, as filling pixels
// is most of the cost of software WebGL.
func openCoarse(t *testing.T) *browsertest.Tab {
	t.Helper()
	tab := browsertest.Open(t)
	tab.Resize(800, 480, 0.5)
	return tab
}

// isNear reports whether two colours differ by no more than filtering would make them.
func isNear(a, b color.Color) bool {
	const tolerance = 24 << 8
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return max(ar, br)-min(ar, br) < tolerance && max(ag, bg)-min(ag, bg) < tolerance && max(ab, bb)-min(ab, bb) < tolerance
}

// waitForPicture waits until 98% of an area of the page is like that of a picture.
func waitForPicture(tab *browsertest.Tab, want image.Image, area image.Rectangle) {
	tab.Until(func() error {
		got, unlike := tab.Screenshot(), 0
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !isNear(got.At(x, y), want.At(x, y)) {
					unlike++
				}
			}
		}
		if all := area.Dx() * area.Dy(); unlike*50 > all {
			return fmt.Errorf("%d of the %d pixels in %v are wrong", unlike, all, area)
		}
		return nil
	})
}

func checkNoErrors(tb testing.TB, tab *browsertest.Tab) {
	tb.Helper()
	if errors := tab.Errors(); len(errors) > 0 {
		tb.Errorf("errors in the console: %q", errors)
	}
}

// compileForTheWeb returns a program's WebAssembly alone, for a page of the test's own.
func compileForTheWeb(t *testing.T, program string) (wasm string) {
	t.Helper()
	wasm = filepath.Join(t.TempDir(), "page.wasm")
	build := exec.Command("go", "build", "-o", wasm, program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return wasm
}
