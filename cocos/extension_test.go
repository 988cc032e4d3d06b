package cocos_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// thermometer returns a game that adds an extension in its third tick, and notes when it hears from it.
func thermometer(read func() string, heard *[]string) cocos.App {
	return cocos.App{OnLaunch: func(d *cocos.Director) error {
		note := func(text string) { *heard = append(*heard, text+"@"+strconv.FormatUint(d.Scheduler().Ticks(), 10)) }
		d.Scheduler().ScheduleOnce(2.0/60, func() {
			cocos.Extend(d, cocos.Extension{
				Name: "thermometer",
				Poll: func(report func(string)) {
					if text := read(); text != "" {
						report(text)
					}
				},
				Receive: note,
			})
			note("added")
		})
		d.RunWithScene(node.NewScene())
		return nil
	}}
}

func TestAReplayGivesAnExtensionItsReportsAndNeverPolls(t *testing.T) {
	var live []string
	outside := "19"
	app := thermometer(func() (text string) {
		text, outside = outside, ""
		return text
	}, &live)
	app.Record = filepath.Join(t.TempDir(), "play.replay")
	g := cocostest.New(t, app)
	g.Advance(0.1)
	g.Director().StopAnimation()
	outside = "20\n\xff"
	g.Advance(0.1)
	g.Director().Close()
	if want := []string{"19@3", "added@3", "20\n\xff@7"}; !slices.Equal(live, want) {
		t.Fatalf("heard %q, want %q", live, want)
	}

	path := app.Record
	for range 2 { // The second time is a replay of the replay's own recording.
		var replayed []string
		app = thermometer(func() string { panic("polled") }, &replayed)
		app.Record = filepath.Join(t.TempDir(), "again.replay")
		d, err := cocos.Replay(app, path)
		if err != nil {
			t.Fatal(err)
		}
		d.Close()
		if !slices.Equal(replayed, live) {
			t.Errorf("the replay heard %q, want %q", replayed, live)
		}
		path = app.Record
	}
}

func TestAnExtensionHasANameOfItsOwnAndIsClosedOnce(t *testing.T) {
	g := cocostest.New(t, thermometer(func() string { return "" }, new([]string)))
	d, closed := g.Director(), 0
	cocos.Extend(d, cocos.Extension{Name: "mine", Close: func() { closed++ }})
	testenv.Panics(t, func() { cocos.Extend(d, cocos.Extension{Name: "mine"}) }, "already", "mine")
	g.Tick()
	d.Draw(nil)
	d.Close()
	d.Close()
	if closed != 1 {
		t.Errorf("closed %d times", closed)
	}
}
