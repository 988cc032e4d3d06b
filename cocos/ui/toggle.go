package ui

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// Toggle is a menu item that shows one of some options. A click goes on to the next, and
// left and right go either way.
type Toggle struct {
	Widget
	options  []string
	selected int
	caption  *caption
	onChange func(int)
}

// NewToggle returns a toggle that shows its first option. It panics if there is none.
func NewToggle(options []string, onChange func(index int)) *Toggle {
	checkIndex("ui: NewToggle", 0, len(options))
	t := &Toggle{options: slices.Clone(options), onChange: onChange}
	t.Init(Behavior{Measure: t.measureOptions, Paint: t.paintOption, Focusable: always, Activate: func() { t.turn(1) }, Step: t.stepOption})
	t.caption = t.addCaption("")
	t.OnPress(func(e *node.PointerEvent) {
		t.SetPressed(e.Inside && goesOn(e))
		switch {
		case e.Phase != input.Up || !e.Inside:
		case t.mirrored(geom.R(e.Local.X, 0, 0, 0)).X < t.look.Height*0.75:
			t.turn(-1)
		default:
			t.turn(1)
		}
	})
	t.Refit()
	return t
}

func checkIndex(call string, index, count int) {
	if index < 0 || index >= count {
		panic(fmt.Sprintf("%s: there is no item %d among %d; count from 0, and give at least one", call, index, count))
	}
}

// Selected returns the index of the option shown.
func (t *Toggle) Selected() int { return t.selected }

// SetSelected shows the option with an index.
func (t *Toggle) SetSelected(index int) {
	checkIndex("ui: Toggle.SetSelected", index, len(t.options))
	t.selected = index
	t.Repaint()
}

// Options returns the options as they were given, before translation.
func (t *Toggle) Options() []string { return slices.Clone(t.options) }

// SetOptions changes the options, as [RadioGroup.SetOptions] does.
func (t *Toggle) SetOptions(options []string) {
	checkIndex("ui: Toggle.SetOptions", 0, len(options))
	t.options, t.selected = slices.Clone(options), min(t.selected, len(options)-1)
	t.Refit()
}

func (t *Toggle) turn(by int) {
	t.SetSelected((t.selected + by + len(t.options)) % len(t.options))
	call(t.onChange, t.selected)
}

func (t *Toggle) stepOption(toward geom.Vec) bool {
	if toward.X != 0 {
		t.turn(int(t.look.forward(toward).X))
	}
	return toward.X != 0
}

func (t *Toggle) measureOptions() geom.Size {
	padding := t.look.paddingOf(PartToggle, Normal, sideInsets(0.85*t.look.Height, 0))
	size := padded(t.caption.widest(t.options, PartToggle), padding)
	return geom.Size{W: size.W, H: t.look.Height}
}

func (t *Toggle) paintOption() {
	area, unit, state := t.size.Rect(), t.look.Height/8, t.State()
	t.plate(PartToggle, t.SurfaceShade())
	ink := t.look.textOn(PartToggle, state, t.look.Text).Color
	t.drawing.arrow(PartArrowLeft, state, geom.V(2.5*unit, area.H/2), leftward, unit, ink)
	t.drawing.arrow(PartArrowRight, state, geom.V(area.W-2.5*unit, area.H/2), rightward, unit, ink)
	area = inset(area, t.look.paddingOf(PartToggle, state, sideInsets(4*unit, 0)))
	t.caption.source = t.options[t.selected]
	t.caption.style(PartToggle, state, t.look.Text)
	t.caption.putAt(area.Center(), area.W+0.01)
}
