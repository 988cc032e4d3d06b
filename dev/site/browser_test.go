package main

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
)

var built = flag.String("built", "", "check the site in this `folder` in a browser")

// brokenLinks follows every link and picture from the table of contents on, anchors included.
const brokenLinks = `(async () => {
	const pages = new Map(), broken = [], queue = [[new URL("toc.html", location), "the start"]];
	for (const [url, from] of queue) {
		if (!pages.has(url.pathname)) {
			const response = await fetch(url.pathname);
			const html = url.pathname.endsWith(".html") ? await response.text() : "";
			const page = response.ok && new DOMParser().parseFromString(html, "text/html");
			pages.set(url.pathname, page);
			for (const e of page ? page.querySelectorAll("a[href], img") : []) {
				const next = new URL(e.getAttribute("href") ?? e.getAttribute("src"), url);
				if (next.origin === location.origin) queue.push([next, url.pathname]);
			}
		}
		const page = pages.get(url.pathname);
		if (!page || (url.hash && !page.getElementById(decodeURIComponent(url.hash.slice(1))))) broken.push(from + " to " + url);
	}
	return pages.size < 50 ? ["only " + pages.size + " files were reached"] : broken;
})()`

func TestTheSiteWorksInABrowser(t *testing.T) {
	if *built == "" {
		t.Skip("make test-site builds the site, and runs this")
	}
	// A static host may put the site under any path.
	server := httptest.NewServer(http.StripPrefix("/manual", http.FileServer(http.Dir(*built))))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t)
	tab.Resize(1280, 900, 1)
	tab.Go(server.URL + "/manual/")
	for _, link := range browsertest.Eval[[]string](tab, brokenLinks) {
		t.Error("broken link from", link)
	}

	tab.Go(server.URL + "/manual/?search=health+bar")
	tab.WaitFor(`!!document.querySelector('#mdbook-searchresults a[href*="cookbook.html"][href$="#a-health-bar"]')`)

	tab.Go(server.URL + "/manual/guide/particles.html")
	tab.Go(browsertest.Eval[string](tab, `document.querySelector("a.play").href`))
	tab.WaitFor(`!!document.getElementById("gallery").contentDocument?.querySelector("canvas")`)
	tab.WaitFor(`document.getElementById("gallery").contentDocument.getElementById("status").hidden`)
	if errs := tab.Errors(); len(errs) > 0 {
		t.Errorf("the gallery's page has the errors %q", errs)
	}
}
