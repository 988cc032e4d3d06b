package gesture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var middle = geom.V(400, 240)

// table is a game with one node that fills the screen, and a log of its gestures.
type table struct {
	*cocostest.Game
	t          *testing.T
	card       *node.Node
	recognizer *gesture.Recognizer
	log        []string
	drag       gesture.Drag
	pinch      gesture.Pinch
}

func newTable(t *testing.T, options gesture.Options) *table {
	tb := &table{t: t, card: node.New()}
	tb.card.SetContentSize(geom.Size{W: 800, H: 480})
	tb.Game = cocostest.New(t, cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.AddChild(tb.card)
		d.RunWithScene(scene)
		return nil
	}})
	r := gesture.New(tb.card, options)
	tb.recognizer = r
	r.OnTap(func(tap gesture.Tap) { tb.note("tap ", tap.Count) })
	r.OnDoubleTap(func(gesture.Tap) { tb.note("double") })
	r.OnLongPress(func(gesture.Point) { tb.note("long") })
	r.OnSwipe(func(s gesture.Swipe) { tb.note("swipe ", s.Direction) })
	r.OnDrag(func(d gesture.Drag) { tb.drag = d; tb.notePhase("drag", d.Phase) })
	r.OnPinch(func(p gesture.Pinch) { tb.pinch = p; tb.notePhase("pinch", p.Phase) })
	return tb
}

func (tb *table) note(words ...any) { tb.log = append(tb.log, fmt.Sprint(words...)) }

func (tb *table) notePhase(what string, phase gesture.Phase) {
	if phase != gesture.Move {
		tb.note(what, [...]string{" began", "", " ended", " canceled"}[phase])
	}
}

func (tb *table) want(entries ...string) {
	tb.t.Helper()
	if !slices.Equal(tb.log, entries) {
		tb.t.Errorf("gestures = %q, want %q", tb.log, entries)
	}
	tb.log = nil
}

// addButton covers the left half of the card with a child that logs how its presses end.
func (tb *table) addButton() {
	button := node.New()
	button.SetContentSize(geom.Size{W: 400, H: 480})
	button.OnPointer(func(e *node.PointerEvent) {
		if e.Phase >= input.Up {
			tb.note(map[input.Phase]string{input.Up: "click", input.Cancel: "no click"}[e.Phase])
		}
	})
	tb.card.AddChild(button)
}

func TestTapsInARowAreCounted(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.Click(middle)
	tb.Tap(middle.Add(geom.V(20, 0)))
	tb.Tap(middle)
	tb.want("tap 1", "tap 2", "double", "tap 3")
	tb.Advance(0.35)
	tb.Tap(middle)
	tb.Tap(geom.V(100, 100))
	tb.want("tap 1", "tap 1")
}

func TestATapMayWobble(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.Drag(middle, middle.Add(geom.V(6, 8)), 0.1)
	tb.want("tap 1")
}

func TestOtherButtonsMakeNoGesture(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	for _, phase := range []input.Phase{input.Down, input.Move, input.Up} {
		tb.Send(input.Event{Pointer: input.Pointer{Phase: phase, Button: input.MouseRight, Position: middle}})
	}
	tb.want()
}

func TestALongPressComesOnTimeEvenWhilePaused(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.Director().Pause()
	tb.Touch(1, middle)
	tb.Advance(0.5 - 1.0/60)
	tb.want()
	tb.Tick()
	tb.want("long")
	tb.Advance(2)
	tb.Lift(1, middle)
	tb.want()
}

func TestADragKeepsTheNodeUnderThePointer(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	scene := tb.Director().RunningScene()
	scene.SetRotation(30)
	scene.Camera().SetZoom(2)
	var grabbed, last geom.Vec
	tb.card.OnPointer(func(e *node.PointerEvent) {
		last = e.Local
		if e.Phase == input.Down {
			grabbed = e.Local
		}
	})
	tb.recognizer.OnDrag(func(d gesture.Drag) { tb.card.SetPosition(tb.card.Position().Add(d.Shift)) })
	tb.Drag(middle, middle.Add(geom.V(120, 0)), 1)
	tb.want("drag began", "drag ended")
	if last.Dist(grabbed) > 1e-9 || tb.card.Position().Len() < 59 {
		t.Errorf("grabbed at %v and dropped at %v, with the node at %v", grabbed, last, tb.card.Position())
	}
}

func TestVelocityIsThatOfTheLastTenthOfASecond(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.Press(middle)
	for i := range 30 {
		tb.MoveMouse(middle.Add(geom.V(0, float64(i+1)*4)))
	}
	if v := tb.drag.Velocity; v.Dist(geom.V(0, 240)) > 1e-6 {
		t.Errorf("velocity = %v, want 240 up", v)
	}
	tb.Advance(0.2)
	tb.Release(middle.Add(geom.V(0, 120)))
	tb.want("drag began", "drag ended")
	if tb.drag.Velocity != (geom.Vec{}) {
		t.Errorf("velocity after a rest = %v, want none", tb.drag.Velocity)
	}
}

func TestSwipesHaveADirection(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	for name, by := range map[string]geom.Vec{"left": {X: -100, Y: 20}, "right": {X: 100}, "down": {Y: -100}, "up": {X: 40, Y: 100}} {
		tb.Drag(middle, middle.Add(by), 0.15)
		tb.want("drag began", "drag ended", "swipe "+name)
	}
	tb.Drag(middle, middle.Add(geom.V(20, 0)), 0)
	tb.want("drag began", "drag ended")
}

func TestAnAxisLeavesTheOtherAlone(t *testing.T) {
	tb := newTable(t, gesture.Options{Axis: gesture.Horizontal})
	tb.addButton()
	tb.Drag(geom.V(100, 100), geom.V(100, 300), 0.2)
	tb.want("click")
	tb.Drag(geom.V(100, 100), geom.V(300, 100), 0.2)
	tb.want("drag began", "no click", "drag ended", "swipe right")
}

func TestAChildKeepsItsTapsAndLongPresses(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.addButton()
	tb.Tap(geom.V(100, 100))
	tb.Drag(geom.V(100, 100), geom.V(100, 100), 1)
	tb.want("click", "click")
}

func TestAPinchScales(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.recognizer.OnPinch(func(p gesture.Pinch) {
		camera := tb.Director().RunningScene().Camera()
		camera.SetZoom(camera.Zoom() * p.Factor)
	})
	tb.Pinch(middle, 100, 250, 0.3)
	tb.want("pinch began", "pinch ended")
	zoom := tb.Director().RunningScene().Camera().Zoom()
	if p := tb.pinch; math.Abs(p.Scale-2.5) > 1e-9 || math.Abs(zoom-2.5) > 1e-9 || p.World.Dist(middle) > 1e-9 {
		t.Errorf("pinch = %+v with zoom %v, want a scale of 2.5 about %v", p, zoom, middle)
	}
}

func TestAPinchTurnsPastHalfACircleAndTakesAStillFinger(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.addButton()
	pivot, arm := geom.V(390, 240), geom.V(100, 0)
	tb.Touch(1, pivot)
	tb.Touch(2, pivot.Add(arm))
	for degrees := 30.0; degrees <= 270; degrees += 30 {
		tb.MoveTouch(2, pivot.Add(arm.Rotate(degrees)))
	}
	tb.Lift(1, pivot)
	tb.MoveTouch(2, middle)
	tb.Lift(2, middle)
	tb.want("pinch began", "no click", "pinch ended")
	if math.Abs(tb.pinch.Rotation-270) > 1e-9 {
		t.Errorf("rotation = %v, want 270", tb.pinch.Rotation)
	}
}

var interruptions = map[string]func(*table){
	"focus":         (*table).LoseFocus,
	"hiding":        func(tb *table) { tb.card.SetVisible(false) },
	"closing":       func(tb *table) { tb.recognizer.Cancel() },
	"second finger": func(tb *table) { tb.Touch(2, middle) },
	"scene":         func(tb *table) { tb.Director().PushOverlay(node.NewScene()) },
}

func TestInterruptionsCancelADrag(t *testing.T) {
	for name, interrupt := range interruptions {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, gesture.Options{})
			tb.Touch(1, middle)
			tb.MoveTouch(1, geom.V(500, 240))
			interrupt(tb)
			tb.Lift(1, geom.V(500, 240))
			tb.Advance(1)
			tb.want("drag began", "drag canceled")
		})
	}
}

func TestEveryGestureThatBeginsEndsOnce(t *testing.T) {
	checkRandomGestures(t, gesture.Options{})
	checkRandomGestures(t, gesture.Options{DragOnPress: true})
}

func checkRandomGestures(t *testing.T, options gesture.Options) {
	random := rand.New(rand.NewPCG(5, 5))
	tb := newTable(t, options)
	tb.addButton()
	open, begun := 0, 0
	follow := func(phase gesture.Phase) {
		if (phase == gesture.Begin) != (open == 0) {
			t.Fatalf("phase %d with %d gestures under way", phase, open)
		}
		open = 0
		if phase <= gesture.Move {
			open, begun = 1, begun+1
		}
		if random.IntN(20) == 0 {
			tb.card.SetVisible(false)
			tb.card.SetVisible(true)
		}
	}
	tb.recognizer.OnDrag(func(d gesture.Drag) { follow(d.Phase) })
	tb.recognizer.OnPinch(func(p gesture.Pinch) { follow(p.Phase) })
	for range 20_000 {
		at := middle.Add(geom.V(random.Float64()*40-20, random.Float64()*40))
		tb.Send(input.Event{Pointer: input.Pointer{Phase: input.Phase(random.IntN(6) % 4), ID: random.IntN(3), Position: at}})
	}
	tb.LoseFocus()
	if open != 0 || begun < 100 {
		t.Errorf("%d gestures are left under way after %d steps", open, begun)
	}
}

func TestADragAllocatesNothing(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.Press(middle)
	x := 0.0
	step := func() { x++; tb.MoveMouse(geom.V(100+x, 100)) }
	for range 20 {
		step()
	}
	testenv.NoAllocs(t, "a step of a drag", step)
}

func TestBadOptionsPanic(t *testing.T) {
	testenv.Panics(t, func() { gesture.New(node.New(), gesture.Options{Slop: -1}) }, "negative", "default")
	testenv.Panics(t, func() { gesture.New(nil, gesture.Options{}) }, "node is nil")
}
