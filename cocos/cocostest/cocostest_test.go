package cocostest_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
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
	g.WaitForLoads()
	if ticks != "222233334" {
		t.Errorf("loads came in ticks %s, want 222233334", ticks)
	}
}
