package input_test

import (
	"maps"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAKeyCanBePolled(t *testing.T) {
	r := newRig(t)
	r.scene.ScheduleUpdate(0, func(float64) {
		r.note("%v %v %v", r.in.KeyJustPressed(input.KeyA), r.in.KeyPressed(input.KeyA), r.in.KeyJustReleased(input.KeyA))
	})
	r.PressKey(input.KeyA)
	r.Tick()
	r.ReleaseKey(input.KeyA)
	r.Send(key(input.KeyA, true), key(input.KeyA, false))
	r.Tick()
	r.want("true true false", "false true false", "false false true", "true false true", "false false false")
}

func TestKeysCarryTheirModifiers(t *testing.T) {
	r := newRig(t)
	r.scene.OnKey(func(e *node.KeyEvent) {
		if e.Key == input.KeyZ && e.Pressed {
			r.note("%v %v %v", e.Modifiers.Has(input.ModShift|input.ModAlt), e.Modifiers.Shortcut(), r.in.KeyPressed(input.KeyShift))
		}
	})
	r.TapKey(input.KeyShiftRight, input.KeyAltLeft, input.KeyZ)
	r.TapKey(input.KeyControlLeft, input.KeyMetaLeft, input.KeyZ)
	r.want("true false true", "false true false")
}

func TestOnlyTheLastKeyRepeats(t *testing.T) {
	r := newRig(t)
	r.logButtons("s", r.scene)
	r.PressKey(input.KeyA)
	r.PressKey(input.KeyB)
	r.Advance(0.4 - 1.0/60)
	r.want("s A down", "s B down")
	r.Advance(0.1 + 1.0/60)
	r.want("s B repeat", "s B repeat", "s B repeat")
	r.check(!r.in.KeyJustPressed(input.KeyB), "a repeat is no new press")
	r.ReleaseKey(input.KeyB)
	r.Advance(1)
	r.want("s B up")
}

func TestAConsumedPressGoesNoFurther(t *testing.T) {
	r := newRig(t)
	r.logButtons("scene", r.scene)
	r.logControl(r.scene, r.in.Control("jump").Bind(input.FromKey(input.KeySpace), input.FromPad(input.PadSouth)))
	r.scene.OnText(func(e *node.TextEvent) { r.note("scene %c", e.Rune) })
	field := box(r.scene, square)
	r.logButtons("field", field)
	field.OnKey((*node.KeyEvent).Consume)
	field.OnPad((*node.PadEvent).Consume)
	field.OnText(func(e *node.TextEvent) { r.note("field %c", e.Rune); e.Consume() })

	r.TapKey(input.KeySpace)
	r.TapPad(0, input.PadSouth)
	r.Type("é\n世")
	r.want("field Space down", "field Space up", "field pad:South down", "field pad:South up", "field é", "field 世")
	field.SetInputEnabled(false)
	r.TapKey(input.KeySpace)
	r.Type("a")
	r.want("scene Space down", "jump pressed", "scene Space up", "jump released", "scene a")
}

func TestAConsumedReleaseStillReachesAllWhoGotThePress(t *testing.T) {
	r := newRig(t)
	r.logButtons("scene", r.scene)
	box(r.scene, square).OnKey(func(e *node.KeyEvent) {
		if !e.Pressed {
			e.Consume()
		}
	})
	r.TapKey(input.KeyA)
	r.want("scene A down", "scene A up")
}

func TestAStickPressesDirectionsWithoutChatter(t *testing.T) {
	r := newRig(t)
	r.logButtons("s", r.scene)
	for _, x := range []float64{0.3, 0.55, 0.45, 0.55, -1} {
		r.MoveAnalog(0, input.LeftStick, geom.V(x, 0))
	}
	r.want("s pad:LeftStickRight down", "s pad:LeftStickRight up", "s pad:LeftStickLeft down")
	r.check(r.in.PadJustPressed(0, input.PadLeftStickLeft) && r.in.PadJustReleased(0, input.PadLeftStickRight), "edges show")
	r.Advance(0.5)
	r.want("s pad:LeftStickLeft repeat", "s pad:LeftStickLeft repeat")
	r.TapPad(0, input.PadRightStickUp)
	r.want("s pad:RightStickUp down", "s pad:RightStickUp up")
	r.check(r.in.PadAnalog(input.AnyPad, input.LeftStick) == geom.V(-1, 0), "the left stick is still pushed")
	r.check(r.in.PadAnalog(0, input.RightStick) == geom.Vec{}, "the right stick is back")
}

func TestPullingAPadOutCancelsItsButtons(t *testing.T) {
	r := newRig(t)
	r.logButtons("s", r.scene)
	move := r.in.Control("move").BindStick(input.LeftStick)
	r.ConnectPad(1, "second")
	r.ConnectPad(0, "first")
	r.PressPad(0, input.PadStart)
	r.PressPad(1, input.PadEast)
	r.MoveAnalog(1, input.LeftStick, geom.V(0.3, 0))
	r.DisconnectPad(1)
	r.want("s pad:Start down", "s pad:East down", "s pad:East cancel")
	r.check(maps.Equal(maps.Collect(r.in.Pads()), map[int]string{0: "first"}), "one pad is left")
	r.check(r.in.PadPressed(0, input.PadStart) && !r.in.PadPressed(input.AnyPad, input.PadEast), "only its button is down")
	r.check(!move.Pressed() && move.Vector() == geom.Vec{}, "the stick is let go")
}

func TestSendingNonsensePanics(t *testing.T) {
	r := newRig(t)
	testenv.Panics(t, func() {
		r.in.Send(input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Position: geom.V(math.NaN(), 0)}})
	}, "finite")
	testenv.Panics(t, func() { r.PressKey(-1) }, "out of range")
	testenv.Panics(t, func() { r.PressPad(input.AnyPad, input.PadSouth) }, "pads from 0")
	testenv.Panics(t, func() { r.Touch(0, onIt) }, "from 1")
}
