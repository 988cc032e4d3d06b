package gesture_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/node"
)

func TestADragKeepsItsCameraInAnotherViewport(t *testing.T) {
	for _, way := range []struct {
		from, to geom.Vec
		shift    float64
	}{
		{geom.V(380, 240), geom.V(440, 240), 60},
		{geom.V(440, 240), geom.V(380, 240), -30},
	} {
		tb := newTable(t, gesture.Options{})
		scene := tb.Director().RunningScene()
		scene.Camera().SetViewport(geom.R(0, 0, 0.5, 1))
		scene.AddCamera(geom.R(0.5, 0, 0.5, 1)).SetZoom(2)
		tb.card.SetPosition(geom.V(-2000, -2000))
		tb.card.SetContentSize(geom.Size{W: 4000, H: 4000})
		var shift geom.Vec
		var inside bool
		tb.recognizer.OnDrag(func(d gesture.Drag) { shift = shift.Add(d.Shift) })
		tb.card.OnPointer(func(e *node.PointerEvent) { inside = e.Inside })

		tb.Press(way.from)
		tb.MoveMouse(way.to)
		if shift.Dist(geom.V(way.shift, 0)) > 1e-6 || inside {
			t.Errorf("from %v to %v: shift = %v and inside = %v, want %v and false", way.from, way.to, shift, inside, way.shift)
		}
		tb.MoveMouse(way.from)
		if shift.Len() > 1e-6 || !inside {
			t.Errorf("back at %v: shift = %v and inside = %v, want none and true", way.from, shift, inside)
		}
	}
}
