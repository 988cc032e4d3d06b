package input_test

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func (r *rig) fireByTouch() *input.Control {
	fire := r.in.Control("fire").Bind(input.FromTouch())
	r.logControl(r.scene, fire)
	return fire
}

func TestAControlIsHeldFromTheFirstFingerToTheLast(t *testing.T) {
	r := newRig(t)
	fire := r.fireByTouch()
	r.scene.OnPointer(func(*node.PointerEvent) {})
	r.Click(offIt)
	r.want()
	r.Touch(7, offIt)
	r.Touch(2, onIt)
	r.Lift(7, offIt)
	r.want("fire pressed")
	r.check(fire.Value() == 1, "the second finger holds it")
	testenv.NoAllocs(t, "a tick with a finger down", r.Tick)
	r.Lift(2, onIt)
	r.want("fire released")
}

func TestASwallowedFingerWorksNoControl(t *testing.T) {
	r := newRig(t)
	fire := r.fireByTouch()
	box(r.scene, square).OnPointer(func(*node.PointerEvent) {})
	r.Touch(1, onIt)
	r.MoveTouch(1, offIt)
	r.want()
	r.Touch(2, offIt)
	r.MoveTouch(2, onIt)
	r.check(fire.Pressed(), "a finger counts by where it came down")
	r.Lift(2, onIt)
	r.want("fire pressed", "fire released")

	input.Pointers.InFrame(message.FrameOptions{}, func(m message.Message[input.Pointer]) { m.Consume() }).Attach(r.Director().Bus())
	r.Touch(3, offIt)
	r.want()
}

func TestAnInterruptedFingerLetsItsControlGo(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"cancel": func(r *rig) { r.Send(input.Event{Pointer: input.Pointer{Phase: input.Cancel, ID: 1}}) },
		"focus":  (*rig).LoseFocus,
		"scene":  func(r *rig) { r.Director().PushOverlay(node.NewScene()) },
		"background": func(r *rig) {
			r.Director().SetInBackground(true)
			r.Director().SetInBackground(false)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			fire := r.fireByTouch()
			r.Touch(1, offIt)
			interrupt(r)
			r.Tick()
			r.MoveTouch(1, onIt)
			r.check(!fire.Pressed(), "the old finger no longer counts")
			r.Touch(2, onIt)
			r.check(fire.JustPressed(), "a new one does")
		})
	}
}

func TestTouchIsSavedButNeverCaptured(t *testing.T) {
	const saved = `{"fire":[{"source":"touch"}]}`
	r := newRig(t)
	var all input.Bindings
	if err := json.Unmarshal([]byte(saved), &all); err != nil {
		t.Fatal(err)
	}
	r.in.SetBindings(all)
	r.logControl(r.scene, r.in.Control("fire"))
	r.in.Capture(func(s input.Source) { r.note("captured %v", s) })
	r.Tap(offIt)
	r.want("fire pressed", "fire released")
	if again, err := json.Marshal(r.in.Bindings()); err != nil || string(again) != saved {
		t.Errorf("saved %s, %v; want %s", again, err, saved)
	}
}

func TestFingersWorkAControlInAReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "touch.replay")
	r := &rig{t: t}
	app := cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		r.in, r.scene = d.Input(), node.NewScene()
		r.fireByTouch()
		box(r.scene, square).OnPointer(func(*node.PointerEvent) {})
		d.RunWithScene(r.scene)
		return nil
	}}
	recorded := app
	recorded.Record = path
	g := cocostest.New(t, recorded)
	g.Tap(onIt)
	g.Pinch(offIt, 20, 80, 0.1)
	g.Tick()
	g.Director().Close()
	r.want("fire pressed", "fire released")
	cocostest.Replay(t, app, path)
	r.want("fire pressed", "fire released")
}
