package mobile

import (
	"errors"
	"sync"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

// Platform is the native side of a game. Its methods are called on the game goroutine,
// and must hand their work to the UI thread rather than wait for it.
type Platform interface {
	// Leave takes the player out of the game, which stays alive in the background.
	Leave()
	// Call starts what [Host.Call] asked for. [Host.Reply] ends it, with the same ticket.
	Call(ticket int64, method, argument string)
}

// Host stands between a phone and a game. The zero value is ready to start.
//
// Native code may call it from any thread, but not from inside a [Platform] method,
// except for Reply. Until Start, its other methods do nothing.
type Host struct {
	mu         sync.Mutex
	director   *cocos.Director
	platform   Platform
	calls      map[int64]call
	lastTicket int64
}

// Start sets a game going, with its saves in a folder unless the App names a backend.
// A later call only replaces the platform, as Android may make a new activity for a game
// that is still running.
//
// Anywhere but on a phone the Director is a headless one, for a test to Step.
func (h *Host) Start(app cocos.App, saveFolder string, platform Platform) error {
	must.Have("mobile: Start", platform != nil, "platform")
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.director == nil {
		if app.Storage.Backend == nil {
			if saveFolder == "" {
				return errors.New("mobile: Start: the save folder is empty; pass one inside the app's own files")
			}
			app.Storage.Backend = storage.Dir(saveFolder)
		}
		if onLaunch := app.OnLaunch; onLaunch != nil {
			app.OnLaunch = func(d *cocos.Director) error {
				node.Shared[hosted](d).host = h
				return onLaunch(d)
			}
		}
		d, err := launch(app)
		if err != nil {
			return err
		}
		h.director = d
	}
	h.platform = platform
	return nil
}

type hosted struct{ host *Host }

// HostOf returns the Host that has launched a game, or nil if none has.
func HostOf(game node.Game) *Host { return node.Shared[hosted](game).host }

// Director returns the game's Director, or nil before Start.
func (h *Host) Director() *cocos.Director {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.director
}

// SetInBackground says that the app has left the screen, or come back. The saves are on
// the disk when it returns. Call it before suspendGame, and after resumeGame.
func (h *Host) SetInBackground(background bool) {
	if d := h.Director(); d != nil {
		d.SetInBackground(background)
	}
}

// Back presses the back button, in the next tick. If [cocos.Director.Back] makes nothing
// of it, the platform is told to Leave.
func (h *Host) Back() {
	d := h.Director()
	if d == nil {
		return
	}
	d.Scheduler().Post(func() {
		if d.Back() {
			return
		}
		h.mu.Lock()
		platform := h.platform
		h.mu.Unlock()
		platform.Leave()
	})
}

// SetSafeInsets says how many real pixels a notch or a system bar covers at each edge.
func (h *Host) SetSafeInsets(left, top, right, bottom int) {
	if d := h.Director(); d != nil {
		d.SetSafeInsets(geom.Insets{Left: float64(left), Top: float64(top), Right: float64(right), Bottom: float64(bottom)})
	}
}

// WarnLowMemory says that the system is short of memory: see
// [cocos.Director.WarnLowMemory].
func (h *Host) WarnLowMemory() {
	if d := h.Director(); d != nil {
		d.WarnLowMemory()
	}
}
