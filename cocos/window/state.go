package window

import (
	"encoding/json"
	"errors"
	"image"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// state is all that the player or the system can change. Recordings hold it, as JSON.
type state struct {
	Size       geom.Size   `json:"size"`
	Position   image.Point `json:"position"`
	Monitor    int         `json:"monitor"`
	Monitors   []Monitor   `json:"monitors"`
	Fullscreen bool        `json:"fullscreen,omitempty"`
	Captured   bool        `json:"captured,omitempty"`
}

var errUnknownReport = errors.New("it is not a state, a close or a drop")

func (s state) equal(other state) bool {
	return s.Size == other.Size && s.Position == other.Position && s.Monitor == other.Monitor &&
		s.Fullscreen == other.Fullscreen && s.Captured == other.Captured && slices.Equal(s.Monitors, other.Monitors)
}

func (s state) text() string {
	text, _ := json.Marshal(s) // its numbers are finite
	return string(text)
}

// monitor returns the zero Monitor for one that is not there.
func (s state) monitor(index int) Monitor {
	if index < 0 || index >= len(s.Monitors) {
		return Monitor{}
	}
	return s.Monitors[index]
}

func (w *Window) receiveState(text string) error {
	var now state
	if err := json.Unmarshal([]byte(text), &now); err != nil {
		return err
	}
	if now.Monitor < 0 || now.Monitor >= max(len(now.Monitors), 1) {
		return errors.New("the window's monitor is not one of the monitors")
	}
	was := w.state
	w.state, w.aim = now, now.Monitor
	if simulator, ok := w.backend.(*Simulator); ok {
		simulator.pending = nil // In a replay, this is what came of them.
	}
	input.SetMouseCaptured(w.director.Input(), now.Captured)
	if w.remembering {
		w.save(was)
	}
	if now.Fullscreen != was.Fullscreen {
		callAll(&w.onFullscreenChange)
	}
	callAll(&w.onChange)
	return nil
}

// OnChange calls f after a change, by the game or the player, in the window's size or place, the
// monitors, full screen, or the capture of the mouse.
func (w *Window) OnChange(f func()) event.Handle { return w.listen("OnChange", &w.onChange, f) }

// OnFullscreenChange calls f when the game has entered or left full screen, whoever asked for it.
// [cocos.Director.Fullscreen] says which. A request that is refused is no change.
func (w *Window) OnFullscreenChange(f func()) event.Handle {
	return w.listen("OnFullscreenChange", &w.onFullscreenChange, f)
}
