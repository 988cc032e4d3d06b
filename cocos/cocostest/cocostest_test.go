package cocostest_test

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

var emptyApp = cocos.App{DesignSize: geom.Size{W: 40, H: 30}, Assets: fstest.MapFS{}, OnLaunch: func(d *cocos.Director) error {
	d.RunWithScene(node.NewScene())
	return nil
}}

func TestAdvanceCarriesWhatIsLessThanATick(t *testing.T) {
	t.Parallel()
	g := cocostest.New(t, emptyApp)
	before := g.Director().Scheduler().Ticks()
	for range 100 {
		g.Advance(0.01)
	}
	g.Advance(600)
	if got := g.Director().Scheduler().Ticks() - before; got != 601*60 {
		t.Errorf("%d ticks, want %d", got, 601*60)
	}
}

func TestLoadsArriveOnFixedTicks(t *testing.T) {
	t.Parallel()
	g := cocostest.New(t, emptyApp)
	d, ticks := g.Director(), ""
	for range 9 {
		d.Textures().LoadAsync(t.Context(), "none.png", func(*texture.Texture, error) { ticks += fmt.Sprint(d.Scheduler().Ticks()) })
	}
	if g.WaitForLoads(); ticks != "222233334" {
		t.Errorf("loads came in ticks %s, want 222233334", ticks)
	}
}

// complaints is a test that only collects its errors.
type complaints struct {
	testing.TB
	said string
}

func (c *complaints) Errorf(format string, args ...any) { c.said += fmt.Sprintf(format, args...) }

func TestMatchGolden(t *testing.T) {
	tb, path := &complaints{TB: t}, filepath.Join(t.TempDir(), "pictures", "a.png")
	g := cocostest.New(tb, emptyApp)
	expect := func(update, want string) {
		t.Helper()
		t.Setenv("GOCOS_UPDATE_GOLDEN", update)
		tb.said = ""
		if g.MatchGolden(path); !strings.Contains(tb.said, want) || (want == "") != (tb.said == "") {
			t.Errorf("complaint = %q, want %q", tb.said, want)
		}
	}
	expect("", "GOCOS_UPDATE_GOLDEN=1")
	expect("1", "")
	expect("", "")
	g.Director().RunningScene().AddChild(shape.NewRect(geom.Size{W: 3, H: 2}, color.White))
	expect("", "6 pixels differ")
	if _, err := os.Stat(strings.Replace(path, "a.png", "a.diff.png", 1)); err != nil {
		t.Error(err)
	}
	g.Resize(80, 60)
	expect("", "the screen is (80,60)")
}
