package webtest_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gocos/gocos/dev/browsertest"
)

// chord presses Control and a letter, which the browser takes as its own command.
func (f form) chord(letter string) {
	control := &input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Control", Code: "ControlLeft", WindowsVirtualKeyCode: 17, Modifiers: 2}
	key := kb.Encode(rune(letter[0]))
	down, up := key[0], key[len(key)-1]
	down.Type, down.Modifiers, up.Modifiers = "rawKeyDown", 2, 2
	release := *control
	release.Type, release.Modifiers = "keyUp", 0
	for _, e := range []*input.DispatchKeyEventParams{control, down, up, &release} {
		f.send([]*input.DispatchKeyEventParams{e})
		f.Frames(2)
	}
}

// elsewhere works a plain field of the page, which shares the browser's clipboard, and returns its text.
func (f form) elsewhere(text, letter string) string {
	f.run(`window.other ??= document.body.appendChild(document.createElement("input")); other.value = ` + strconv.Quote(text) + `; other.focus(); other.select()`)
	f.chord(letter)
	return browsertest.Eval[string](f.Tab, "other.value")
}

func (f form) lastText() (text string) {
	for _, line := range f.Console() {
		if rest, ok := strings.CutPrefix(line, "text"); ok {
			text = strings.TrimPrefix(rest, " ")
		}
	}
	return text
}

func TestAFieldSharesTheBrowsersClipboardAndUndoes(t *testing.T) {
	f, url := openForm(t)
	f.Go(url)
	f.await("ready")
	f.Do(chromedp.MouseClickXY(400, 240)) // or else the browser's address bar has the keys
	f.elsewhere("山田", "c")
	f.Do(chromedp.MouseClickXY(400, 40))
	f.await("editing true")
	// The first chord comes before the browser has opened its input method.
	for _, step := range [][2]string{{"v", "山田"}, {"v", "山田山田"}, {"z", "山田"}, {"y", "山田山田"}, {"a", "山田山田"}, {"x", ""}, {"z", "山田山田"}} {
		f.chord(step[0])
		if got := f.lastText(); got != step[1] {
			t.Fatalf("after Control and %s the text is %q, want %q", step[0], got, step[1])
		}
	}
	f.chord("v")
	f.send(keys("ab"))
	f.await("text 山田山田ab")
	f.chord("a")
	f.chord("c")
	if got := f.elsewhere("", "v"); got != "山田山田ab" {
		t.Errorf("the page's own field was given %q", got)
	}
	checkNoErrors(t, f.Tab)
}

func TestTheAddressAndTheTabNameWhatIsShown(t *testing.T) {
	tab := openCoarse(t)
	url, _ := serve(t, sample)
	tab.Go(url + "?scene=hello")
	tab.WaitFor(running)
	tab.Frames(3)
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.WaitFor(`location.search === "?scene=menu" && document.title.startsWith("Gocos")`)
}
