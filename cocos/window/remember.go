package window

import (
	"image"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/storage"
)

const storageKey = "gocos.window"

// placement is what the game's save holds under storageKey.
type placement struct {
	Size        geom.Size   `json:"size"`
	Position    image.Point `json:"position"`
	Monitor     int         `json:"monitor"`
	MonitorName string      `json:"monitorName"`
	Fullscreen  bool        `json:"fullscreen"`
}

// Remember puts the window back as the player left it, and from then on keeps its size, place,
// monitor and full screen in the game's save, under the key "gocos.window". Call it in OnLaunch,
// which comes before the window shows.
//
// If the monitor has gone, the window stays where the system put it. A Fixed one keeps the App's size.
func (w *Window) Remember() {
	if w.remembering {
		return
	}
	w.remembering = true
	var saved placement
	// A value that is not a placement is replaced at the next change, which the store logs.
	if found, err := storage.Load(w.director.Storage(), storageKey, &saved); !found || err != nil {
		return
	}
	monitor := saved.Monitor
	if w.state.monitor(monitor) == (Monitor{}) || w.state.monitor(monitor).Name != saved.MonitorName {
		monitor = slices.IndexFunc(w.state.Monitors, func(m Monitor) bool { return m.Name == saved.MonitorName })
	}
	if monitor >= 0 {
		w.SetMonitor(monitor)
	}
	if !cocos.EnvironmentOf(w.director).Window.Fixed {
		w.SetSize(saved.Size)
	}
	if monitor >= 0 {
		w.SetPosition(saved.Position)
	}
	w.director.SetFullscreen(saved.Fullscreen)
}

func (w *Window) save(was state) {
	now, store := w.state, w.director.Storage()
	last := placement{Fullscreen: now.Fullscreen}
	_, _ = storage.Load(store, storageKey, &last) // With none, the default stands.
	next := placement{now.Size, now.Position, now.Monitor, now.monitor(now.Monitor).Name, last.Fullscreen}
	// A browser may be holding the remembered full screen back until a gesture.
	if now.Fullscreen != was.Fullscreen {
		next.Fullscreen = now.Fullscreen
	}
	if next != last && next.Size != (geom.Size{}) {
		_ = storage.Set(store, storageKey, next) // Its numbers are finite.
	}
}
