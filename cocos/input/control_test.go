package input_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func (r *rig) move() *input.Control {
	return r.in.Control("move").BindStick(input.LeftStick).BindVector(
		input.FromKey(input.KeyArrowLeft), input.FromKey(input.KeyArrowRight),
		input.FromKey(input.KeyArrowDown), input.FromKey(input.KeyArrowUp))
}

func (r *rig) wantVector(c *input.Control, x, y float64) {
	r.t.Helper()
	if got := c.Vector(); got.Dist(geom.V(x, y)) > 1e-4 {
		r.t.Errorf("%s = %v, want {%v %v}", c.Name(), got, x, y)
	}
}

func TestAButtonIsPressedByAnyOfItsSources(t *testing.T) {
	r := newRig(t)
	r.logControl(r.scene, r.in.Control("fire").Bind(input.FromKey(input.KeyControl), input.FromMouse(input.MouseLeft),
		input.FromPad(input.PadRightTrigger), input.FromDevice("wand", 2)))
	for _, tap := range []func(){
		func() { r.TapKey(input.KeyControlRight) },
		func() { r.Send(key(input.KeyControlLeft, true), key(input.KeyControlLeft, false)) },
		func() { r.Click(offIt) },
		func() { r.TapPad(3, input.PadRightTrigger) },
		func() { r.PressDevice("wand", 2); r.ReleaseDevice("wand", 2) },
		func() { r.PressKey(input.KeyControlLeft); r.Click(offIt); r.ReleaseKey(input.KeyControlLeft) },
	} {
		tap()
		r.want("fire pressed", "fire released")
	}
	r.button("b", r.scene, square)
	r.Click(onIt)
	r.PressDevice("glove", 2)
	r.want("b down", "b up")
}

func TestAListenerCanConsumeADevicesPressButNotItsRelease(t *testing.T) {
	r := newRig(t)
	r.logControl(r.scene, r.in.Control("grab").Bind(input.FromDevice("", 0)))
	r.PressDevice("wand", 0)
	r.scene.Listen(device.Buttons.InFrame(message.FrameOptions{Priority: message.High}, func(m message.Message[device.Button]) { m.Consume() }))
	r.ReleaseDevice("wand", 0)
	r.PressDevice("wand", 0)
	r.want("grab pressed", "grab released")
}

func TestABusListenerCannotLeaveADevicesButtonDown(t *testing.T) {
	r := newRig(t)
	grab := r.in.Control("grab").Bind(input.FromDevice("wand", 0))
	r.logControl(r.scene, grab)
	r.PressDevice("wand", 0)
	panel := device.Buttons.Listen(r.Director().Bus(), message.RealTime, func(m message.Message[device.Button]) { m.Consume() })
	r.ReleaseDevice("wand", 0)
	r.Tick()
	r.want("grab pressed", "grab released")

	// A lost release must not end the press that follows it.
	r.ReleaseDevice("wand", 0)
	panel.Cancel()
	r.PressDevice("wand", 0)
	r.Advance(0.1)
	if !grab.Pressed() {
		t.Error("the control is up while the button is held")
	}
}

func TestAVectorIsNeverLongerThanOne(t *testing.T) {
	r := newRig(t)
	move := r.move()
	r.PressKey(input.KeyArrowRight)
	r.wantVector(move, 1, 0)
	r.PressKey(input.KeyArrowDown)
	r.wantVector(move, 0.7071, -0.7071)
	r.PressKey(input.KeyArrowLeft)
	r.wantVector(move, 0, -1)
}

func TestTheDeadZoneIsRoundAndValuesRiseFromItsEdge(t *testing.T) {
	r := newRig(t)
	move := r.move()
	r.logControl(r.scene, move)
	r.MoveAnalog(0, input.LeftStick, geom.V(0.14, 0.14))
	r.wantVector(move, 0, 0)
	for _, x := range []float64{0.21, 0.19, 0.21} {
		r.MoveAnalog(0, input.LeftStick, geom.V(x, 0))
	}
	r.MoveAnalog(0, input.LeftStick, geom.V(-0.36, 0.48))
	r.wantVector(move, -0.3, 0.4)
	r.want("move pressed")
	r.wantVector(move.SetDeadZone(0), -0.36, 0.48)
	testenv.Panics(t, func() { move.SetDeadZone(1) }, "below 1")
}

func TestEachPlayerReadsOnePad(t *testing.T) {
	r := newRig(t)
	steer := func(name string, pad int) *input.Control {
		return r.in.Control(name).SetPad(pad).BindAxis(input.FromPad(input.PadLeft), input.FromPad(input.PadRightTrigger))
	}
	one, two := steer("one", 0), steer("two", 1)
	r.PressPad(0, input.PadLeft)
	r.MoveAnalog(1, input.RightTrigger, geom.V(0.6, 0))
	r.check(one.Value() == -1, "the first goes left")
	r.wantVector(two, 0.5, 0)
}

func TestAStickThatAMenuConsumedDoesNotMoveTheHero(t *testing.T) {
	r := newRig(t)
	move := r.move()
	menu := r.scene.OnPad((*node.PadEvent).Consume)
	for _, x := range []float64{1, 0.35, 0} {
		r.MoveAnalog(0, input.LeftStick, geom.V(x, 0))
		r.wantVector(move, 0, 0)
	}
	menu.Cancel()
	r.MoveAnalog(0, input.LeftStick, geom.V(1, 0))
	r.wantVector(move, 1, 0)
}

func TestVirtualSourcesFeedAControl(t *testing.T) {
	r := newRig(t)
	move := r.move()
	r.logControl(r.scene, move)
	right, stick := move.NewVirtual(), move.NewVirtual()
	box(r.scene, square).OnPointer(func(e *node.PointerEvent) { right.SetPressed(e.Phase <= input.Down) })
	r.Touch(1, onIt)
	r.want("move pressed")
	stick.Set(geom.V(-0.9, 0.1))
	r.wantVector(move, 0.1, 0.1)
	r.Lift(1, onIt)
	stick.Set(geom.Vec{})
	r.Advance(0.1)
	r.want("move released")

	stick.Set(geom.V(0, 1))
	r.Director().PushScene(node.NewScene())
	r.Tick()
	r.wantVector(move, 0, 0)
}

func TestRebindingIsSavedAndRestored(t *testing.T) {
	r := newRig(t)
	r.logButtons("s", r.scene)
	jump := r.in.Control("jump").Bind(input.FromKey(input.KeySpace), input.FromDevice("Wand@tcp://lab:3883", 1))
	r.move()
	r.logControl(r.scene, jump)
	r.in.Capture(func(s input.Source) { r.note("%v", jump.Rebind(input.FromKey(input.KeySpace), s)) })
	r.TapKey(input.KeyJ)
	r.want("true")
	r.TapKey(input.KeyJ)
	r.want("s J down", "jump pressed", "s J up", "jump released")

	saved, err := json.Marshal(r.in.Bindings())
	if err != nil || !strings.Contains(string(saved), `{"source":"key:ArrowUp","direction":"up"}`) {
		t.Fatalf("saved %s, %v", saved, err)
	}
	later := newRig(t)
	later.in.Control("jump").Bind(input.FromKey(input.KeySpace))
	dash := later.in.Control("dash").Bind(input.FromKey(input.KeyD))
	var restored input.Bindings
	if err := json.Unmarshal(saved, &restored); err != nil {
		t.Fatal(err)
	}
	later.in.SetBindings(restored)
	want := r.in.Bindings()
	want["dash"] = dash.Bindings()
	if !reflect.DeepEqual(later.in.Bindings(), want) || len(want["dash"]) != 1 {
		t.Errorf("restored %v, want %v", later.in.Bindings(), want)
	}
}

func TestEverySourceReadsBackAsItself(t *testing.T) {
	sources := []input.Source{{}, input.FromTouch(), input.FromDevice("", 0)}
	for k := range ebiten.KeyMax + 1 {
		sources = append(sources, input.FromKey(k))
	}
	for b := range input.MouseForward + 1 {
		sources = append(sources, input.FromMouse(b))
	}
	for b := range input.PadRightStickUp + 1 {
		sources = append(sources, input.FromPad(b))
	}
	for _, want := range sources {
		var got input.Source
		if err := got.UnmarshalText([]byte(strings.ToUpper(want.String()))); err != nil || got != want {
			t.Errorf("%v reads back as %v, %v", want, got, err)
		}
	}
}

func TestBadBindingsAreErrors(t *testing.T) {
	for _, binding := range []string{
		`"source":"key:Spcae"`, `"source":"Space"`, `"source":"pad:"`, `"source":"touch:2"`,
		`"source":"device:-1:x"`, `"direction":"north"`,
	} {
		var all input.Bindings
		if err := json.Unmarshal([]byte(`{"jump":[{`+binding+`}]}`), &all); err == nil || !strings.Contains(err.Error(), "write") {
			t.Errorf("%s: error = %v, want one with the fix", binding, err)
		}
	}
}

func FuzzSource(f *testing.F) {
	for _, seed := range []string{"key:Space", "mouse:Back", "pad:LeftStickUp", "device:3:Wand@lab", "touch", "none"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var first, again input.Source
		if first.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(first.String())); err != nil || again != first {
			t.Errorf("%q reads as %v, and that as %v, %v", text, first, again, err)
		}
	})
}
