//go:build !js

package webtest_test

import (
	"testing"

	"github.com/gocos/gocos/dev/browsertest"
)

func TestAGameThatTakesNoDropsOutlivesAFileThatIsNotOnTheDisk(t *testing.T) {
	tab := browsertest.Open(t)
	url, _ := serve(t, smallest)
	tab.Go(url)
	waitForTheHero(tab)
	browserMayOpenIt := browsertest.Eval[bool](tab, `{
		const dataTransfer = new DataTransfer()
		dataTransfer.items.add("a caption", "text/plain")
		dataTransfer.items.add(new File(["a picture out of another page"], "made.png"))
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))
	}`)
	if browserMayOpenIt {
		t.Error("the drop was left to the browser, which would show the file in place of the game")
	}
	wait(tab, 100)
	if ending := browsertest.Eval[string](tab, `document.querySelector("#status[role=alert]")?.innerText ?? ""`); ending != "" {
		t.Fatalf("the page says %q", ending)
	}
	waitForTheHero(tab)
	checkNoErrors(t, tab)
}
