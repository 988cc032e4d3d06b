package ui

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// Toggle is a menu item that shows one of some options. A click goes on to the next, and
// left and right go either way.
type Toggle struct {
	Widget
	options  []string
	selected int
	caption  *label.Label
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
		case e.Local.X < t.look.Height*0.75:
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

func (t *Toggle) turn(by int) {
	t.SetSelected((t.selected + by + len(t.options)) % len(t.options))
	call(t.onChange, t.selected)
}

func (t *Toggle) stepOption(toward geom.Vec) bool {
	if toward.X != 0 {
		t.turn(int(toward.X))
	}
	return toward.X != 0
}

// measureOptions makes room for the widest, so that a menu does not shift.
func (t *Toggle) measureOptions() geom.Size {
	t.caption.SetStyle(t.look.text(t.look.Text))
	widest := 0.0
	for _, option := range t.options {
		t.caption.SetText(option)
		widest = max(widest, t.caption.ContentSize().W)
	}
	return geom.Size{W: widest + 1.7*t.look.Height, H: t.look.Height}
}

func (t *Toggle) paintOption() {
	area, unit := t.size.Rect(), t.look.Height/8
	t.fill(area, t.look.Radius, t.look.surface[t.State()])
	for _, side := range [...]float64{-1, 1} {
		tip := area.Center().Add(geom.V(side*(area.W/2-2.5*unit), 0))
		arrow := [...]geom.Vec{tip.Add(geom.V(-side*unit, unit)), tip, tip.Add(geom.V(-side*unit, -unit))}
		t.drawing.Polyline(arrow[:], shape.Style{Stroke: t.look.Text, Width: 2, Round: true})
	}
	t.caption.SetText(t.options[t.selected])
	t.caption.SetPosition(area.Center())
	fit(t.caption, area.W-8*unit)
}
