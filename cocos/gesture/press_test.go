package gesture_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/node"
)

var onPress = gesture.Options{DragOnPress: true}

func TestADragOnPressBeginsAtOnceAndMissesNoMove(t *testing.T) {
	tb := newTable(t, onPress)
	tb.recognizer.OnDrag(func(d gesture.Drag) { tb.card.SetPosition(tb.card.Position().Add(d.Shift)) })
	tb.Touch(1, middle)
	tb.want("drag began")
	if d := tb.drag; d.Position != middle || d.Delta != (geom.Vec{}) || d.Velocity != (geom.Vec{}) {
		t.Errorf("the first step is %+v, want one at rest at %v", d, middle)
	}
	for _, by := range []geom.Vec{{X: 3}, {X: 90}} {
		tb.MoveTouch(1, middle.Add(by))
		if tb.card.Position() != by {
			t.Errorf("the card is at %v, want %v", tb.card.Position(), by)
		}
	}
	tb.Lift(1, middle.Add(geom.V(90, 0)))
	tb.want("drag ended", "swipe right")
}

func TestADragOnPressLeavesTapsAndLongPressesAsTheyAre(t *testing.T) {
	tb := newTable(t, onPress)
	tb.Tap(middle)
	tb.Drag(middle, middle.Add(geom.V(6, 8)), 0.1)
	tb.want("drag began", "drag ended", "tap 1", "drag began", "drag ended", "tap 2", "double")
	tb.Drag(middle, middle, 1)
	tb.want("drag began", "long", "drag ended")
}

func TestADragOnPressWaitsForTheSlopOnAChild(t *testing.T) {
	tb := newTable(t, onPress)
	tb.addButton()
	tb.Tap(geom.V(100, 100))
	tb.want("click")
	tb.Drag(geom.V(100, 100), geom.V(200, 100), 1)
	tb.want("drag began", "no click", "drag ended")

	glass := node.New()
	glass.SetContentSize(tb.card.ContentSize())
	glass.OnPointer((*node.PointerEvent).Pass)
	tb.card.AddChild(glass)
	tb.Touch(1, geom.V(600, 100))
	tb.want("drag began")
}

func TestADragOnPressGivesWayAlongTheOtherAxis(t *testing.T) {
	tb := newTable(t, gesture.Options{DragOnPress: true, Axis: gesture.Horizontal})
	gesture.New(tb.Director().RunningScene(), onPress).OnDrag(func(d gesture.Drag) { tb.notePhase("scroll", d.Phase) })
	tb.Drag(middle, middle.Add(geom.V(0, 100)), 1)
	tb.want("drag began", "drag canceled", "scroll began", "scroll ended")
	tb.Drag(middle, middle.Add(geom.V(100, 0)), 1)
	tb.want("drag began", "drag ended")
}

func TestADragOnPressKeepsToItsFinger(t *testing.T) {
	tb := newTable(t, gesture.Options{})
	tb.recognizer.Cancel() // it looks for pinches
	gesture.New(tb.card, onPress).OnDrag(func(d gesture.Drag) { tb.note(d.Phase, d.Position) })
	tb.Touch(1, middle)
	tb.Touch(2, geom.V(100, 100))
	tb.MoveTouch(2, geom.V(200, 100))
	tb.Lift(1, middle)
	tb.MoveTouch(2, geom.V(300, 100))
	tb.Lift(2, geom.V(300, 100))
	tb.want("0 {400 240}", "2 {400 240}")
}

func TestInterruptionsCancelADragThatHasNotMoved(t *testing.T) {
	for name, interrupt := range interruptions {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, onPress)
			tb.Touch(1, middle)
			interrupt(tb)
			tb.Advance(1)
			tb.Lift(1, middle)
			tb.want("drag began", "drag canceled")
		})
	}
}

func TestNothingFollowsADragWhoseCallbackEndsItAll(t *testing.T) {
	for _, name := range []string{"closing", "scene"} {
		for phase, end := range map[gesture.Phase]string{gesture.Begin: "drag canceled", gesture.End: "drag ended"} {
			for _, by := range []geom.Vec{{}, {X: 100}} { // a tap and a swipe
				tb := newTable(t, onPress)
				tb.recognizer.OnDrag(func(d gesture.Drag) {
					if d.Phase == phase {
						interruptions[name](tb)
					}
				})
				tb.Drag(middle, middle.Add(by), 0.1)
				tb.want("drag began", end)
			}
		}
	}
}
