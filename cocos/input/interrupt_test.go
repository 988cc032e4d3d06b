package input_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
)

func (r *rig) keyLogger(name string) func(message.Message[input.KeyEvent]) {
	return func(m message.Message[input.KeyEvent]) {
		r.note("%s %s", name, verb(m.Payload.Pressed, m.Payload.Repeat, m.Payload.Canceled))
	}
}

func TestAKeyLetGoOutsideTheGameIsReleasedOnce(t *testing.T) {
	for name, away := range map[string]func(*rig, bool){
		"focus": func(r *rig, away bool) {
			if away {
				r.LoseFocus()
			}
		},
		"background": func(r *rig, away bool) { r.Director().SetInBackground(away) },
		"stop": func(r *rig, away bool) {
			r.Director().StartAnimation()
			if away {
				r.Director().StopAnimation()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			move := r.move()
			r.button("b", r.scene, square)
			r.Press(onIt)
			r.logButtons("node", r.scene)
			r.scene.Listen(input.Keys.InFrame(message.FrameOptions{}, r.keyLogger("frame")))
			r.logControl(r.scene, move)
			r.PressKey(input.KeyArrowRight)
			r.want("b down", "frame down", "node ArrowRight down", "move pressed")

			away(r, true)
			r.Advance(1)
			away(r, false)
			r.Advance(1)
			r.want("b cancel", "frame cancel", "node ArrowRight cancel", "move released")
			r.check(!r.in.KeyPressed(input.KeyArrowRight) && !r.in.MousePressed(input.MouseLeft), "they read as up")
			r.wantVector(move, 0, 0)

			r.ReleaseKey(input.KeyArrowRight) // as some systems do on coming back
			r.Release(onIt)
			r.want()
		})
	}
}

func TestWhatIsPressedWhileStoppedNeverArrives(t *testing.T) {
	r := newRig(t)
	r.button("b", r.scene, square)
	r.logButtons("s", r.scene)
	r.logControl(r.scene, r.in.Control("jump").Bind(input.FromKey(input.KeySpace), input.FromDevice("", 0)))
	r.Director().StopAnimation()
	r.Click(onIt)
	r.PressKey(input.KeySpace)
	r.PressDevice("wand", 0)
	r.Director().StartAnimation()
	r.Advance(1)
	r.ReleaseKey(input.KeySpace)
	r.ReleaseDevice("wand", 0)
	r.want()
	r.PressDevice("wand", 0)
	r.want("jump pressed")
}

func TestStoppingFromACallbackCancelsAfterThePress(t *testing.T) {
	r := newRig(t)
	r.scene.OnKey(func(*node.KeyEvent) { r.Director().StopAnimation() })
	r.logButtons("s", r.scene)
	r.Send(key(input.KeyP, true), key(input.KeyQ, true))
	r.want("s P down", "s P cancel")

	r.logControl(r.scene, r.in.Control("grab").Bind(input.FromDevice("", 0)))
	r.PressDevice("wand", 0)
	r.Director().StartAnimation()
	r.Tick()
	r.want()
}

func TestNoSceneGetsInputDuringAChange(t *testing.T) {
	r := newRig(t)
	next := node.NewScene()
	for name, scene := range map[string]*node.Scene{"old": r.scene, "new": next} {
		scene.OnPointer(r.pointerLogger(name))
		r.logButtons(name, scene)
		scene.Listen(input.Keys.InFrame(message.FrameOptions{}, r.keyLogger(name+" frame")))
		r.logControl(scene, r.in.Control("jump").Bind(input.FromKey(input.KeySpace)))
	}
	r.button("b", r.scene, square).OnPointer(func(e *node.PointerEvent) {
		e.Pass()
		if e.Phase == input.Up {
			r.Director().WithTransition(transition.CrossFade(1)).ReplaceScene(next)
		}
	})
	r.PressKey(input.KeyA)
	down, up := mouse(input.Down, input.MouseLeft, onIt), mouse(input.Up, input.MouseLeft, onIt)
	r.Send(down, up, down, up)
	r.want("old frame down", "old A down", "b down", "old down", "b up", "old cancel", "old frame cancel", "old A cancel")

	heard := 0
	input.Keys.Listen(r.Director().Bus(), message.Normal, func(m message.Message[input.KeyEvent]) {
		if m.Payload.Key == input.KeySpace {
			heard++
		}
	})
	r.TapKey(input.KeySpace)
	r.PressKey(input.KeySpace)
	r.Press(offIt)
	r.Advance(2)
	r.ReleaseKey(input.KeySpace)
	r.ReleaseKey(input.KeyA)
	r.Release(offIt)
	r.want()
	r.check(heard == 4, "bus listeners hear it all")
	r.PressKey(input.KeySpace)
	r.want("new frame down", "new Space down", "jump pressed")
}

func TestThePressThatClosesAnOverlayNeverReachesTheSceneBeneath(t *testing.T) {
	trigger := func(r *rig, values ...float64) {
		for _, v := range values {
			r.MoveAnalog(0, input.RightTrigger, geom.V(v, 0))
		}
	}
	presses := map[string][2]func(*rig){
		"mouse":   {func(r *rig) { r.Press(onIt) }, func(r *rig) { r.MoveMouse(offIt); r.Release(offIt) }},
		"key":     {func(r *rig) { r.PressKey(input.KeyP) }, func(r *rig) { r.ReleaseKey(input.KeyP) }},
		"pad":     {func(r *rig) { r.PressPad(0, input.PadStart) }, func(r *rig) { r.ReleasePad(0, input.PadStart) }},
		"trigger": {func(r *rig) { trigger(r, 0.3, 1) }, func(r *rig) { trigger(r, 0.3, 0.1, 0) }},
		"short":   {func(r *rig) { r.Send(key(input.KeyP, true), key(input.KeyP, false)) }, func(*rig) {}},
	}
	closers := map[string]func(*cocos.Director, *node.Scene, *input.Control){
		"event": func(d *cocos.Director, overlay *node.Scene, _ *input.Control) {
			popIf := func(pressed bool) {
				if pressed {
					d.PopScene()
				}
			}
			overlay.OnPointer(func(e *node.PointerEvent) { popIf(e.Phase == input.Down) })
			overlay.OnKey(func(e *node.KeyEvent) { popIf(e.Pressed) })
			overlay.OnPad(func(e *node.PadEvent) { popIf(e.Pressed) })
		},
		"control": func(d *cocos.Director, overlay *node.Scene, pause *input.Control) {
			for range 2 { // the second must not pop again
				overlay.ScheduleUpdate(0, func(float64) {
					if pause.JustPressed() {
						d.PopScene()
					}
				})
			}
		},
	}
	for what, press := range presses {
		for how, closer := range closers {
			t.Run(what+"/"+how, func(t *testing.T) {
				r := newRig(t)
				pause := r.in.Control("pause").Bind(input.FromMouse(input.MouseLeft), input.FromKey(input.KeyP),
					input.FromPad(input.PadStart), input.FromPad(input.PadRightTrigger))
				r.scene.OnPointer(r.pointerLogger("s"))
				r.scene.OnText(func(*node.TextEvent) { r.note("text") })
				r.scene.Listen(input.Keys.InFrame(message.FrameOptions{}, r.keyLogger("frame")))
				r.logButtons("s", r.scene)
				r.logControl(r.scene, pause)
				r.scene.ScheduleUpdate(0, func(float64) {
					r.check(!pause.Pressed() && !r.in.KeyPressed(input.KeyP) && !r.in.KeyJustReleased(input.KeyP), "nothing reads as held")
				})
				overlay := node.NewScene()
				closer(r.Director(), overlay, pause)
				r.Director().PushOverlay(overlay)
				r.Tick()

				press[0](r)
				r.Advance(1)
				if what == "key" {
					r.Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: 'p', Repeat: true}})
				}
				press[1](r)
				r.Tick()
				r.check(r.Director().RunningScene() == r.scene, "the overlay is closed, and no more")
				r.want()
			})
		}
	}
}

func TestAHeldDirectionCarriesOnIntoTheNextScene(t *testing.T) {
	r := newRig(t)
	move, next := r.move(), node.NewScene()
	r.logControl(next, move)
	r.PressKey(input.KeyArrowRight)
	r.Director().WithTransition(transition.CrossFade(0.5)).ReplaceScene(next)
	r.Advance(0.25)
	r.wantVector(move, 0, 0)
	r.Advance(0.5)
	r.wantVector(move, 1, 0)
	r.ReleaseKey(input.KeyArrowRight)
	r.wantVector(move, 0, 0)
	r.want()
}

func TestFrameListenersComeBeforeNodesAndBusListenersGetACopy(t *testing.T) {
	r := newRig(t)
	r.logButtons("node", r.scene)
	input.Keys.Listen(r.Director().Bus(), message.Normal, r.keyLogger("bus"))
	r.PressKey(input.KeyA)
	r.want("node A down", "bus down")
	r.scene.Listen(input.Keys.InFrame(message.FrameOptions{}, func(m message.Message[input.KeyEvent]) { m.Consume() }))
	r.ReleaseKey(input.KeyA)
	r.want("node A cancel", "bus up")
	r.TapKey(input.KeyA)
	r.want("bus down", "bus up")
}

func TestANodesFrameListenerSleepsAndWakesWithIt(t *testing.T) {
	r := newRig(t)
	n := node.New()
	handle := n.Listen(input.Texts.InFrame(message.FrameOptions{}, func(m message.Message[input.Text]) { r.note("%c", m.Payload.Rune) }))
	for i, step := range []func(){
		func() {},
		func() { r.scene.AddChild(n) },
		func() { n.SetParked(true) },
		func() { n.SetParked(false) },
		n.RemoveFromParent,
		func() { r.scene.AddChild(n) },
		handle.Cancel,
		func() { n.SetParked(true); n.SetParked(false) },
	} {
		step()
		r.Type(string(rune('0' + i)))
	}
	r.want("1", "3", "5")
}
