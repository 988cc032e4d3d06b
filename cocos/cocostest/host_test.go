package cocostest_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// inARegion returns a game in the bottom right of a screen that has a bar along its bottom.
func inARegion(t *testing.T) *cocostest.Game {
	g := cocostest.New(t, emptyApp)
	g.Resize(80, 60)
	g.Director().SetRegion(image.Rect(40, 30, 80, 60))
	g.SetSafeInsets(geom.Insets{Bottom: 5})
	return g
}

func wantTheBarStillThere(t *testing.T, g *cocostest.Game) {
	t.Helper()
	g.Tick()
	if g.Director().SafeRect() != geom.R(0, 5, 40, 25) {
		t.Errorf("the safe area has become %v", g.Director().SafeRect())
	}
}

func TestAMonkeyPutsTheScreenAndItsInsetsBack(t *testing.T) {
	g := inARegion(t)
	g.Monkey(1, 600)
	wantTheBarStillThere(t, g)
}

func TestAScreenshotOfARegionIsOfThatAndChangesNothing(t *testing.T) {
	g := inARegion(t)
	g.Director().RunningScene().AddChild(shape.NewRect(geom.Size{W: 1, H: 1}, color.White))
	picture := g.Screenshot()
	if picture.Rect != image.Rect(0, 0, 40, 30) || picture.RGBAAt(0, 29).R != 0xff || picture.RGBAAt(1, 29).R != 0 {
		t.Errorf("the picture is %v, with %v in its corner", picture.Rect, picture.RGBAAt(0, 29))
	}
	wantTheBarStillThere(t, g)
}

func TestAMonkeyLeavesTheInspectorAlone(t *testing.T) {
	for seed := range uint64(4) {
		plain, inspected := cocostest.New(t, emptyApp), cocostest.New(t, emptyApp)
		inspector := inspect.Attach(inspected.Director(), inspect.Options{})
		plain.Monkey(seed, 600)
		inspected.Monkey(seed, 600)
		got, want := inspected.Director().Scheduler().Ticks(), plain.Director().Scheduler().Ticks()
		if got != want || inspector.Visible() {
			t.Errorf("seed %d: the game had %d ticks of %d, and the inspector is open: %v", seed, got, want, inspector.Visible())
		}
		inspector.Pause()
		inspected.Tick()
		if inspected.Director().Scheduler().Ticks() != got {
			t.Error("the inspector no longer works")
		}
	}
}

// logs is a test that only collects its log.
type logs struct {
	testing.TB
	said string
}

func (l *logs) Logf(format string, args ...any) { l.said += fmt.Sprintf(format, args...) }

func TestAMonkeyThatFindsAPanicTellsItsSeed(t *testing.T) {
	tb := &logs{TB: t}
	g := cocostest.New(tb, emptyApp)
	g.Director().RunningScene().OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			panic("a bug")
		}
	})
	defer func() {
		if recover() != "a bug" || !strings.Contains(tb.said, "seed 42") {
			t.Errorf("the log says %q", tb.said)
		}
	}()
	g.Monkey(42, 60)
}
