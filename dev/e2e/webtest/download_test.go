//go:build !js

package webtest_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/dev/staticsite"
)

// waitForTheHero waits until the smallest game shows its picture, which it reads with os.DirFS.
func waitForTheHero(tab *browsertest.Tab) {
	tab.WaitFor(running + ` && document.querySelector("#status").hidden`)
	tab.Until(func() error {
		if picture := tab.Screenshot(); isNear(picture.At(400, 240), picture.At(5, 5)) {
			return fmt.Errorf("the middle is %v, like the corner", picture.At(400, 240))
		}
		return nil
	})
}

func TestTheSmallestGameIsASmallDownloadFromAServerThatDoesNotCompress(t *testing.T) {
	tab, site := browsertest.Open(t), staticsite.Serve(t, build(t, smallest))
	tab.Go(site.URL)
	waitForTheHero(tab)
	checkNoErrors(t, tab)
	least := int64(len(gzippedWasm(t, smallest)))
	t.Logf("http.server sent %d bytes", site.Sent())
	if site.Sent() < least || site.Sent() >= staticsite.Limit {
		t.Errorf("want from %d to %d", least, staticsite.Limit)
	}
}

func TestTheGameStartsWhateverBecomesOfItsGzippedForm(t *testing.T) {
	tab, gzipped := browsertest.Open(t), gzippedWasm(t, smallest)
	starts := func(answer http.HandlerFunc) {
		url, routes := serve(t, smallest)
		routes.Handle(subPath+"game.wasm.gz", answer)
		tab.Go(url)
		waitForTheHero(tab)
	}
	starts(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(gzipped)
	})
	starts(http.NotFound)
	tab.Prepare("delete globalThis.DecompressionStream")
	starts(func(http.ResponseWriter, *http.Request) {
		t.Error("a browser that cannot unpack it asked for game.wasm.gz")
	})
}
