package cocostest

import (
	"errors"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/storage"
)

// Replay plays a recording, and returns the game as it stands afterwards. To make one, set
// [cocos.App.Record], for [cocos.Run] or for [New].
//
// If the game does not do what the recorded one did, the test fails with the ticks between
// which they parted. After a change made on purpose, GOCOS_UPDATE_GOLDEN=1 in the
// environment writes the file again, with the same input, if the game still plays all of that.
func Replay(tb testing.TB, app cocos.App, path string) *Game {
	tb.Helper()
	app.Record = ""
	d, err := cocos.Replay(app, path)
	advice := "if it changed on purpose, run the test with " + updateVariable + "=1"
	if errors.Is(err, cocos.ErrDiverged) && updating() {
		d.Close()
		recordAgain(tb, app, path)
		d, err = cocos.Replay(app, path)
		advice = "updating did not mend that, so cut the file short where the game now ends, or record it again"
	}
	if errors.Is(err, cocos.ErrDiverged) {
		tb.Errorf("%v; %s", err, advice)
	} else if err != nil {
		tb.Fatal(err)
	}
	app.Storage.Backend = new(storage.Memory) // A relaunch must not touch the real saves either.
	return adopt(tb, app, d)
}

func recordAgain(tb testing.TB, app cocos.App, path string) {
	tb.Helper()
	app.Record = path
	d, err := cocos.Replay(app, path)
	if d != nil {
		d.Close()
		err = d.SaveRecording()
	}
	if err != nil {
		tb.Fatal(err)
	}
}
