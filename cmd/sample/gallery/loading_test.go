package gallery_test

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

func TestTheLoadingScreenShowsProgressAndThenWhatItLoaded(t *testing.T) {
	g := open(t, "loading")
	status, pictures := find[*label.Label](t, g, "status"), find[*node.Node](t, g, "pictures")
	for range 2 {
		g.Advance(0.1)
		if !strings.Contains(status.Text(), " of 72") || pictures.ChildCount() != 0 || g.Director().Stats().TextureBytes > 1<<20 {
			t.Errorf("part-way: %q, %d pictures and %d bytes", status.Text(), pictures.ChildCount(), g.Director().Stats().TextureBytes)
		}
		click(t, g, "Load again")
		g.WaitForLoads()
		if status.Text() != "All 72 files are loaded" || pictures.ChildCount() != 5 {
			t.Errorf("at the end: %q and %d pictures", status.Text(), pictures.ChildCount())
		}
		click(t, g, "Load again")
	}
	g.Advance(2)
	g.MatchGolden("testdata/loading.png")
}
