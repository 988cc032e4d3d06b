package cocos

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/recording"
)

// ErrDiverged is in the error of a [Replay] whose game did not do what the recorded one did.
var ErrDiverged = errors.New("the replay differs from the recording")

// Replay plays a file that [App.Record] made, with no window and no waiting, and returns
// the headless Director as it stands afterwards. Close it when you are done. The game has
// the recorded saves in memory, and never touches the real ones.
//
// With [ErrDiverged], which says between which ticks, the play has still run to its end and
// there is a Director. With any other error there is none. If the App has a Record, the
// replay is itself recorded; over the file that it plays, only if it gets to the end of that.
func Replay(app App, path string) (*Director, error) {
	file, err := readRecording(path)
	if err != nil {
		return nil, fmt.Errorf("cocos: Replay: %w", err)
	}
	p := &player{path: path, version: file.Version, timed: !file.Headless, length: file.Ticks}
	app.Storage.Backend = file.Saves()
	d, err := newDirector(app, true, p)
	if err != nil {
		return nil, err
	}
	if d.recorder != nil {
		d.recorder.behind = sameFile(app.Record, path)
	}
	for e := range file.Entries() {
		if err := d.play(e); err != nil {
			return nil, err
		}
	}
	d.settle()
	if d.ending() { // asked for after the last tick, as by the back button
		d.Close()
	}
	d.player = nil
	return d, p.diverged
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func readRecording(path string) (recording.Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return recording.Recording{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, recording.MaxBytes+1))
	if err != nil {
		return recording.Recording{}, err
	}
	return recording.Parse(path, data)
}

// player holds what a recording has in store for the next tick.
type player struct {
	path          string
	version       int
	timed         bool // the recording says when loads arrive and sounds end
	interval      float64
	due           []recording.Entry
	unfitted      bool // the screen has changed, and the game is yet to hear
	length        int  // the ticks that it has
	ticks, agreed int
	lastSum       uint32 // of the nodes as the game ended
	diverged      error
}

func (d *Director) play(e recording.Entry) error {
	p, v := d.player, &d.view
	switch e.Kind {
	case recording.Screen, recording.Region, recording.Insets, recording.Fullscreen:
		if e.Kind == recording.Screen && p.unfitted { // the game heard of the last, with no tick between
			d.settle()
		}
		p.unfitted = true
	case recording.Background, recording.Back, recording.LowMemory, recording.Check:
		d.settle()
	}
	switch e.Kind {
	case recording.Ticks:
		return d.playTicks(e)
	case recording.Interval:
		p.interval = e.Number
	case recording.Screen:
		v.screen, v.laidOut, v.deviceScale = e.Rect, e.Rect.Size(), e.Number
	case recording.Region:
		v.region = e.Rect
	case recording.Insets:
		d.SetSafeInsets(e.Insets)
	case recording.Fullscreen:
		v.fullscreen = e.On
	case recording.Background:
		d.SetInBackground(e.On)
	case recording.Back:
		d.Back()
	case recording.LowMemory:
		d.WarnLowMemory()
	case recording.Input, recording.LateInput, recording.Load, recording.SoundEnd, recording.SaveFailure:
		p.due = append(p.due, e)
	case recording.Check:
		sum := p.lastSum
		if !d.Ended() {
			sum = recording.Sum(p.version, d.Scenes())
		}
		if sum == e.Sum {
			p.agreed = p.ticks
		} else {
			p.diverge(e, "nodes were not where they had been")
		}
	}
	return nil
}

// settle does what a window's Director does between ticks.
func (d *Director) settle() { d.exclusively(d.catchUpWithHost) }

func (d *Director) catchUpWithHost() {
	if d.life.ended {
		return
	}
	if d.player.unfitted {
		d.followHost()
	}
	d.player.unfitted = false
	d.drainHaltedInput()
}

func (d *Director) playTicks(e recording.Entry) error {
	p := d.player
	for range e.Count {
		if d.Ended() {
			p.diverge(e, "the game ended early")
			return nil
		}
		p.ticks++
		if p.ticks == p.length && d.recorder != nil {
			d.recorder.behind = false // the game may end in this tick, which saves it
		}
		if err := d.Step(p.interval); err != nil {
			return err
		}
		p.due, p.unfitted = p.due[:0], false
	}
	return nil
}

func (p *player) diverge(at recording.Entry, how string) {
	if p.diverged == nil {
		p.diverged = fmt.Errorf("cocos: Replay: %s:%d: %w: by tick %d %s, and at tick %d all was well; "+
			"unless the game has changed, look for the wall clock, goroutines, map order or unseeded random numbers",
			p.path, at.Line, ErrDiverged, p.ticks, how, p.agreed)
	}
}

func (p *player) takeInput(kind recording.Kind, events []input.Event) []input.Event {
	p.due = slices.DeleteFunc(p.due, func(e recording.Entry) bool {
		if e.Kind == kind {
			events = append(events, e.Event)
		}
		return e.Kind == kind
	})
	return events
}

func (p *player) has(wanted recording.Entry) bool {
	return slices.ContainsFunc(p.due, func(e recording.Entry) bool {
		e.Line = 0
		return e == wanted
	})
}

func (d *Director) playLoads() {
	d.Assets().DeliverNext(0) // which lets go of the cancelled ones
	for _, e := range d.player.due {
		if e.Kind == recording.Load {
			d.Assets().DeliverNamed(host.Key{}, e.Name, e.Count)
		}
	}
}
