package game_test

import (
	"flag"
	"go/build"
	"maps"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cmd/sample/game"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/storage"
)

const recording = "testdata/playthrough.replay"

var record = flag.Bool("record", false, "have the bot write "+recording+" again")

// sample returns the App that make run opens.
func sample(t *testing.T) cocos.App {
	t.Helper()
	app, err := gallery.App(gallery.Options{Scene: "game"})
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func TestTheBotWinsEveryStar(t *testing.T) {
	app := sample(t)
	if *record {
		app.Record = recording
	}
	game.PlayThrough(t, app).MatchGolden("testdata/ending.png")
}

func TestTheRecordedPlayReachesTheEndingAlikeTwice(t *testing.T) {
	play := func() (tree string, save [3]map[string]any) {
		g := cocostest.Replay(t, sample(t), recording)
		if name := g.Director().RunningScene().Name(); name != "game/ending" {
			t.Fatalf("the play ends in the scene %q; after a change to the game, run go test -record", name)
		}
		return g.Dump(), storage.Get(g.Director().Storage(), "progress", save)
	}
	tree, save := play()
	treeAgain, saveAgain := play()
	if tree != treeAgain {
		t.Errorf("the first play ends with\n%s\nand the second with\n%s", tree, treeAgain)
	}
	for i := range save {
		if save[i]["Finished"] != true || !maps.Equal(save[i], saveAgain[i]) {
			t.Errorf("level %d is saved as %v and then as %v; want it finished, and alike", i+1, save[i], saveAgain[i])
		}
	}
}

func TestTheGameUsesOnlyThePublicAPI(t *testing.T) {
	for _, folder := range []string{".", "../assets"} {
		p, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range p.Imports {
			if strings.Contains(path, "/internal/") || strings.Contains(path, "ebiten") {
				t.Errorf("package %s imports %s", p.Name, path)
			}
		}
	}
}
