//go:build !js

package webtest_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gocos/gocos/dev/browsertest"
)

func TestInABrowserAddressesAreRelativeToThePage(t *testing.T) {
	tab, wasm := browsertest.Open(t), compileForTheWeb(t, "./testdata/remote")
	site := fstest.MapFS{"assets/hd/intro.txt": {Data: []byte("Hello.")}, "assets/50% off? #1 é.txt": {Data: []byte("odd")}}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}

	reports, mux := make(chan string, 1), http.NewServeMux()
	for url, file := range map[string]string{"/page.wasm": wasm, "/go.js": filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")} {
		mux.HandleFunc(url, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	}
	mux.HandleFunc("/game/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><script src="/go.js"></script><script>const go = new Go();
			WebAssembly.instantiateStreaming(fetch("/page.wasm"), go.importObject).then(r => go.run(r.instance))</script>`)
	})
	mux.Handle("/game/", http.StripPrefix("/game", http.FileServerFS(site)))
	mux.HandleFunc("/silent", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.HandleFunc("POST /report", func(_ http.ResponseWriter, r *http.Request) {
		report, _ := io.ReadAll(r.Body)
		reports <- string(report)
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	tab.Go(server.URL + "/game/")
	select {
	case got := <-reports:
		if want := "Hello. <nil> true true\n"; got != want {
			t.Errorf("report = %q, want %q", got, want)
		}
	case <-time.After(time.Minute):
		t.Error("the page sent no report")
	}
}
