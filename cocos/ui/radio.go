package ui

import "github.com/gocos/gocos/cocos/geom"

// RadioGroup is a set of options of which one is chosen.
type RadioGroup struct {
	Box
	radios   []*Checkbox
	selected int
}

// NewRadioGroup returns a column of options with the first chosen. It panics if there is
// none. [Box.SetColumns] puts them side by side.
func NewRadioGroup(options []string, onChange func(index int)) *RadioGroup {
	checkIndex("ui: NewRadioGroup", 0, len(options))
	g := new(RadioGroup)
	g.initBox(1, Layout{Gap: geom.V(20, 0), Align: Start})
	for i, option := range options {
		radio := &Checkbox{round: true, checked: i == 0}
		radio.initBox(option, func() {
			if i != g.selected {
				g.SetSelected(i)
				call(onChange, i)
			}
		})
		g.radios = append(g.radios, radio)
		radio.SetInternal(true)
		g.AddChild(radio)
	}
	return g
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
