//go:build !js

package webtest_test

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/dev/desktop"
)

// puppet is a page that makes the window calls that it is told to.
type puppet struct {
	*browsertest.Tab
	t      *testing.T
	url    string
	routes *http.ServeMux
	read   int // of the console's lines
}

func openPuppet(t *testing.T, query, prepare string) *puppet {
	t.Helper()
	p := &puppet{Tab: browsertest.Open(t), t: t}
	p.url, p.routes = serve(t, "dev/e2e/windowtest/testdata/puppet")
	p.Do(chromedp.EmulateViewport(400, 240))
	browsertest.Call(p.Tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.Prepare(prepare)
	p.Go(p.url + query)
	p.await("running")
	return p
}

// await skips lines of the console until one is the same as a line.
func (p *puppet) await(line string) {
	p.t.Helper()
	p.Until(func() error {
		at := slices.Index(p.Console()[p.read:], line)
		if at < 0 {
			return fmt.Errorf("the page never said %q", line)
		}
		p.read += at + 1
		return nil
	})
}

// tell gives a command, which unlike a click is no gesture.
func (p *puppet) tell(command string) {
	p.t.Helper()
	browsertest.Call(p.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: fmt.Sprintf("command(%q)", command)})
	p.await("done " + command)
	p.Frames(3)
}

func (p *puppet) expectNoFullScreen() {
	p.t.Helper()
	p.tell("ask")
	if !slices.Contains(p.Console()[p.read-2:], "is fullscreen false vsync true") {
		p.t.Error("the game takes itself to be in full screen, or has lost vsync")
	}
}

func (p *puppet) click() {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(100, 100))
	p.await("click, in sight: true")
}

// anIPhone takes away what Safari lacks there.
const anIPhone = `
	for (const name of ["requestFullscreen", "webkitRequestFullscreen", "webkitRequestFullScreen", "requestPointerLock"]) delete Element.prototype[name]
	for (const name of ["exitFullscreen", "webkitExitFullscreen", "fullscreenEnabled", "webkitFullscreenEnabled", "fullscreenElement",
		"webkitFullscreenElement", "exitPointerLock", "pointerLockElement"]) delete Document.prototype[name]
	delete Navigator.prototype.vibrate`

func TestAGameGoesOnInABrowserWithNoFullScreen(t *testing.T) {
	p := openPuppet(t, "?fullscreen", anIPhone)
	p.click()
	for _, command := range []string{"fullscreen on", "capture on", "capture off", "shake", "fullscreen off", "fullscreen on"} {
		p.tell(command)
	}
	p.click()
	p.expectNoFullScreen()
	if said := p.Console(); slices.Contains(said, "fullscreen true") || slices.Contains(said, "captured true") {
		t.Error("the game was told of a change that did not happen")
	}
	checkNoErrors(t, p.Tab)
}

func TestFullScreenThatWasRefusedIsRefusedInTheReplay(t *testing.T) {
	p := openPuppet(t, "?record", anIPhone+`
		URL.createObjectURL = blob => { window.recording = blob.text(); return "#" }
		HTMLAnchorElement.prototype.click = () => {}`)
	p.click()
	for range 2 {
		p.Do(chromedp.KeyEvent("f"))
		p.await("toggle from false")
		p.Frames(3)
	}
	browsertest.Eval[chromedp.Void](p.Tab, `command("end")`)
	p.await("ended")
	path := filepath.Join(t.TempDir(), "play.replay")
	if err := os.WriteFile(path, []byte(browsertest.Eval[string](p.Tab, "recording")), 0o600); err != nil {
		t.Fatal(err)
	}
	replay := exec.Command(desktop.Build(t, "../windowtest/testdata/puppet"))
	replay.Env = []string{"REPLAY=" + path}
	if out, err := replay.CombinedOutput(); err != nil || strings.Count(string(out), "toggle from false") != 2 {
		t.Errorf("the replay gave %v, and said:\n%s", err, out)
	}
}

func TestFullScreenAtLaunchWaitsForTheFirstGesture(t *testing.T) {
	p := openPuppet(t, "?fullscreen", "")
	p.expectNoFullScreen()
	p.Do(chromedp.MouseClickXY(100, 100))
	p.await("fullscreen true")
	p.WaitFor("document.fullscreenElement")

	browsertest.Eval[chromedp.Void](p.Tab, "document.exitFullscreen()") // as Escape does
	p.await("fullscreen false")
	p.click()
	p.expectNoFullScreen()
	checkNoErrors(t, p.Tab)
}

func TestFullScreenThatIsWaitingCanBeCalledOff(t *testing.T) {
	p := openPuppet(t, "?fullscreen", "")
	p.tell("fullscreen off")
	p.click()
	p.expectNoFullScreen()
	checkNoErrors(t, p.Tab)
}

func TestThePagesTitleIconCursorAndVeto(t *testing.T) {
	p := openPuppet(t, "", "window.buzzes = []; navigator.vibrate = length => buzzes.push(length)")
	for _, command := range []string{"size 100 100", "move 5 5", "monitor 0", "vsync off", "cap 30", "shake"} {
		p.tell(command)
	}
	p.expectNoFullScreen()
	p.tell("title <b>&amp;</b>")
	p.WaitFor(`document.title === "<b>&amp;</b>"`)
	p.tell("icon 32")
	if got := browsertest.Eval[string](p.Tab, `(async () => {
		const icon = Object.assign(new Image(), {src: document.querySelector("link[rel=icon]").href})
		await icon.decode()
		const context = new OffscreenCanvas(1, 1).getContext("2d")
		context.drawImage(icon, 0, 0)
		return icon.width + " " + context.getImageData(0, 0, 1, 1).data
	})()`); got != "32 18,52,86,255" {
		t.Errorf("the icon's width and colour are %s", got)
	}

	const cursor = `document.querySelector("canvas").style.cursor`
	p.tell("shape 3")
	p.WaitFor(cursor + ` === "pointer"`)
	p.tell("picture")
	p.WaitFor(cursor + ` === "none"`)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 50, 60))
	p.Until(func() error {
		if got := p.Screenshot(); !isNear(got.At(52, 61), color.White) || !isNear(got.At(46, 61), color.Black) {
			return fmt.Errorf("the cursor's picture is not at %v", image.Pt(48, 57))
		}
		return nil
	})

	p.click()
	p.tell("shake")
	p.WaitFor(`String(buzzes) === "250"`) // The one before the click would have been refused.
	const leaves = `dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	p.tell("veto")
	p.WaitFor("!" + leaves)
	p.tell("allow")
	p.WaitFor(leaves)
	p.tell("veto")
	browsertest.Eval[chromedp.Void](p.Tab, `command("end")`)
	p.await("ended")
	p.WaitFor(leaves)
	checkNoErrors(t, p.Tab)
}

func TestCaptureWaitsForAGestureAndEndsWithEscape(t *testing.T) {
	p := openPuppet(t, "", "")
	p.tell("capture on")
	p.Do(chromedp.MouseClickXY(100, 100))
	p.await("captured true")
	browsertest.Eval[chromedp.Void](p.Tab, "document.exitPointerLock()")
	p.await("captured false")
	checkNoErrors(t, p.Tab)
}

func TestALinkOpensInANewTabAtAGesture(t *testing.T) {
	p := openPuppet(t, "", "")
	opened := make(chan string, 8)
	p.routes.HandleFunc(subPath+"linked", func(_ http.ResponseWriter, r *http.Request) { opened <- r.URL.RawQuery })
	p.tell("link javascript:void(0)")
	p.tell("link " + p.url + "linked?a b")
	if len(opened) > 0 {
		t.Fatal("it opened before a gesture")
	}
	p.Do(chromedp.MouseClickXY(100, 100))
	p.Until(func() error {
		if len(opened) == 0 {
			return fmt.Errorf("%slinked was not asked for", p.url)
		}
		return nil
	})
	if got := <-opened; got != "a%20b" {
		t.Errorf("the query is %q", got)
	}
	checkNoErrors(t, p.Tab)
}

func TestFilesAndFoldersCanBeDroppedOnThePage(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{"é.txt": "one", "mod/deep/two": "\x00\xff"} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := openPuppet(t, "", "")
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{dir + "/é.txt", dir + "/mod"}, DragOperationsMask: 1}
	for step := range strings.FieldsSeq("dragEnter dragOver drop") {
		browsertest.Call(p.Tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: input.DispatchDragEventType(step), X: 100, Y: 40, Data: data})
	}
	p.await("drop {100 200} 2")
	p.await(`file mod/deep/two "" "\x00\xff" false`)
	p.await(`file é.txt "" "one" false`)

	// This one is not on the disk, like a picture out of another page.
	browsertest.Eval[chromedp.Void](p.Tab, `{
		const dataTransfer = new DataTransfer()
		dataTransfer.items.add(new File(["three"], "made.txt"))
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))
	}`)
	p.await(`file made.txt "" "three" false`)
	p.click()
	checkNoErrors(t, p.Tab)
}
