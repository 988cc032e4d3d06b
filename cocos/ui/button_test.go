package ui_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestButtonGoesThroughItsStates(t *testing.T) {
	b := at(400, 240, newCounter())
	var states []ui.State
	b.OnStateChange(func(s ui.State) { states = append(states, s) })
	g, away := show(t, b), geom.V(10, 10)
	g.MoveMouse(center(b))
	g.Press(center(b))
	g.MoveMouse(away)
	g.Release(away)
	want(t, "clicks after letting go outside", b.clicks, 0)
	b.Focus()
	g.TapKey(input.KeySpace)
	b.SetEnabled(false)
	g.Tap(center(b))
	g.TapKey(input.KeyEnter)
	want(t, "clicks", b.clicks, 1)
	if wanted := []ui.State{ui.Hovered, ui.Pressed, ui.Hovered, ui.Normal, ui.Focused, ui.Pressed, ui.Focused, ui.Disabled}; !slices.Equal(states, wanted) {
		t.Errorf("states = %v, want %v", states, wanted)
	}
}

func TestHeldButtonThatGoesAwayDoesNotClick(t *testing.T) {
	for name, away := range map[string]func(b *counter, scene *node.Scene, gone bool){
		"hidden":   func(b *counter, _ *node.Scene, gone bool) { b.SetVisible(!gone) },
		"disabled": func(b *counter, _ *node.Scene, gone bool) { b.SetEnabled(!gone) },
		"removed": func(b *counter, scene *node.Scene, gone bool) {
			b.RemoveFromParent()
			if !gone {
				scene.AddChild(b)
			}
		},
	} {
		for _, backFirst := range []bool{false, true} {
			b := at(400, 240, newCounter())
			g := show(t, b)
			scene, p := b.Scene(), center(b)
			g.Touch(1, p)
			away(b, scene, true)
			if backFirst {
				away(b, scene, false)
			}
			g.Lift(1, p)
			away(b, scene, false)
			want(t, name+": clicks", b.clicks, 0)
			want(t, name+": state", b.State(), ui.Normal)
			g.Tap(p)
			want(t, name+": clicks after a new tap", b.clicks, 1)
		}
	}
}

func TestOnlyTheFirstFingerAndTheLeftButtonClick(t *testing.T) {
	b := at(400, 240, newCounter())
	g, p := show(t, b), geom.V(400, 240)
	g.Touch(1, p)
	g.Touch(2, p)
	g.Lift(2, p)
	g.Lift(1, p)
	for _, phase := range []input.Phase{input.Down, input.Up} {
		g.Send(input.Event{Pointer: input.Pointer{Phase: phase, Button: input.MouseRight, Position: p}})
	}
	want(t, "clicks", b.clicks, 1)
}

func TestImageButtonShowsItsPressedPicture(t *testing.T) {
	frame := func() *texture.Frame { return texture.FromImage(image.NewRGBA(image.Rect(0, 0, 30, 20))).Frame() }
	normal, pressed := frame(), frame()
	b := at(400, 240, ui.NewImageButton(normal, pressed, nil))
	g := show(t, b)
	picture := slices.Collect(node.All[*sprite.Sprite](b))[0]
	want(t, "bounds", bounds(b), geom.R(385, 230, 30, 20))
	g.Press(center(b))
	want(t, "picture", picture.Frame(), pressed)
	g.Release(center(b))
	want(t, "picture", picture.Frame(), normal)
}

func TestSettersCallNobodyBackAndThePlayerDoes(t *testing.T) {
	var heard []any
	hear := func(value any) { heard = append(heard, value) }
	box := ui.NewCheckbox("On", func(v bool) { hear(v) })
	radios := ui.NewRadioGroup([]string{"a", "b", "c"}, func(v int) { hear(v) })
	toggle := ui.NewToggle([]string{"x", "y", "z"}, func(v int) { hear(v) })
	slider := ui.NewSlider(ui.Range{Min: 1, Max: 10, Step: 2}, func(v float64) { hear(v) })
	g := show(t, at(400, 240, ui.NewColumn(ui.Layout{}, box, radios, toggle, slider)))
	box.SetChecked(true)
	radios.SetSelected(1)
	toggle.SetSelected(2)
	slider.SetValue(3.9)
	want(t, "value", slider.Value(), 3)

	for _, n := range []node.Noder{box, radios.Option(1), radios.Option(2), toggle} {
		g.Tap(center(n))
	}
	g.Tap(bounds(slider).At(0.99, 0.5))
	slider.Focus()
	g.TapPad(0, input.PadLeftStickRight)
	g.TapPad(0, input.PadLeft)
	if wanted := []any{false, 2, 0, 10.0, 9.0}; !slices.Equal(heard, wanted) {
		t.Errorf("heard %v, want %v", heard, wanted)
	}
}

func TestStickAndButtonFeedControlsAtOnce(t *testing.T) {
	stick, fire := at(100, 100, ui.NewStick("move")), at(700, 100, ui.NewControlButton("fire", "A"))
	g := show(t, stick, fire)
	move, fired := g.Director().Input().Control("move"), g.Director().Input().Control("fire")
	g.Touch(1, geom.V(102, 100))
	want(t, "push in the dead zone", move.Vector(), geom.Vec{})
	g.MoveTouch(1, geom.V(100, 400))
	g.Touch(2, center(fire))
	want(t, "push", move.Vector(), geom.V(0, 1))
	want(t, "just pressed", fired.JustPressed(), true)
	stick.RemoveFromParent()
	fire.SetEnabled(false)
	want(t, "anything held", move.Pressed() || fired.Pressed(), false)
}

func TestMistakesPanicAtTheCall(t *testing.T) {
	testenv.Panics(t, func() { ui.NewToggle(nil, nil) }, "NewToggle", "at least one")
	testenv.Panics(t, func() { ui.NewRadioGroup([]string{"a"}, nil).SetSelected(1) }, "SetSelected", "no item 1")
	testenv.Panics(t, func() { ui.NewSlider(ui.Range{Min: 2, Max: 1}, nil) }, "NewSlider", "Max above Min")
	testenv.Panics(t, func() { ui.NewGrid(0, ui.Layout{}) }, "NewGrid", "one or more")
}

func TestSliderStepsAreExactAndSkipNone(t *testing.T) {
	for span, wanted := range map[ui.Range]string{
		{Max: 0.4, Step: 0.1}:            "[0.1 0.2 0.3 0.4 0.3 0.2 0.1 0]",
		{Max: 10, Step: 3}:               "[3 6 9 10 9 6 3 0]",
		{Min: -0.3, Max: 0.1, Step: 0.1}: "[-0.2 -0.1 0 0.1 0 -0.1 -0.2 -0.3]",
		{}:                               "[0.05 0.1 0.15 0.2 0.15 0.1 0.05 0]",
	} {
		var values []float64
		slider := ui.NewSlider(span, func(value float64) { values = append(values, value) })
		g := show(t, slider)
		slider.Focus()
		for _, key := range []input.Key{input.KeyArrowRight, input.KeyArrowLeft} {
			for range 4 {
				g.TapKey(key)
			}
		}
		want(t, fmt.Sprint("values of ", span), fmt.Sprint(values), wanted)
	}
}
