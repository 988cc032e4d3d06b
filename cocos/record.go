package cocos

import (
	"fmt"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/recording"
	"github.com/gocos/gocos/cocos/storage"
)

// The recording has a checksum of the nodes after this many ticks.
const ticksPerCheck = 60

// recorder is a feed that writes down all that passes through it.
type recorder struct {
	feed
	recording.Writer
	director *Director
	saves    recording.SaveWatcher
	screen   screenEntries // as last written
	timed    bool          // loads and sounds come when they are ready, not on fixed ticks
	full     bool
	failed   bool // the latest tick stopped part-way, so the nodes are not worth a checksum
	// holdFile says that the file is the one being replayed, and has ticks that are yet to run.
	holdFile bool
	ended    bool
	err      error // of writing the file as the game ended
}

type screenEntries [4]recording.Entry

const fullscreenEntry = 3

// startRecording must come before the store is made, as it wraps the backend that it returns.
func (d *Director) startRecording(timed bool, saves storage.Backend) storage.Backend {
	r := &recorder{feed: d.feed, director: d, timed: timed}
	d.feed, d.recorder = r, r
	d.routeThroughFeed()
	r.add(recording.ThisBuild().Entry())
	r.add(recording.Entry{Kind: recording.Seed, Seed: d.services.Seed})
	d.input.Tap(func(e input.Event, late bool) { r.add(recording.Entry{Kind: inputKind(late), Event: e}) })
	if timed {
		d.Assets().Driver(host.Key{}).Tap(func(name string, older int) {
			r.add(recording.Entry{Kind: recording.Load, Name: name, Count: older})
		})
	} else {
		r.add(recording.Entry{Kind: recording.Headless})
	}
	if saves == nil {
		return nil
	}
	r.saves.Backend = saves
	return &r.saves
}

func inputKind(late bool) recording.Kind {
	if late {
		return recording.LateInput
	}
	return recording.Input
}

func (r *recorder) add(e recording.Entry) {
	if !r.ended {
		r.Add(e)
	}
}

// runTick saves the recording if the tick panics, so that a replay repeats the panic.
func (r *recorder) runTick(dt float64) error {
	d := r.director
	if d.ending() { // The game does not get the tick, so its replay must not either.
		return r.feed.runTick(dt)
	}
	returned := false
	r.failed = true
	defer func() {
		r.addSaves()
		switch kept := r.Tick(dt); {
		case !returned:
			r.report(r.save())
		case kept && r.Ticks()%ticksPerCheck == 0:
			r.add(r.checksum())
		case !kept && !r.full:
			r.full = true
			d.Logger().Warn("the recording is as long as it may be, so it ends here", "ticks", r.Ticks())
		}
	}()
	err := r.feed.runTick(dt)
	returned, r.failed = true, err != nil
	return err
}

func (r *recorder) soundEnded(path string, older int, ended bool) bool {
	ended = r.feed.soundEnded(path, older, ended)
	if ended && r.timed {
		r.add(recording.Entry{Kind: recording.SoundEnd, Name: path, Count: older})
	}
	return ended
}

func (r *recorder) takeSaveFailure() error {
	failure := r.feed.takeSaveFailure()
	if failure != nil && r.director.app.OnSaveFailure != nil {
		r.add(recording.Entry{Kind: recording.SaveFailure, Text: failure.Error()})
	}
	return failure
}

func (r *recorder) noteHost(what hostEvent) {
	switch what {
	case screenChecked:
		r.addScreen()
	case wentToBackground, cameToForeground:
		r.add(recording.Entry{Kind: recording.Background, On: what == wentToBackground})
	case backPressed:
		r.add(recording.Entry{Kind: recording.Back})
	case memoryLow:
		r.add(recording.Entry{Kind: recording.LowMemory})
	}
}

func (r *recorder) addScreen() {
	v := &r.director.view
	now := screenEntries{
		{Kind: recording.Screen, Rect: v.screen, Number: v.deviceScale},
		{Kind: recording.Region, Rect: v.region},
		{Kind: recording.Insets, Insets: r.director.safeInsets()},
		fullscreenEntry: {Kind: recording.Fullscreen, On: v.fullscreen},
	}
	if now == r.screen {
		return
	}
	for i, e := range now {
		last := r.screen[i]
		// The screen's line always comes first, which tells one change from the next.
		last.Kind = e.Kind
		if last != e || e.Kind == recording.Screen {
			r.add(e)
		}
	}
	r.screen = now
}

func (r *recorder) addSaves() {
	for _, e := range r.saves.Take() {
		r.add(e)
	}
}

func (r *recorder) checksum() recording.Entry {
	return recording.Entry{Kind: recording.Check, Sum: recording.Sum(recording.Version, r.director.Scenes())}
}

func (r *recorder) end() {
	r.feed.end()
	if r.Ticks() > 0 {
		r.addSaves()
		if r.failed {
			r.err = r.save()
		} else {
			r.err = r.save(r.checksum())
		}
		r.report(r.err)
	}
	r.ended = true
}

// SaveRecording writes the play so far to the file that the App's Record names, or in a
// browser offers it as a download. From inside a tick, that is up to the tick before.
// Recording goes on. With no Record it does nothing. Once the game has ended, which
// writes the file, it returns the error of that.
func (d *Director) SaveRecording() error {
	if d.recorder == nil {
		return nil
	}
	return d.recorder.save()
}

func (r *recorder) save(last ...recording.Entry) error {
	if r.ended || r.holdFile {
		return r.err
	}
	if err := saveFile(r.director.app.Record, r.Text(last...)); err != nil {
		return fmt.Errorf("cocos: save the recording: %w", err)
	}
	return nil
}

func (r *recorder) report(err error) {
	if err != nil {
		r.director.Logger().Error("the recording is lost", "error", err)
	}
}
