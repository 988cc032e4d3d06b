package cocostest_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func monkeyAround(t *testing.T, app cocos.App, seed uint64) (*cocostest.Game, []input.Event) {
	g := cocostest.New(t, app)
	var events []input.Event
	g.Director().Input().Observe(func(e input.Event) { events = append(events, e) })
	g.Monkey(seed, 600)
	return g, events
}

func TestAMonkeyRepeatsWithItsSeed(t *testing.T) {
	_, first := monkeyAround(t, emptyApp, 1)
	_, again := monkeyAround(t, emptyApp, 1)
	_, other := monkeyAround(t, emptyApp, 2)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Error("the events do not follow the seed")
	}
}

func TestAMonkeyTriesEverythingAndTidiesUp(t *testing.T) {
	app, told := emptyApp, map[string]bool{}
	app.OnBackground = func(*cocos.Director) { told["background"] = true }
	app.OnLowMemory = func(*cocos.Director) { told["memory"] = true }
	app.OnBack = func(*cocos.Director) bool { told["back"] = true; return true }
	g, events := monkeyAround(t, app, 1)
	for kind := range input.KindComposition + 1 {
		if kind != input.KindDevice && !slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == kind }) {
			t.Errorf("no event was of kind %d", kind)
		}
	}
	d := g.Director()
	if len(told) != 3 || d.InBackground() || d.FrameSize().X != 40 || d.SafeRect() != d.VisibleRect() {
		t.Errorf("told of %v; left with background %v, frame %v, safe area %v", told, d.InBackground(), d.FrameSize(), d.SafeRect())
	}
	for _, e := range events {
		if e.Kind == input.KindKey && d.Input().KeyPressed(e.Key.Key) {
			t.Fatalf("%v is still down", e.Key.Key)
		}
	}
}

func TestAMonkeyFindsATinyButtonUnderACamera(t *testing.T) {
	g, button, presses := cocostest.New(t, emptyApp), node.New(), 0
	button.SetContentSize(geom.Size{W: 0.01, H: 0.01})
	button.SetPosition(geom.V(505, 500))
	button.OnPointer(func(*node.PointerEvent) { presses++ })
	g.Director().RunningScene().AddChild(button)
	g.Director().RunningScene().Camera().SetPosition(geom.V(500, 500))
	g.Monkey(1, 10)
	if presses == 0 {
		t.Error("it was never pressed")
	}
}
