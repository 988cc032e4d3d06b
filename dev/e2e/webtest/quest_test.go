//go:build !js

package webtest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/dev/browsertest"
)

// The hero of this save stands before the open gate of the crypt.
const atTheCrypt = `{"format": 1, "version": 0, "values": {"quest/slot1":
	{"Level": "Village", "From": "Halls", "Health": 6, "Hearts": 6, "Done": {"Village": true}}}}`

func TestTheQuestPlaysByTouchAndByKeysAndSaves(t *testing.T) {
	tab := openCoarse(t)
	url, _ := serve(t, sample)
	// repeat does something until the save has a text.
	repeat := func(do func(), saved string) {
		t.Helper()
		tab.Until(func() error {
			if strings.Contains(browsertest.Eval[string](tab, `localStorage["gocos-sample/save.json"]`), saved) {
				return nil
			}
			do()
			return errors.New("the save does not have " + saved)
		})
	}
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		browsertest.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
	}
	down := func(kind input.DispatchKeyEventType) {
		browsertest.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: "ArrowDown", Code: "ArrowDown"})
	}

	tab.Prepare("localStorage['gocos-sample/save.json'] = `" + atTheCrypt + "`")
	tab.Go(url + "?scene=quest")
	tab.WaitFor(running)
	repeat(func() { tab.Do(chromedp.TapXY(190, 254)) }, `"Bag"`)
	repeat(func() {
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 84, Y: 345}) // the top of the stick
		tab.Frames(20)
		touch(input.DispatchTouchEventTypeTouchEnd)
	}, `"Level":"Halls"`)
	repeat(func() {
		down(input.DispatchKeyEventTypeKeyDown)
		tab.Frames(20)
		down(input.DispatchKeyEventTypeKeyUp)
	}, `"Level":"Village"`)
	checkNoErrors(t, tab)
}
