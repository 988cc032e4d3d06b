//go:build !js

package webtest_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
)

// The game's output goes to the top page, from a frame too.
const gamePage = `<!doctype html><body><script src="/go.js"></script><script>
	const go = new Go();
	console.log = console.warn = line => /^(launch|panic)/.test(line) && top.postMessage(line, "*");
	WebAssembly.instantiateStreaming(fetch("/page.wasm"), go.importObject).then(r => go.run(r.instance));
</script>`

func serveCounter(t *testing.T) (url string) {
	wasm := compileForTheWeb(t, "./testdata/counter")
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // a sandboxed frame has no origin
		switch r.URL.Path {
		case "/page.wasm":
			http.ServeFile(w, r, wasm)
		case "/go.js":
			http.ServeFile(w, r, filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
		case "/sandboxed":
			_, _ = io.WriteString(w, `<!doctype html><iframe sandbox="allow-scripts" src="/"></iframe>`)
		default:
			_, _ = io.WriteString(w, gamePage)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestABrowserThatBlocksStorageStillRunsTheGame(t *testing.T) {
	tab := browsertest.Open(t)
	url := serveCounter(t)
	tab.Prepare(`addEventListener("message", e => window.report = e.data)`)
	launch := func(what, path, want string) {
		t.Helper()
		tab.Go(url + path)
		tab.WaitFor("window.report !== undefined")
		if got := browsertest.Eval[string](tab, "report"); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: the game said %q, want %q", what, got, want)
		}
	}
	script := func(text string) { browsertest.Eval[bool](tab, fmt.Sprintf("(() => { %s; return true })()", text)) }

	launch("at first", "/", "launch 1; read: <nil>; saved: <nil>")
	launch("where storage throws", "/sandboxed", "launch 1; read: .*sandboxed.*; saved: .*blocked.*sandboxed")
	launch("after a reload", "/", "launch 2; read: <nil>; saved: <nil>")

	// With the backup gone and no room left, the next save cannot fit.
	script(`localStorage.removeItem("counter/save.backup.json");
		for (let size = 1 << 22, n = 0; size >= 1;) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }`)
	launch("with no room", "/", "launch 3; read: <nil>; saved: .*full.*quota")
}
