//go:build !js

package webtest_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
)

func gzippedWasm(tb testing.TB, source string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(build(tb, source), "game.wasm.gz"))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestTheBarShowsProgressWithNoLengthOrTypeFromTheServer(t *testing.T) {
	tab, wasm, goOn := browsertest.Open(t), gzippedWasm(t, smallest), make(chan struct{})
	url, routes := serve(t, smallest)
	routes.HandleFunc(subPath+"game.wasm.gz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = w.Write(wasm[:len(wasm)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-goOn:
			_, _ = w.Write(wasm[len(wasm)/2:])
		case <-t.Context().Done():
		}
	})
	tab.Go(url)
	tab.WaitFor(`Math.abs(document.querySelector("progress").value - 0.5) < 0.01 && document.querySelector("progress").checkVisibility()`)
	close(goOn)
	waitForTheHero(tab)
	checkNoErrors(t, tab)
}

func TestAssetsAreFetchedOnlyWhenOpened(t *testing.T) {
	tab := browsertest.Open(t)
	url, routes := serve(t, probe)
	var fetches atomic.Int32
	routes.HandleFunc(subPath+"assets/", func(w http.ResponseWriter, r *http.Request) {
		fetches.Add(1)
		http.ServeFile(w, r, filepath.Join(build(t, probe), strings.TrimPrefix(r.URL.Path, subPath)))
	})
	tab.Go(url)
	tab.WaitFor(probeRuns)
	for _, step := range []struct {
		call, want string
		fetches    int32
	}{
		{`list()`, `[deep/level #1.txt] <nil>`, 0},
		{`read("assets/absent.txt")`, `"" true`, 0},
		{`read("assets/../game.wasm")`, `"" true`, 0},
		{`read("assets/deep")`, `"" false`, 0},
		{`read("./assets/deep/level #1.txt")`, `"Level one.\n" false`, 1},
	} {
		if got := browsertest.Eval[string](tab, "probe."+step.call); got != step.want || fetches.Load() != step.fetches {
			t.Errorf("%s = %s after %d fetches, want %s after %d", step.call, got, fetches.Load(), step.want, step.fetches)
		}
	}
	checkNoErrors(t, tab)
}

func TestThePageSaysWhyAGameFailed(t *testing.T) {
	tab, wasm := browsertest.Open(t), gzippedWasm(t, probe)
	serving := func(answer http.HandlerFunc) string {
		url, routes := serve(t, probe)
		routes.Handle(subPath+"game.wasm", answer)
		routes.Handle(subPath+"game.wasm.gz", answer)
		return url
	}
	says := func(url, want string) {
		tab.Go(url)
		tab.WaitFor(`document.querySelector("#status[role=alert]")?.checkVisibility()`)
		if got := browsertest.Eval[string](tab, `document.body.innerText`); !strings.Contains(got, want) {
			t.Errorf("the page says %q, want %q", got, want)
		}
	}
	url, _ := serve(t, probe)
	says(serving(http.NotFound), "The server answered 404 for game.wasm")
	says(serving(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(wasm[:len(wasm)/3]) }), "damaged or cut short")
	says(serving(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }), "Check the connection")
	says("file://"+filepath.ToSlash(filepath.Join(build(t, probe), "index.html")), "cocos serve")
	says(url+"?panic", "panic: the <b>probe</b> panicked")
	says(url+"?missing", "nothing.png")
	tab.Prepare("HTMLCanvasElement.prototype.getContext = () => null")
	says(url, "needs WebGL 2")
}
