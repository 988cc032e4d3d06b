package input_test

import (
	"image"
	"maps"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestAPressGoesFromTheTopDownUntilSwallowed(t *testing.T) {
	r := newRig(t)
	r.scene.OnPointer(r.pointerLogger("scene"))
	r.button("bottom", r.scene, square)
	top := r.button("top", r.scene, square)
	r.Click(onIt)
	r.want("top down", "top up")
	top.OnPointer((*node.PointerEvent).Pass)
	r.Tap(onIt)
	r.want("top down", "bottom down", "top up", "bottom up")
	r.Click(offIt)
	r.want("scene down", "scene up")
}

func TestAClickShorterThanATickIsNotLost(t *testing.T) {
	r := newRig(t)
	r.button("b", r.scene, square)
	r.Send(mouse(input.Down, input.MouseRight, onIt), mouse(input.Up, input.MouseRight, onIt))
	r.want("b down", "b up")
	r.check(r.in.MouseJustPressed(input.MouseRight) && r.in.MouseJustReleased(input.MouseRight), "both edges show")
	r.check(!r.in.MousePressed(input.MouseRight) && r.in.MousePosition() == onIt, "the button is up where it was")
}

func TestHitsGoThroughTransformsAndADragIsCaptured(t *testing.T) {
	r := newRig(t)
	parent := box(r.scene, geom.R(400, 240, 0, 0))
	parent.SetRotation(90)
	parent.SetScale(2)
	box(parent, geom.R(0, 0, 50, 10)).OnPointer(func(e *node.PointerEvent) {
		r.note("%.0f %v from %v", e.Local, e.Inside, e.Start)
	})
	r.Click(geom.V(450, 250))
	r.Press(geom.V(410, 160))
	r.Release(geom.V(500, 160))
	r.want("{40 5} true from {410 160}", "{40 50} false from {410 160}")
}

func TestAHitAreaReplacesTheContentSize(t *testing.T) {
	r := newRig(t)
	b := r.button("b", r.scene, square)
	b.SetHitArea(func(local geom.Vec) bool { return local.Len() < 30 })
	r.Click(onIt)
	r.want()
	r.Click(geom.V(90, 90))
	b.SetHitArea(nil)
	r.Click(onIt)
	r.want("b down", "b up", "b down", "b up")
}

func TestEachFingerHasItsOwnNode(t *testing.T) {
	r := newRig(t)
	r.button("a", r.scene, square)
	r.button("b", r.scene, geom.R(450, 350, 100, 100))
	r.Touch(1, onIt)
	r.Touch(2, offIt)
	r.MoveTouch(2, onIt)
	r.check(maps.Equal(maps.Collect(r.in.Touches()), map[int]geom.Vec{1: onIt, 2: onIt}), "both fingers can be polled")
	r.Lift(1, onIt)
	r.Lift(2, onIt)
	r.want("a down", "b down", "b move", "a up", "b up")
}

func TestAHeldNodeThatGoesAwayGetsOneCancelAndNoClick(t *testing.T) {
	for name, set := range map[string]func(r *rig, n *node.Node, there bool){
		"hidden":    func(_ *rig, n *node.Node, there bool) { n.SetVisible(there) },
		"parked":    func(_ *rig, n *node.Node, there bool) { n.SetParked(!there) },
		"input off": func(_ *rig, n *node.Node, there bool) { n.SetInputEnabled(there) },
		"removed": func(r *rig, n *node.Node, there bool) {
			if there {
				r.scene.AddChild(n)
			} else {
				n.RemoveFromParent()
			}
		},
	} {
		for _, who := range []string{"itself", "its parent"} {
			t.Run(name+"/"+who, func(t *testing.T) {
				r := newRig(t)
				target := box(r.scene, geom.Rect{})
				b := r.button("b", target, square)
				r.logButtons("b", b)
				if who == "itself" {
					target = b
				}
				r.Touch(1, onIt)
				r.PressKey(input.KeyEnter)
				set(r, target, false)
				r.want("b down", "b Enter down", "b cancel", "b Enter cancel")
				r.Click(onIt)
				set(r, target, true)
				r.Lift(1, onIt)
				r.ReleaseKey(input.KeyEnter)
				r.want()
				r.Tap(onIt)
				r.want("b down", "b up")
			})
		}
	}
}

func TestANodeThatHidesOnDownIsNotLeftPressed(t *testing.T) {
	r := newRig(t)
	b := box(r.scene, square)
	b.OnPointer(func(*node.PointerEvent) { b.SetVisible(false) })
	b.OnPointer(r.pointerLogger("b"))
	r.Click(onIt)
	r.want("b cancel")
}

func TestAContainerWatchesAPressAndTakesItOver(t *testing.T) {
	r := newRig(t)
	page := box(r.scene, geom.R(0, 0, 800, 480))
	page.WatchPointer(r.pointerLogger("page"))
	list := box(page, geom.R(0, 0, 300, 480))
	list.WatchPointer(func(e *node.PointerEvent) {
		r.pointerLogger("list")(e)
		if e.Position.Dist(e.Start) > 10 {
			e.TakeOver()
		}
	})
	r.button("b", list, square)

	r.Click(onIt)
	r.want("b down", "list down", "page down", "b up", "list up", "page up")
	r.Drag(onIt, geom.V(150, 250), 0)
	r.want("b down", "list down", "page down", "b move", "list move", "b cancel", "page cancel", "list up")
	r.Click(geom.V(10, 10))
	r.want("list down", "page down", "list up", "page up")
}

func TestAChildCanKeepAPressFromItsContainer(t *testing.T) {
	r := newRig(t)
	r.scene.WatchPointer(r.pointerLogger("scene"))
	r.button("slider", r.scene, square).OnPointer((*node.PointerEvent).TakeOver)
	r.Drag(onIt, offIt, 0)
	r.want("slider down", "slider move", "slider up")
}

func TestHoverFollowsTheMouseAndTheNodes(t *testing.T) {
	r := newRig(t)
	hovering := func(name string, parent node.Noder, area geom.Rect) *node.Node {
		n := box(parent, area)
		n.OnHover(func(e node.HoverEvent) { r.note("%s %v", name, e.Over) })
		return n
	}
	panel := hovering("panel", r.scene, geom.R(0, 0, 300, 300))
	b := hovering("b", panel, square)
	r.Tick()
	r.want()
	r.MoveMouse(onIt)
	r.want("panel true", "b true")
	b.SetPosition(geom.V(0, 0))
	r.Tick()
	r.want("b false")

	dialog := box(r.scene, square)
	dialog.OnPointer(func(*node.PointerEvent) {})
	r.Tick()
	dialog.RemoveFromParent()
	r.Tick()
	r.want("panel false", "panel true")

	r.Tap(onIt)
	r.MoveMouse(onIt)
	r.want("panel false", "panel true")
	r.Director().PushScene(node.NewScene())
	r.Tick()
	r.want("panel false")
}

func TestTheWheelReachesAListUnderItsButtonsButNotUnderADialog(t *testing.T) {
	r := newRig(t)
	r.scene.OnWheel(func(*node.WheelEvent) { r.note("scene") })
	list := box(r.scene, geom.R(50, 50, 300, 300))
	list.OnWheel(func(e *node.WheelEvent) {
		r.note("list %v at %v", e.Delta.Y, e.Local)
		if e.Delta.Y > 0 {
			e.Pass()
		}
	})
	r.button("b", list, square)
	r.Scroll(onIt, geom.V(0, -1))
	r.check(r.in.Wheel() == geom.V(0, -1), "the wheel can be polled")
	r.Scroll(onIt, geom.V(0, 2))
	r.want("list -1 at {100 100}", "list 2 at {100 100}", "scene")
	r.button("dialog", r.scene, square)
	r.Scroll(onIt, geom.V(0, -1))
	r.want("scene")
	r.Tick()
	r.check(r.in.Wheel() == geom.Vec{}, "a turn lasts one tick")
}

func TestAPressOutsideTheRegionIsAnotherDirectors(t *testing.T) {
	r := newRigOf(t, cocos.App{Policy: cocos.ExactFit})
	r.Director().SetRegion(image.Rect(0, 0, 400, 480))
	r.scene.OnPointer(r.pointerLogger("scene"))
	r.logControl(r.scene, r.in.Control("fire").Bind(input.FromMouse(input.MouseLeft)))
	r.Drag(geom.V(900, 100), onIt, 0)
	r.want()
	r.Drag(onIt, geom.V(900, 100), 0)
	r.want("scene down", "fire pressed", "scene move", "scene up", "fire released")
}
