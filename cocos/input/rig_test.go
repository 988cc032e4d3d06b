package input_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// rig is a game of 800 by 480 points, with a log for listeners to write in.
type rig struct {
	*cocostest.Game
	t     testing.TB
	in    *input.State
	scene *node.Scene
	log   []string
}

func newRig(t testing.TB) *rig { return newRigOf(t, cocos.App{}) }

func newRigOf(t testing.TB, app cocos.App) *rig {
	r := &rig{t: t, scene: node.NewScene()}
	app.DesignSize = geom.Size{W: 800, H: 480}
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(r.scene)
		return nil
	}
	r.Game = cocostest.New(t, app)
	r.in = r.Director().Input()
	return r
}

func (r *rig) note(format string, args ...any) { r.log = append(r.log, fmt.Sprintf(format, args...)) }

// want checks the log, and empties it.
func (r *rig) want(entries ...string) {
	r.t.Helper()
	if !slices.Equal(r.log, entries) {
		r.t.Errorf("log = %q, want %q", r.log, entries)
	}
	r.log = nil
}

func (r *rig) check(ok bool, rule string) {
	r.t.Helper()
	if !ok {
		r.t.Errorf("not so: %s", rule)
	}
}

func box(parent node.Noder, area geom.Rect) *node.Node {
	n := node.New()
	n.SetPosition(area.Min())
	n.SetContentSize(area.Size())
	parent.AsNode().AddChild(n)
	return n
}

var phaseNames = [...]string{"move", "down", "up", "cancel"}

func (r *rig) pointerLogger(name string) func(*node.PointerEvent) {
	return func(e *node.PointerEvent) { r.note("%s %s", name, phaseNames[e.Phase]) }
}

// button is a box that logs its presses.
func (r *rig) button(name string, parent node.Noder, area geom.Rect) *node.Node {
	n := box(parent, area)
	n.OnPointer(r.pointerLogger(name))
	return n
}

func verb(pressed, repeat, canceled bool) string {
	switch {
	case repeat:
		return "repeat"
	case pressed:
		return "down"
	case canceled:
		return "cancel"
	}
	return "up"
}

// logButtons logs the keys and pad buttons that a node gets.
func (r *rig) logButtons(name string, n node.Noder) {
	n.AsNode().OnKey(func(e *node.KeyEvent) { r.note("%s %v %s", name, e.Key, verb(e.Pressed, e.Repeat, e.Canceled)) })
	n.AsNode().OnPad(func(e *node.PadEvent) {
		r.note("%s %v %s", name, input.FromPad(e.Button), verb(e.Pressed, e.Repeat, e.Canceled))
	})
}

// logControl logs the edges of a control that a node's update sees.
func (r *rig) logControl(n node.Noder, c *input.Control) {
	n.AsNode().ScheduleUpdate(0, func(float64) {
		if c.JustPressed() {
			r.note("%s pressed", c.Name())
		}
		if c.JustReleased() {
			r.note("%s released", c.Name())
		}
	})
}

func key(k input.Key, pressed bool) input.Event {
	return input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: k, Pressed: pressed}}
}

func mouse(phase input.Phase, b input.MouseButton, at geom.Vec) input.Event {
	return input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: phase, Button: b, Position: at}}
}

var (
	square = geom.R(100, 100, 100, 100)
	onIt   = geom.V(150, 150)
	offIt  = geom.V(500, 400)
)
