package cocos

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gocos/gocos/cocos/internal/recording"
)

// ErrDiverged is in the error of a [Replay] whose game did not do what the recorded one did.
var ErrDiverged = errors.New("the replay differs from the recording")

// Replay plays a file that [App.Record] made, with no window and no waiting, and returns
// the headless Director as it stands afterwards. Close it when you are done. The game has
// the recorded seed, and the recorded saves in memory. It never touches the real ones.
//
// With [ErrDiverged], which says between which ticks and whether the build is the cause, the play
// has still run to its end and there is a Director. With any other error there is none. If the App
// has a Record, the replay is itself recorded; over the file that it plays, only if it gets to the
// end of that.
func Replay(app App, path string) (*Director, error) {
	file, err := readRecording(path)
	if err != nil {
		return nil, fmt.Errorf("cocos: Replay: %w", err)
	}
	p := &player{path: path, version: file.Version, build: file.Build, timed: !file.Headless, length: file.Ticks}
	app.Storage.Backend, app.Seed = file.Saves(), cmp.Or(file.Seed, app.Seed)
	d, err := newDirector(app, true, p)
	if err != nil {
		return nil, err
	}
	if d.recorder != nil {
		d.recorder.holdFile = sameFile(app.Record, path)
	}
	d.inspection.aside = true // A tool must not leave out a tick that the recording has.
	for e := range file.Entries() {
		if err := p.play(e); err != nil {
			return nil, err
		}
	}
	p.betweenTicks()
	if d.ending() { // asked for after the last tick, as by the back button
		d.Close()
	}
	p.finished, d.inspection.aside = true, false
	d.extensions.replaying, d.extensions.unclaimed = false, nil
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
