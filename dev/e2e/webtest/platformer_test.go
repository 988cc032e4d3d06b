//go:build !js

package webtest_test

import (
	"errors"
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/internal/testkit/sampletest"
)

func TestTheSampleGamePlaysByKeysAndByTouch(t *testing.T) {
	tab := openCoarse(t)
	url, _ := serve(t, sample)
	// repeat does something until the page shows what it should lead to.
	repeat := func(do func(), what string, shows func(image.Image) bool) {
		t.Helper()
		tab.Until(func() error {
			if shows(tab.Screenshot()) {
				return nil
			}
			do()
			return errors.New("the page does not show " + what)
		})
	}

	tab.Go(url)
	tab.WaitFor(running)
	repeat(func() { tab.Do(chromedp.KeyEvent("\r")) }, "the first level", sampletest.InLevel)
	tab.Hide()()
	repeat(func() {}, "the pause menu", sampletest.Paused)
	repeat(func() { tab.Do(chromedp.TapXY(400, 152)) }, "the level, after a tap on Resume", sampletest.InLevel)

	stick := &input.TouchPoint{X: 130, Y: 396}
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		browsertest.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
	}
	repeat(func() {
		touch(input.DispatchTouchEventTypeTouchStart, stick)
		tab.Frames(20)
		touch(input.DispatchTouchEventTypeTouchEnd)
	}, "the first step, by touch", sampletest.AtFirstStep)
	checkNoErrors(t, tab)
}
