package webtest_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gocos/gocos/dev/browsertest"
)

// frameGate keeps frames from the game while gate.shut. It shuts itself when the game
// prints gate.shutOn. Its clock counts frames, so that a slow one has only one tick.
const frameGate = `{
	const request = requestAnimationFrame, log = console.log
	window.gate = {shut: false}
	window.requestAnimationFrame = run => request(now => gate.shut ? requestAnimationFrame(run) : run(now))
	console.log = line => { gate.shut ||= line === gate.shutOn; log(line) }
	let time = performance.now()
	const count = () => { if (!gate.shut) time += 1000 / 60; request(count) }
	performance.now = () => time
	count()
}`

// form is a page of text fields.
type form struct{ *browsertest.Tab }

// edit loads the form and clicks its first field.
func (f form) edit(url string) {
	f.Go(url)
	f.await("ready")
	f.Do(chromedp.MouseClickXY(400, 40))
	f.await("editing true")
}

func openForm(t *testing.T) (form, string) {
	t.Helper()
	tab := browsertest.Open(t)
	url, _ := serve(t, "dev/e2e/windowtest/testdata/form")
	tab.Do(chromedp.EmulateViewport(800, 480)) // with touch, every word is a composition
	tab.Prepare(frameGate)
	return form{tab}, url
}

func (f form) await(line string) {
	f.Until(func() error {
		if !slices.Contains(f.Console(), line) {
			return fmt.Errorf("the page never said %q", line)
		}
		return nil
	})
	f.Frames(3)
}

func (f form) run(script string) { browsertest.Eval[chromedp.Void](f.Tab, script) }

// keys returns the down, character and up of each key. A keyboard's down is the raw kind:
// only that one takes its character with it when a page cancels it.
func keys(text string) (events []*input.DispatchKeyEventParams) {
	for _, r := range text {
		key := kb.Encode(r)
		key[0].Type = "rawKeyDown"
		events = append(events, key...)
	}
	return events
}

func (f form) send(events []*input.DispatchKeyEventParams) {
	for _, e := range events {
		browsertest.Call(f.Tab, input.DispatchKeyEvent, *e)
	}
}

// finish types a full stop, and returns the text that it ended.
func (f form) finish() (text string) {
	f.Frames(3)
	f.send(keys("."))
	f.Until(func() error {
		for _, line := range f.Console() {
			if strings.HasSuffix(line, ".") {
				text = strings.TrimPrefix(line, "text ")
				return nil
			}
		}
		return errors.New("the full stop never came")
	})
	return text
}

func TestATextFieldTakesTheBrowsersInputMethod(t *testing.T) {
	f, url := openForm(t)
	f.edit(url)
	f.send(keys("ab"))
	f.await("text ab")
	browsertest.Call(f.Tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ni", SelectionStart: 2, SelectionEnd: 2})
	f.await("composing ni")
	browsertest.Call(f.Tab, input.InsertText, input.InsertTextParams{Text: "你好"})
	f.await("text ab你好")
	f.send(keys("\b"))
	f.Frames(3)
	f.send(keys("c"))
	f.await("text ab你c")
	checkNoErrors(t, f.Tab)
}

func TestAKeyCountsOnceWhereverTheInputMethodOpens(t *testing.T) {
	f, url := openForm(t)
	events := keys("ab")
	for before := range len(events) + 1 {
		f.edit(url)
		for _, oneFrame := range [][]*input.DispatchKeyEventParams{events[:before], events[before:]} {
			f.run("gate.shut = true")
			f.send(oneFrame)
			f.run("gate.shut = false")
			f.Frames(3)
		}
		if got := f.finish(); got != "ab." {
			t.Errorf("with a frame after %d key events, the text is %q, want %q", before, got, "ab.")
		}
	}
}

func TestAKeyJustAfterTabBringsNothingFromTheLastField(t *testing.T) {
	f, url := openForm(t)
	b := keys("b")
	// A key that goes down in Tab's own tick is not the next field's.
	for withTab, want := range []string{"b.", "."} {
		f.edit(url)
		f.send(keys("a"))
		f.await("text a")
		f.run("gate.shut = true")
		f.send(slices.Concat(keys("\t"), b[:withTab]))
		f.run("window.gate = {shutOn: 'editing true'}")
		f.WaitFor("gate.shut")
		f.send(b[withTab:])
		f.run("window.gate = {}")
		if got := f.finish(); got != want {
			t.Errorf("with %d key events in Tab's tick, the second field has %q, want %q", withTab, got, want)
		}
	}
}
