package window_test

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/window"
)

func drop(t *testing.T, files fs.FS) (got window.Drop) {
	t.Helper()
	g := start(t, cocos.App{})
	g.w.OnDrop(func(d window.Drop) { got = d })
	g.sim.Drop(geom.V(0.1, -1e21), files)
	g.Tick()
	expect(t, "the log", g.log.String(), "")
	return got
}

func TestDroppedFilesArriveWhole(t *testing.T) {
	files := fstest.MapFS{
		"a \"b\"\n.txt": {Data: []byte("\n\r\n \x00\xff")}, "empty": {}, "mod/deep/é.png": {Data: []byte(" x\n")}, "z": {},
	}
	got := drop(t, files)
	expect(t, "position", got.Position, geom.V(0.1, -1e21))
	expect(t, "files", len(got.Files), len(files))
	for _, f := range got.Files {
		if want := files[f.Name]; want == nil || f.Err != nil || string(f.Data) != string(want.Data) {
			t.Errorf("%q has %q, and the error %v", f.Name, f.Data, f.Err)
		}
	}
}

func TestADropIsBounded(t *testing.T) {
	half := &fstest.MapFile{Data: make([]byte, 17<<20)}
	got := drop(t, fstest.MapFS{"a": half, "b": half, "c": {Data: []byte("c")}, "d": {Mode: fs.ModeNamedPipe}})
	var summary []string
	for _, f := range got.Files {
		summary = append(summary, fmt.Sprint(len(f.Data), " ", f.Err))
	}
	expect(t, "files", strings.Join(summary, "\n"), `17825792 <nil>
0 window: read the dropped file b: a drop may have 32 MiB in all; drop smaller files
1 <nil>
0 window: read the dropped file d: it is not a plain file`)

	many := fstest.MapFS{}
	for i := range 1001 {
		many[fmt.Sprint(i)] = &fstest.MapFile{}
	}
	got = drop(t, many)
	expect(t, "of many", fmt.Sprint(len(got.Files), got.Truncated), "1000 true")
}

// diary returns a game that writes down all that it learns from its window, and when.
func diary(lines *strings.Builder) cocos.App {
	return cocos.App{OnLaunch: func(d *cocos.Director) error {
		w := window.Of(d)
		note := func(what ...any) {
			fmt.Fprintln(lines, d.Scheduler().Ticks(), what, w.Size(), w.Position(), w.Monitors(), d.Fullscreen(), d.VisibleSize())
		}
		note("launch")
		w.OnChange(func() { note("change") })
		w.OnFullscreenChange(func() { note("full screen") })
		w.VetoClose(func() { note("close") })
		w.OnDrop(func(drop window.Drop) {
			note("drop", drop)
			w.SetSize(geom.Size{W: 320, H: 200})
			w.SetPosition(image.Pt(7, 8))
		})
		d.RunWithScene(node.NewScene())
		return nil
	}}
}

func TestAReplayLearnsWhatThePlayDid(t *testing.T) {
	var live, replayed strings.Builder
	app := diary(&live)
	app.Record = filepath.Join(t.TempDir(), "play.replay")
	g := cocostest.New(t, app)
	sim := window.Of(g.Director()).Simulator()
	for _, do := range []func(){
		func() { sim.SetMonitors(laptop, wall) },
		func() { sim.Drop(geom.V(1, 2), fstest.MapFS{"a.bin": {Data: []byte("\x00\xff\n")}}) },
		func() { sim.SetFullscreen(true) },
		func() { g.Resize(500, 500) },
		sim.RequestClose,
	} {
		do()
		g.Advance(0.05)
	}
	g.Director().Close()
	expect(t, "lines", strings.Count(live.String(), "\n"), 8)
	cocostest.Replay(t, diary(&replayed), app.Record).Advance(0.1)
	expect(t, "the replay", replayed.String(), live.String())
}

func TestADamagedReportIsSkipped(t *testing.T) {
	reports := []string{
		"", "sneeze", "state {", `state {"monitor":3}`, "drop", "drop NaN 0 false\n\"a\" \"\" \"\" 0\n", "drop 0 0 false\n",
		"drop 0 0 false\n\"a\"",
		"drop 0 0 false\n\"a\" \"\" \"\" 99\nshort", "drop 0 0 false\n\"a\" \"\" \"\" -1\n",
	}
	text := "gocos replay 2\ntick 1\n"
	for _, report := range reports {
		text += fmt.Sprintf("report \"window\" %q\n", report)
	}
	path := filepath.Join(t.TempDir(), "damaged.replay")
	if err := os.WriteFile(path, []byte(text+"tick 1\nend\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var lines, log strings.Builder
	app := diary(&lines)
	app.Logger = loggerOn(&log)
	cocostest.Replay(t, app, path)
	expect(t, "warnings", strings.Count(log.String(), "is skipped"), len(reports))
	expect(t, "lines", strings.Count(lines.String(), "\n"), 1)
}
