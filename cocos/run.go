package cocos

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/desktop"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/internal/display"
)

// Run opens a window, or takes over the page in a browser, and runs the game until it
// ends or the window is closed. Call it from main, and only once in a process. Its error
// is that of the App, of OnLaunch, of the window, or of writing the recording.
//
// Ctrl+C, SIGTERM, SIGHUP and logging off end the game as [Director.End] does. A crash, or an
// error, leaves a log in the folder of the saves.
func Run(app App) error {
	log := desktop.StartCrashLog(app.saveFolder())
	err := run(app)
	log.Close(err) // It is not deferred, as a panic must find the log open.
	return err
}

// saveFolder is empty in a browser.
func (app *App) saveFolder() string {
	folder, own := app.Storage.Backend.(storage.Dir)
	if !own {
		folder, _ = storage.ForApp(cmp.Or(app.ID, app.Title, defaultTitle)).(storage.Dir)
	}
	return string(folder)
}

const defaultTitle = "Gocos"

func run(app App) error {
	d, err := NewDirector(withLiveAssets(app))
	if err != nil {
		return err
	}
	d.ownsProcess = true
	defer desktop.OnEndRequest(d.endForSystem)()
	defer d.Close()
	if !display.Available() {
		return errors.New("cocos: there is no display to open a window on; set DISPLAY, use xvfb-run, or build for the browser")
	}

	ebiten.SetWindowTitle(cmp.Or(app.Title, defaultTitle))
	size := app.windowSize()
	ebiten.SetWindowSize(max(int(size.W), 1), max(int(size.H), 1))
	if !app.Window.Fixed {
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	}
	ebiten.SetWindowClosingHandled(true)
	d.SetFullscreen(app.Window.Fullscreen)

	host := &windowHost{standalone: standalone{director: d}}
	if err := ebiten.RunGame(host); err != nil {
		return fmt.Errorf("cocos: the game had to stop: %w", err)
	}
	d.Close()
	return cmp.Or(host.err, d.SaveRecording())
}

// endForSystem ends the game for another goroutine, and saves it without waiting for that. It
// reports false if the game hangs, and so will not end by itself.
func (d *Director) endForSystem() (willEnd bool) {
	if d.lock.take(longestLockWait) {
		d.runLocked(func() {
			d.End()
			d.flushSaves()
		})
		return true
	}
	d.flushSaves()
	return d.shuttingDown.Load()
}

func (app *App) windowSize() geom.Size {
	if app.Window.Size != (geom.Size{}) {
		return app.Window.Size
	}
	size, room := cmp.Or(app.DesignSize, defaultWindowSize), math.Inf(1)
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && h > 0 {
			room = min(float64(w)/size.W, float64(h)/size.H)
		}
	}
	const share = 0.9 // of the monitor, leaving room for the frame and the task bar
	scale := 1.0
	switch {
	case room < 1:
		scale = room * share
	case app.Policy == PixelArt:
		scale = max(math.Floor(min(room*share, 1280/max(size.W, size.H))), 1)
	}
	return geom.Size{W: math.Round(size.W * scale), H: math.Round(size.H * scale)}
}

// windowHost runs a game that has the window to itself.
type windowHost struct {
	standalone
	err        error
	pads       []ebiten.GamepadID
	launched   sync.Once
	fullscreen fullscreenFollower
}

func (h *windowHost) Update() error {
	d := h.director
	h.fullscreen.follow(d)
	if ebiten.IsWindowBeingClosed() {
		d.exclusively(d.closeUnlessVetoed)
	}
	// In a browser, a resize can bring one more Update after the one that failed.
	if err := h.standalone.Update(); err != nil {
		if !errors.Is(err, ebiten.Termination) {
			h.err = err
		}
		return ebiten.Termination
	}
	h.launched.Do(awaitGesture) // not before OnLaunch, which may make an audio context of its own
	return nil
}

// Ebitengine polls the window sixty times a second even when nothing is drawn, so a game that
// stands still naps between frames. This is short enough for the ticks to catch up.
const nap = 70 * time.Millisecond

func (h *windowHost) Draw(screen *ebiten.Image) {
	frozen := h.director.still() && h.frozenAt == screen.Bounds()
	h.standalone.Draw(screen)
	// Keys and clicks wait in a queue, but a short touch or a pad's press would be missed.
	h.pads = ebiten.AppendGamepadIDs(h.pads[:0])
	if frozen && runtime.GOOS != "js" && (h.director.halted() || len(h.pads) == 0) {
		time.Sleep(nap)
	}
}
