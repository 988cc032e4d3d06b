package cocos

import (
	"fmt"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/recording"
)

// The recording has a sum of the nodes after this many ticks.
const ticksPerCheck = 60

// recorder notes what reaches a game from outside. Nil notes nothing.
type recorder struct {
	recording.Writer
	saves recording.SaveWatcher
	host  screenNews // what the host last said of the screen
	timed bool       // loads and sounds come when they are ready, not on fixed ticks
	full  bool
	torn  bool // the latest tick failed part-way, so the nodes are not worth a sum
	// behind says that the file is the one being replayed, and holds ticks that are yet to run.
	behind bool
}

func newRecorder(timed bool) *recorder {
	r := &recorder{timed: timed}
	if !timed {
		r.Add(recording.Entry{Kind: recording.Headless})
	}
	return r
}

func (r *recorder) note(e recording.Entry) {
	if r != nil {
		r.Add(e)
	}
}

// noteScreen is called where the game is about to hear of what its host has changed.
func (d *Director) noteScreen() {
	r, v := d.recorder, &d.view
	if r == nil {
		return
	}
	now := screenNews{
		{Kind: recording.Screen, Rect: v.screen, Number: v.deviceScale},
		{Kind: recording.Region, Rect: v.region},
		{Kind: recording.Insets, Insets: d.safeInsets()},
		{Kind: recording.Fullscreen, On: v.fullscreen},
	}
	if now == r.host {
		return
	}
	for i, e := range now {
		last := r.host[i]
		// The screen's line always comes first, which tells one change from the next.
		last.Kind = e.Kind
		if last != e || e.Kind == recording.Screen {
			r.Add(e)
		}
	}
	r.host = now
}

type screenNews [4]recording.Entry

// replayInput is given each batch of input, and returns the one that the game is to have.
func (d *Director) replayInput(events []input.Event, late bool) []input.Event {
	if d.player == nil {
		return events
	}
	return d.player.takeInput(inputKind(late), events[:0])
}

func (d *Director) recordInput(e input.Event, late bool) {
	if d.recorder != nil {
		d.recorder.Add(recording.Entry{Kind: inputKind(late), Event: e})
	}
}

func inputKind(late bool) recording.Kind {
	if late {
		return recording.LateInput
	}
	return recording.Input
}

// loadTap is nil where it is not needed, which saves the loader from counting.
func (d *Director) loadTap() func(name string, older int) {
	if d.recorder == nil || !d.recorder.timed {
		return nil
	}
	return func(name string, older int) {
		d.recorder.note(recording.Entry{Kind: recording.Load, Name: name, Count: older})
	}
}

// soundEndTap is nil where it is not needed, too.
func (d *Director) soundEndTap() func(path string, older int, ended bool) bool {
	if d.recorder == nil && d.player == nil {
		return nil
	}
	return d.tapeSoundEnd
}

func (d *Director) tapeSoundEnd(path string, older int, ended bool) bool {
	e := recording.Entry{Kind: recording.SoundEnd, Name: path, Count: older}
	if p := d.player; p != nil && p.timed {
		ended = p.has(e)
	}
	if r := d.recorder; ended && r != nil && r.timed {
		r.Add(e)
	}
	return ended
}

// recordTick runs a tick. If that panics, it saves the recording that repeats the panic.
func (d *Director) recordTick(dt float64) error {
	r, returned := d.recorder, false
	r.torn = true
	defer func() {
		d.noteSaves()
		switch kept := r.Tick(dt); {
		case !returned:
			d.reportUnrecorded(d.SaveRecording())
		case kept && r.Ticks()%ticksPerCheck == 0:
			r.Add(d.check())
		case !kept && !r.full:
			r.full = true
			d.Logger().Warn("the recording is as long as it may be, so it ends here", "ticks", r.Ticks())
		}
	}()
	err := d.tick(dt)
	returned, r.torn = true, err != nil
	return err
}

func (d *Director) noteSaves() {
	for _, e := range d.recorder.saves.Take() {
		d.recorder.Add(e)
	}
}

func (d *Director) check() recording.Entry {
	return recording.Entry{Kind: recording.Check, Sum: recording.Sum(recording.Version, d.Scenes())}
}

// SaveRecording writes the play so far to the file that the App's Record names, or in a
// browser offers it as a download. From inside a tick, that is up to the tick before.
// Recording goes on. With no Record it does nothing. Once the game has ended, which
// writes the file, it returns the error of that.
func (d *Director) SaveRecording() error { return d.saveRecording() }

func (d *Director) saveRecording(last ...recording.Entry) error {
	if d.recorder == nil || d.recorder.behind {
		return d.unrecorded
	}
	if err := saveFile(d.app.Record, d.recorder.Text(last...)); err != nil {
		return fmt.Errorf("cocos: save the recording: %w", err)
	}
	return nil
}

// endRecording saves the game as it stands before it is taken apart.
func (d *Director) endRecording() {
	if d.player != nil {
		d.player.lastSum = recording.Sum(d.player.version, d.Scenes())
	}
	if r := d.recorder; r != nil && r.Ticks() > 0 {
		d.noteSaves()
		if r.torn {
			d.unrecorded = d.saveRecording()
		} else {
			d.unrecorded = d.saveRecording(d.check())
		}
		d.reportUnrecorded(d.unrecorded)
	}
	d.recorder = nil
}

func (d *Director) reportUnrecorded(err error) {
	if err != nil {
		d.Logger().Error("the recording is lost", "error", err)
	}
}
