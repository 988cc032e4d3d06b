package cocos_test

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// marker notes where it is drawn.
type marker struct {
	node.Node
	at geom.Affine
}

func (m *marker) Draw(_ *render.Canvas, at *render.Placement) { m.at = at.Transform }

// slowGame has four of its host's frames to a tick.
func slowGame(t *testing.T, interpolate bool) (d *cocos.Director, scene *node.Scene, m *marker) {
	scene, m = node.NewScene(), new(marker)
	node.SetDrawer(m, m)
	scene.AddChild(m)
	d, _ = cocos.NewDirector(cocos.App{
		DesignSize: geom.Size{W: 100, H: 100}, AnimationInterval: 4.0 / 60, Interpolate: interpolate,
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(scene)
			return nil
		},
	})
	t.Cleanup(d.Close)
	_ = d.Step(0)
	return d, scene, m
}

func TestFramesBetweenTicksAreInterpolated(t *testing.T) {
	once := func(change func(*node.Scene, *marker)) func(*node.Scene, *marker) {
		return func(scene *node.Scene, m *marker) { scene.ScheduleOnce(0, func() { change(scene, m) }) }
	}
	move := func(_ *node.Scene, m *marker) { m.SetPosition(geom.V(40, 0)) }
	const jump, glide = "40 40 40 40 40 40", "0 10 20 30 40 40"
	for name, c := range map[string]struct {
		off    bool
		script func(*node.Scene, *marker)
		want   string
	}{
		"off":         {true, once(move), jump},
		"a move":      {false, once(move), glide},
		"its parent":  {false, once(func(s *node.Scene, _ *marker) { s.SetPosition(geom.V(40, 0)) }), glide},
		"the camera":  {false, once(func(s *node.Scene, _ *marker) { s.Camera().SetPosition(geom.V(10, 50)) }), glide},
		"skip after":  {false, once(func(s *node.Scene, m *marker) { move(s, m); m.SkipInterpolation() }), jump},
		"skip before": {false, once(func(s *node.Scene, m *marker) { m.SkipInterpolation(); move(s, m) }), jump},
		"re-entering": {false, once(func(s *node.Scene, m *marker) { m.Detach(); s.AddChild(m); move(s, m) }), jump},
		"waking":      {false, once(func(s *node.Scene, m *marker) { m.SetParked(true); move(s, m); m.SetParked(false) }), jump},
		"Place":       {false, func(_ *node.Scene, m *marker) { m.RunAction(action.Place(geom.V(40, 0))) }, jump},
		"a followed teleport": {false, once(func(s *node.Scene, _ *marker) {
			hero := node.New()
			hero.SetPosition(geom.V(10, 50))
			s.AddChild(hero)
			s.Camera().Follow(hero, node.Follow{})
		}), jump},
		"a cut": {false, once(func(s *node.Scene, _ *marker) {
			s.Camera().SetPosition(geom.V(10, 50))
			s.Camera().SkipInterpolation()
		}), jump},
	} {
		d, scene, m := slowGame(t, !c.off)
		c.script(scene, m)
		var shown []any
		for frame := range 9 {
			_ = d.Update()
			if frame >= 3 {
				d.Draw(nil)
				shown = append(shown, int(m.at.TX+0.5))
			}
		}
		if got := fmt.Sprint(shown...); got != c.want {
			t.Errorf("%s: shown at %s, want %s", name, got, c.want)
		}
	}
}

func TestInterpolationTurnsTheShortWayAndLeavesTheGameAlone(t *testing.T) {
	d, scene, m := slowGame(t, true)
	m.SetRotation(350)
	scene.ScheduleOnce(0, func() { m.SetRotation(10) })
	for range 6 {
		_ = d.Update()
	}
	d.Draw(nil)
	if m.at.A < 0.999999 || m.Rotation() != 10 || m.ToParent() != geom.Rotation(10) {
		t.Errorf("drawn with %v at a rotation of %v, want upright and 10", m.at, m.Rotation())
	}

	m.RunAction(action.RepeatForever(action.MoveBy(1, geom.V(1, 1))))
	testenv.NoAllocs(t, "a frame", func() {
		_ = d.Step(0.1)
		d.Draw(nil)
	})
}
