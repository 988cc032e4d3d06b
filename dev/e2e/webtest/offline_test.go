//go:build !js

package webtest_test

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/dev/staticsite"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/webbuild"
)

func buildIn(t *testing.T, game project.Project, options webbuild.Options) string {
	t.Helper()
	out := t.TempDir()
	if err := webbuild.Build(t.Context(), game, out, options); err != nil {
		t.Fatal(err)
	}
	return out
}

// buildEdition builds a program that prints its edition, as compiled in and as read from an asset.
func buildEdition(t *testing.T, edition string, offline bool) http.Handler {
	t.Helper()
	dir := t.TempDir()
	err := project.WriteFiles(dir, map[string][]byte{
		"go.mod":             []byte("module edition\ngo 1.26\n"),
		"main.go":            fmt.Appendf(nil, "package main\nimport \"os\"\nfunc main() {\ntext, _ := os.ReadFile(\"assets/100%% #1.txt\")\nprintln(%q, string(text))\n}\n", edition),
		"assets/100% #1.txt": []byte(edition),
		"icon.png":           icon.PNG(image.NewRGBA(image.Rect(0, 0, 8, 8))),
		project.SettingsFile: []byte(`{"title": "An \"edition\"", "icon": "icon.png"}`),
	})
	game, openErr := project.Open(dir)
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	return http.StripPrefix(subPath, http.FileServer(http.Dir(buildIn(t, game, webbuild.Options{Offline: offline}))))
}

// host is a server whose site can be replaced. Like many, it lets browsers cache every file.
type host struct {
	url  string
	site atomic.Pointer[http.Handler]
}

var unreachable = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })

func newHost(t *testing.T) *host {
	h := new(host)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		r.Header.Del("If-Modified-Since") // two builds may share a second
		(*h.site.Load()).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + subPath
	return h
}

func (h *host) show(site http.Handler) { h.site.Store(&site) }

// unplug leaves the browser with no server, and nothing in its ordinary cache.
func (h *host) unplug(tab *browsertest.Tab) {
	h.show(unreachable)
	browsertest.Call(tab, network.ClearBrowserCache, cdp.Empty{})
}

// waitUntilKept waits until the page's own version is the only one kept, and its worker is at work.
func waitUntilKept(tab *browsertest.Tab) {
	const kept = `(async () => {
		const worker = await navigator.serviceWorker.getRegistration(), names = await caches.keys();
		return worker?.active?.state === "activated" && !worker.installing && !worker.waiting &&
			names.length === 1 && names[0].endsWith(document.querySelector("script").src.split("=")[1]);
	})()`
	waitUntil(tab, kept)
}

func waitUntil(tab *browsertest.Tab, promise string) {
	tab.Until(func() error {
		if !browsertest.Eval[bool](tab, promise) {
			return fmt.Errorf("%s did not come true", promise)
		}
		return nil
	})
}

func TestAKeptGameRunsOfflineAndGivesWayToANewVersion(t *testing.T) {
	one, two, plain := buildEdition(t, "one", true), buildEdition(t, "two", true), buildEdition(t, "plain", false)
	tab, h := browsertest.Open(t), newHost(t)
	plays := func(address, edition string) {
		t.Helper()
		tab.Go("about:blank")
		tab.Go(h.url + address)
		tab.WaitFor(`document.querySelector("#status[role=alert]")`)
		tab.Until(func() error {
			if !slices.Contains(tab.Console(), edition+" "+edition) {
				return fmt.Errorf("edition %s did not run at %q", edition, address)
			}
			return nil
		})
	}
	h.show(one)
	plays("", "one")
	waitUntilKept(tab)
	for _, problem := range browsertest.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("the browser would not install it: %s", problem.ErrorID)
	}
	h.unplug(tab)
	plays("", "one")
	plays("index.html?v=from-a-link", "one")

	// An upload that is under way must not spoil the copy that is kept.
	h.show(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		map[bool]http.Handler{true: one, false: two}[strings.Contains(r.URL.Path, "game.wasm")].ServeHTTP(w, r)
	}))
	waitUntil(tab, `(async () => {
		const worker = (await (await navigator.serviceWorker.getRegistration()).update()).installing;
		return Boolean(worker) && await new Promise((done) => worker.onstatechange = () => done(worker.state === "redundant"));
	})()`)
	h.unplug(tab)
	plays("", "one")

	h.show(two)
	plays("", "two")
	waitUntilKept(tab)
	h.unplug(tab)
	plays("", "two")

	h.show(plain)
	plays("", "plain")
	waitUntil(tab, `(async () => (await caches.keys()).length === 0 && !await navigator.serviceWorker.getRegistration())()`)
}

func TestTheSmallestGameIsDownloadedOnceAndThenDrawsOffline(t *testing.T) {
	game, err := project.Open(filepath.Join(testenv.Root(t), smallest))
	if err != nil {
		t.Fatal(err)
	}
	folder := buildIn(t, game, webbuild.Options{Offline: true})
	tab, site := browsertest.Open(t), staticsite.Serve(t, folder)
	tab.Go(site.URL)
	waitUntilKept(tab)
	if site.Sent() >= staticsite.Limit {
		t.Errorf("http.server sent %d bytes", site.Sent())
	}

	site.Stop()
	browsertest.Call(tab, network.ClearBrowserCache, cdp.Empty{})
	tab.Go("about:blank")
	tab.Go(site.URL)
	waitForTheHero(tab)
}
