package texture_test

import (
	"os"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// The tests of cmd/cocos check every file of the corpus against its expected values.

func TestCorpusAnimationsAndAliases(t *testing.T) {
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(testenv.Corpus(t)), SearchPaths: []string{"sheets"}})
	defer loader.Close()
	sheet := func(name string) *texture.Sheet { return must(texture.LoadSheet(loader, name)) }
	check := func(a texture.Animation, steps, loops, index int, from *texture.Sheet, frame string) {
		t.Helper()
		if len(a.Steps) != steps || a.Loops != loops || a.Steps[index].Frame != must(from.Frame(frame)) {
			t.Errorf("got %d steps and %d loops, want %d and %d with %s at %d", len(a.Steps), a.Loops, steps, loops, frame, index)
		}
	}

	aliased := sheet("f3-aliases/grossini-aliases.plist")
	if must(aliased.Frame("dance_02")) != must(aliased.Frame("grossini_dance_02.png")) {
		t.Error("an alias is not its frame")
	}
	directions := sheet("aseprite-directions/countAndColours.json")
	check(must(directions.Animation("NumbersDown")), 4, 0, 0, directions, "countAndColours 14.aseprite")
	check(must(directions.Animation("PingPong")), 6, 0, 5, directions, "countAndColours 16.aseprite")
	building := sheet("json-hash/building1.json")
	check(must(building.Animation("star")), 4, 0, 3, building, "star4.png")

	blue := sheet("animations/grossini_blue.plist")
	check(must(must(texture.LoadAnimations(loader, "animations/animations.plist")).Animation("dance_3", blue)), 4, 1, 1, blue, "grossini_blue_02.png")
	dance := must(must(texture.LoadAnimations(loader, "animations/animations-2.plist")).Animation("dance_1"))
	check(dance, 14, 2, 2, sheet("animations/grossini.plist"), "grossini_dance_03.png")
	if !dance.Restore || dance.Steps[2].Seconds != 0.1 || dance.Steps[0].Notes["firstframe"] != "true" {
		t.Errorf("dance_1 starts %+v, with Restore %v", dance.Steps[:3], dance.Restore)
	}
}
