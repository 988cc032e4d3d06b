package ui

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// Dropdown shows one of some options, and opens a list of them all when it is clicked.
type Dropdown struct {
	Widget
	options  []string
	selected int
	caption  *caption
	onChange func(int)
	popup    *Dialog // while it is open
}

// NewDropdown returns a drop-down that shows its first option. It panics if there is none.
func NewDropdown(options []string, onChange func(index int)) *Dropdown {
	checkIndex("ui: NewDropdown", 0, len(options))
	d := &Dropdown{options: slices.Clone(options), onChange: onChange}
	d.Init(Behavior{Measure: d.measureOptions, Paint: d.paintOption, Focusable: always, Activate: d.open})
	d.caption = d.addCaption("")
	d.ActivateOnClick()
	d.OnExit(d.close)
	d.Refit()
	return d
}

// Selected returns the index of the option shown.
func (d *Dropdown) Selected() int { return d.selected }

// SetSelected shows the option with an index.
func (d *Dropdown) SetSelected(index int) {
	checkIndex("ui: Dropdown.SetSelected", index, len(d.options))
	d.selected = index
	d.Repaint()
}

// Options returns the options as they were given, before translation.
func (d *Dropdown) Options() []string { return slices.Clone(d.options) }

// SetOptions changes the options, as [RadioGroup.SetOptions] does, and closes the list.
func (d *Dropdown) SetOptions(options []string) {
	checkIndex("ui: Dropdown.SetOptions", 0, len(options))
	d.close()
	d.options, d.selected = slices.Clone(options), min(d.selected, len(options)-1)
	d.Refit()
}

// IsOpen reports whether the list is shown.
func (d *Dropdown) IsOpen() bool { return d.popup != nil && d.popup.Parent() != nil }

// padding leaves room for the arrow after the caption.
func (d *Dropdown) padding(state State) geom.Insets {
	return d.look.paddingOf(PartDropdown, state, geom.Insets{Left: d.look.FontSize * 0.6, Right: d.look.Height})
}

func (d *Dropdown) measureOptions() geom.Size {
	return geom.Size{W: padded(d.caption.widest(d.options, PartDropdown), d.padding(Normal)).W, H: d.look.Height}
}

func (d *Dropdown) paintOption() {
	state, unit := d.State(), d.look.Height/8
	padding := d.padding(state)
	d.plate(PartDropdown, d.SurfaceShade())
	tip := d.mirrored(geom.R(d.size.W-padding.Right/2, (d.size.H-unit)/2, 0, 0)).Min()
	d.drawing.arrow(PartArrowDown, state, tip, downward, unit, d.look.textOn(PartDropdown, state, d.look.Text).Color)
	d.caption.source = d.options[d.selected]
	d.caption.style(PartDropdown, state, d.look.Text)
	d.caption.putAtStart(d.mirrored(inset(d.size.Rect(), padding)))
}

func (d *Dropdown) close() {
	if d.IsOpen() {
		d.popup.Close()
	}
	d.popup = nil
}

func (d *Dropdown) open() {
	byPointer := !d.ShowsFocus()
	var choices []node.Noder
	for index, option := range d.options {
		choices = append(choices, d.newChoice(index, option))
	}
	column := newInnerBox(1, Layout{Align: Stretch, Padding: geom.EvenInsets(4)}, choices...)
	view := NewScrollView(geom.Size{}, column)
	view.SetInternal(true)
	panel := newInnerBox(1, Layout{Padding: geom.EvenInsets(2), Panel: true}, view)
	panel.part = PartPopup

	popup := &Dialog{OnCancel: func() {}}
	popup.initModal(panel, nil, func() {
		if popup.Running() && d.Running() {
			d.placeList(panel, view, column)
		}
	})
	second := false // click of a double click
	popup.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			second = d.game.isSecondClick(e.Pointer)
		}
		if e.Phase == input.Up && !second {
			d.close()
		}
	})
	popup.everyTick(func(float64) {
		if !d.Enabled() || !usable(&d.Node, nil) {
			d.close()
		}
	})
	d.popup = popup
	popup.Show(d)
	chosen := widgetOf(choices[d.selected])
	chosen.takeFocus(true, byPointer)
	view.Reveal(chosen)
	view.SetOffset(geom.V(0, view.y.bound()))
}

func (d *Dropdown) newChoice(index int, option string) *Button {
	b := new(Button)
	b.initButton(option, Behavior{
		Measure: func() geom.Size {
			size := b.measureCaption(PartLabelButton, b.look.Text, 0)
			return geom.Size{W: size.W, H: size.H - b.look.Height/5}
		},
		Paint: func() {
			if index == d.selected {
				b.drawing.plate(PartSelection, Normal, b.size.Rect(), b.look.Radius, b.look.highlight)
			}
			b.plate(PartLabelButton, b.hoverShade())
			b.placeCaption(PartLabelButton, b.look.Text)
		},
		Activate: func() {
			d.close()
			if index != d.selected {
				d.SetSelected(index)
				call(d.onChange, index)
			}
		},
	})
	b.SetName(option)
	b.SetInternal(true)
	return b
}

// placeList makes the list as wide as the drop-down, and as long as the larger side has room for.
func (d *Dropdown) placeList(panel *Box, view *ScrollView, column *Box) {
	by, screen, scale := screenBounds(&d.Widget), d.Scene().SafeRect(), max(screenScale(&d.Widget), 0.01)
	_, pad := panel.spacing()
	gap := d.look.scaled(2)
	room := max(by.Y-screen.Y, screen.Max().Y-by.Max().Y)/scale - pad.Top - pad.Bottom - 2*gap
	column.runDeferredRefits()
	width := max(d.size.W-pad.Left-pad.Right, column.natural.W)
	column.stretch(&view.Widget, geom.Size{W: width})
	view.SetContentSize(geom.Size{W: width, H: min(column.natural.H, max(math.Floor(room), d.look.Height))})
	placeBeside(&panel.Node, &d.Widget, false, gap)
}
