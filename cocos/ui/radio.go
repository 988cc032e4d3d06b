package ui

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// RadioGroup is a set of options of which one is chosen.
type RadioGroup struct {
	Box
	radios   []*Checkbox
	selected int
	onChange func(int)
}

// NewRadioGroup returns a column of options with the first chosen. It panics if there is
// none. [Box.SetColumns] puts them side by side.
func NewRadioGroup(options []string, onChange func(index int)) *RadioGroup {
	checkIndex("ui: NewRadioGroup", 0, len(options))
	g := new(RadioGroup)
	g.initBox(1, Layout{Gap: geom.V(20, 0), Align: Start})
	g.scalesLayout = true
	g.onChange = onChange
	g.SetOptions(options)
	return g
}

// Options returns the options as they were given, before translation.
func (g *RadioGroup) Options() (options []string) {
	for _, radio := range g.radios {
		options = append(options, radio.Text())
	}
	return options
}

// SetOptions changes the options, and panics if there is none. The chosen index stays if there
// still is one, and else becomes the last.
func (g *RadioGroup) SetOptions(options []string) {
	checkIndex("ui: RadioGroup.SetOptions", 0, len(options))
	kept := min(len(options), len(g.radios))
	for i, radio := range g.radios {
		if i < kept {
			radio.SetText(options[i])
		} else {
			radio.RemoveFromParent()
		}
	}
	g.radios = slices.Delete(g.radios, kept, len(g.radios))
	for _, option := range options[kept:] {
		g.addRadio(option)
	}
	g.selected = min(g.selected, len(options)-1)
	g.SetSelected(g.selected)
	g.follow()
}

// SetFunc gives each option a caption with arguments, as [Text.SetFunc] does a text, until the next
// [RadioGroup.SetOptions]. To ask again for one of them, refit its [RadioGroup.Option]. It returns g.
func (g *RadioGroup) SetFunc(format func(index int) string) *RadioGroup {
	must.Have("ui: RadioGroup.SetFunc", format != nil, "function")
	for i, radio := range g.radios {
		radio.SetFunc(func() string { return format(i) })
	}
	return g
}

func (g *RadioGroup) addRadio(option string) {
	index, radio := len(g.radios), &Checkbox{round: true}
	radio.initBox(option, func() {
		if index != g.selected {
			g.SetSelected(index)
			call(g.onChange, index)
		}
	})
	radio.SetInternal(true)
	g.radios = append(g.radios, radio)
	g.AddChild(radio)
}

// Selected returns the index of the chosen option.
func (g *RadioGroup) Selected() int { return g.selected }

// SetSelected chooses the option with an index.
func (g *RadioGroup) SetSelected(index int) {
	checkIndex("ui: RadioGroup.SetSelected", index, len(g.radios))
	g.radios[g.selected].SetChecked(false)
	g.selected = index
	g.radios[index].SetChecked(true)
}

// Option returns the widget of an option, to disable it or find where it is.
func (g *RadioGroup) Option(index int) *Widget {
	checkIndex("ui: RadioGroup.Option", index, len(g.radios))
	return &g.radios[index].Widget
}
