package webtest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/internal/browsertest"
)

func TestATextFieldTakesTheBrowsersInputMethod(t *testing.T) {
	tab := browsertest.Open(t)
	url, _ := serve(t, "cocos/ui/testdata/form")
	await := func(line string) {
		t.Helper()
		tab.Until(func() error {
			if !slices.Contains(tab.Console(), line) {
				return fmt.Errorf("the page never said %q", line)
			}
			return nil
		})
		tab.Frames(3)
	}
	tab.Do(chromedp.EmulateViewport(800, 480)) // with touch, every word is a composition
	tab.Go(url)
	await("ready")
	tab.Do(chromedp.MouseClickXY(400, 40))
	await("editing true")
	tab.Do(chromedp.KeyEvent("ab"))
	await("text ab")
	browsertest.Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ni", SelectionStart: 2, SelectionEnd: 2})
	await("composing ni")
	browsertest.Call(tab, input.InsertText, input.InsertTextParams{Text: "你好"})
	await("text ab你好")
	tab.Do(chromedp.KeyEvent("\b"))
	tab.Frames(3)
	tab.Do(chromedp.KeyEvent("c"))
	await("text ab你c")
	checkNoErrors(t, tab)
}
