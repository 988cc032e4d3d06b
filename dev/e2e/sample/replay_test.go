package sample_test

import (
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// recordMonkey returns the sample at a scene, a recording of random play there, and the
// dump at its end.
func recordMonkey(tb testing.TB, scene string, seconds float64) (app cocos.App, path, dump string) {
	app = appAt(tb, scene)
	app.Record = filepath.Join(tb.TempDir(), scene+".replay")
	g := cocostest.New(tb, app)
	g.Monkey(*soakSeed, seconds)
	dump = g.Dump()
	g.Director().Close()
	return app, app.Record, dump
}

// The monkey draws and a replay does not, so this also shows that drawing changes nothing.
func TestRandomPlayInEverySceneReplaysToTheSameTree(t *testing.T) {
	for _, scene := range gallery.Names() {
		t.Run(scene, func(t *testing.T) {
			app, path, want := recordMonkey(t, scene, 15)
			if got := cocostest.Replay(t, app, path).Dump(); got != want {
				t.Errorf("the replay ends as\n%sand the play as\n%s", got, want)
			}
		})
	}
}

// BenchmarkReplay includes the launch, and the decoding of the game's art and sound.
func BenchmarkReplay(b *testing.B) {
	app := appAt(b, "game")
	path := filepath.Join(testenv.Root(b), "cmd", "sample", "game", "testdata", "playthrough.replay")
	var played float64
	for b.Loop() {
		d, err := cocos.Replay(app, path)
		if err != nil {
			b.Fatal(err)
		}
		played += d.Input().Time()
		d.Close()
	}
	b.ReportMetric(played/float64(b.N), "game-s/op")
	b.ReportMetric(played/b.Elapsed().Seconds(), "x-real-time")
}
