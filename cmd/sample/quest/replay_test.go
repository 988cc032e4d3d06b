package quest_test

import (
	"flag"
	"go/build"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cmd/sample/quest"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/storage"
)

const recording = "testdata/playthrough.replay"

var record = flag.Bool("record", false, "have the bot write "+recording+" again")

func sample(t *testing.T) cocos.App {
	t.Helper()
	app, err := gallery.App(gallery.Options{Scene: "quest"})
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func TestTheBotFinishesTheGame(t *testing.T) {
	app := sample(t)
	if *record {
		app.Record = recording
	}
	quest.PlayThrough(t, app).MatchGolden("testdata/ending.png")
}

func TestTheRecordedPlayFinishesTheGame(t *testing.T) {
	d := cocostest.Replay(t, sample(t), recording).Director()
	if name := d.RunningScene().Name(); name != "quest/ending" {
		t.Fatalf("the play ends in the scene %q; after a change to the game, run go test -record", name)
	}
	done := storage.Get(d.Storage(), "quest/slot1", struct{ Done map[string]bool }{}).Done
	for _, deed := range []string{"child", "Halls", "Nest", "Throne", "beacon"} {
		if !done[deed] {
			t.Errorf("%s is not saved as done", deed)
		}
	}
}

func TestTheGameUsesOnlyThePublicAPI(t *testing.T) {
	p, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range p.Imports {
		if strings.Contains(path, "/internal/") || strings.Contains(path, "ebiten") {
			t.Errorf("the game imports %s", path)
		}
	}
}
