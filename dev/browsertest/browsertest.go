//go:build !js

package browsertest

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// patience is the longest wait for anything. It allows for a very busy machine.
const patience = 2 * time.Minute

// Tab is the one tab of a browser. Its methods fail the test when they fail.
type Tab struct {
	tb  testing.TB
	ctx context.Context

	mu      sync.Mutex
	console []chromedp.ConsoleMessage
}

// Open starts a headless browser, 800 by 480, that lasts for the test. It resolves no
// names and uses no proxy, so it can reach only 127.0.0.1.
func Open(tb testing.TB, more ...chromedp.ExecAllocatorOption) *Tab {
	tb.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testenv.Program(tb, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Getuid() == 0), // Chromium has no sandbox for root
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-rasterization", true),
		chromedp.Flag("webgl-antialiasing-mode", "none"), // costly, and a frame reaches the canvas as one rectangle
		chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.Flag("mute-audio", true),
	}, more)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	tab, listened := &Tab{tb: tb, ctx: ctx}, make(chan struct{})
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			tab.mu.Lock()
			tab.console = append(tab.console, message)
			tab.mu.Unlock()
		}
	}()
	tb.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // stop kills a browser that will not close
		stop()
		<-listened
		if tb.Failed() {
			tb.Logf("the browser's console: %q", tab.Console())
		}
	})
	tab.Resize(800, 480, 1)
	return tab
}

// Do runs actions.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	run(t, chromedp.Steps(actions...))
}

func run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		t.tb.Fatal(err)
	}
	return result
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	return run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](t *Tab, expression string) T {
	t.tb.Helper()
	return run(t, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Go opens an address, with an empty console.
func (t *Tab) Go(url string) {
	t.tb.Helper()
	t.mu.Lock()
	t.console = nil
	t.mu.Unlock()
	t.Do(chromedp.Navigate(url))
}

// Prepare runs a script at the start of every later page.
func (t *Tab) Prepare(script string) {
	t.tb.Helper()
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize sets the page's size in CSS pixels, and its pixel ratio.
func (t *Tab) Resize(width, height int64, ratio float64) {
	t.tb.Helper()
	t.Do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(ratio), chromedp.EmulateTouch))
}

// Until waits for check to return nil. A page has no event for most of what tests wait for.
func (t *Tab) Until(check func() error) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.tb.Fatal(err)
		}
	}
}

// WaitFor waits for a JavaScript expression to be true, on this page or one that follows it.
func (t *Tab) WaitFor(expression string) {
	t.tb.Helper()
	t.Until(func() error {
		ctx, cancel := context.WithTimeout(t.ctx, patience)
		defer cancel()
		if ok, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); err != nil || !ok {
			return fmt.Errorf("%s did not come true (error: %v)", expression, err) //nolint:errorlint // it may be nil
		}
		return nil
	})
}

// Frames waits for the page to draw some frames.
func (t *Tab) Frames(count int) {
	t.tb.Helper()
	Eval[chromedp.Void](t, fmt.Sprintf("(async () => { for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame) })()", count))
}

// Screenshot returns the page in real pixels.
func (t *Tab) Screenshot() image.Image {
	t.tb.Helper()
	picture, err := png.Decode(bytes.NewReader(run(t, chromedp.CaptureScreenshot())))
	if err != nil {
		t.tb.Fatal(err)
	}
	return picture
}

// Console returns the text of the page's messages.
func (t *Tab) Console() []string {
	return t.messages(func(chromedp.ConsoleMessage) bool { return true })
}

// Go's standard error reaches the console as plain messages.
var goComplaint = regexp.MustCompile(`^(\S+ \S+ (ERROR|WARN) |panic: |fatal error: )`)

// Errors returns the page's errors, WebGL's, and the warnings and errors of the game.
func (t *Tab) Errors() []string {
	return t.messages(func(m chromedp.ConsoleMessage) bool {
		return m.Type == chromedp.ConsoleError || m.IsException() || goComplaint.MatchString(m.Text) || glError.MatchString(m.Text)
	})
}

var glError = regexp.MustCompile(`INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER)`)

func (t *Tab) messages(wanted func(chromedp.ConsoleMessage) bool) (texts []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, m := range t.console {
		if wanted(m) {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

// Hide puts another tab in front, and returns what brings this one back.
func (t *Tab) Hide() (show func()) {
	t.tb.Helper()
	other, closeOther := chromedp.NewContext(t.ctx, chromedp.WithNewWindow(false))
	if _, err := chromedp.Call(other, page.BringToFront, cdp.Empty{}); err != nil {
		t.tb.Fatal(err)
	}
	t.WaitFor("document.hidden")
	return func() {
		t.tb.Helper()
		closeOther()
		Call(t, page.BringToFront, cdp.Empty{})
		t.WaitFor("!document.hidden")
	}
}
