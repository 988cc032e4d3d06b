//go:build !js

package webtest_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/dev/e2e/replaytest"
)

func TestAPlayInABrowserIsDownloadedAndReplaysToTheSameTree(t *testing.T) {
	tab, downloads := browsertest.Open(t), t.TempDir()
	browsertest.Call(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	url, _ := serve(t, "dev/e2e/replaytest/testdata/play")
	tab.Prepare(`globalThis.said = []; console.log = line => said.push(line)`)
	await := func(prefix string) string {
		t.Helper()
		find := "said.find(line => line.startsWith(" + strconv.Quote(prefix) + "))"
		tab.WaitFor(find + " !== undefined")
		return browsertest.Eval[string](tab, find)
	}
	tab.Go(url)
	await("playing")
	tab.Do(chromedp.MouseClickXY(100, 100), chromedp.KeyEvent("s"))
	await("beeped")
	tab.Resize(500, 400, 2)
	await("area {0 0 375 300}")
	show := tab.Hide()
	await("background")
	show()
	await("foreground")
	tab.Do(chromedp.TapXY(50, 60), chromedp.KeyEvent("q"))
	want, _ := strconv.Unquote(strings.TrimPrefix(await("dump"), "dump "))

	path := filepath.Join(downloads, "diary.replay")
	tab.Until(func() error {
		_, err := os.Stat(path)
		return err
	})
	app, got := replaytest.Diary(func(string) {}), ""
	app.OnQuit = func(d *cocos.Director) { got = cocostest.Dump(d.RunningScene()) }
	cocostest.Replay(t, app, path)
	if got != want || want == "" {
		t.Errorf("the replay ends as\n%sand the play as\n%s", got, want)
	}
}
