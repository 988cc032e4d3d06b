package platformtest

import (
	"bytes"
	"errors"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/dev/browsers"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/dev/platform"
	"github.com/gocos/gocos/dev/staticsite"
)

// web is the host that a browser is.
type web struct {
	t       *testing.T
	screen  *desktop.Desktop
	browser *browsers.Browser
}

func (web) target() platform.Target { return platform.Wasm }

func (w web) run(program, dir string, args ...string) (string, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	must(w.t, err)
	files, err := os.OpenRoot(dir)
	must(w.t, err)
	defer files.Close()

	s := newSite(w.t)
	s.serveFile("/{$}", "testdata/run.html")
	s.serveFile("/wasm_exec.js", filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	s.serveFile("/program.wasm", program)
	s.Handle("GET /files/", http.StripPrefix("/files", http.FileServerFS(files.FS())))
	s.HandleFunc("PUT /files/{name...}", func(_ http.ResponseWriter, r *http.Request) {
		data, err := io.ReadAll(r.Body)
		if err = errors.Join(err, files.WriteFile(r.PathValue("name"), data, 0o666)); err != nil {
			w.t.Error(err)
		}
	})
	defer w.browser.Open(w.screen, s.address+"/?"+url.Values{"arg": args}.Encode(), image.Pt(640, 240)).Close()
	if status := s.Await("exit status"); status != "exit status 0" {
		return s.printed.String(), errors.New(status)
	}
	return s.printed.String(), nil
}

// install serves what cocos build web makes, with one more script in its page.
func (w web) install(folder string, size image.Point) func() window {
	built := staticsite.Build(w.t, folder)
	index := filepath.Join(built, "index.html")
	page, err := os.ReadFile(index)
	must(w.t, err)
	must(w.t, os.WriteFile(index, bytes.Replace(page, []byte("<head>"), []byte(`<head><script src="/console.js"></script>`), 1), 0o666))
	s := newSite(w.t)
	s.Handle("/", http.FileServer(http.Dir(built)))
	return func() window { return tab{w.browser.Open(w.screen, s.address, size), s} }
}

// tab is a game in a browser, which prints to its console.
type tab struct {
	*browsers.Page
	site *site
}

func (t tab) Await(prefix string) string { return t.site.Await(prefix) }

// site is a server that hears the consoles of its pages.
type site struct {
	*http.ServeMux
	t       *testing.T
	address string
	lines   chan string
	printed strings.Builder // the lines that were read
}

func newSite(t *testing.T) *site {
	s := &site{ServeMux: http.NewServeMux(), t: t, lines: make(chan string, 1<<12)}
	s.serveFile("/console.js", "testdata/console.js")
	s.HandleFunc("POST /console", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body) // it is cut short only when the browser closes
		for line := range strings.SplitSeq(string(text), "\n") {
			select {
			case s.lines <- line:
			case <-t.Context().Done():
			}
		}
	})
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.address = server.URL
	return s
}

func (s *site) serveFile(pattern, path string) {
	s.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) })
}

func (s *site) Await(prefix string) string {
	s.t.Helper()
	for {
		select {
		case line := <-s.lines:
			s.printed.WriteString(line + "\n")
			if strings.HasPrefix(line, "uncaught:") {
				s.t.Fatalf("the page has an error:\n%s", &s.printed)
			}
			if strings.HasPrefix(line, prefix) {
				return line
			}
		case <-time.After(3 * desktop.Patience): // one test of the sample is long in WebAssembly
			s.t.Fatalf("the page did not print %q, but only:\n%s", prefix, &s.printed)
		}
	}
}
