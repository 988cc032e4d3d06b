package viewer

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// showTheme shows the usual widgets, which can be worked, in a theme.
func showTheme(d *cocos.Director, name string) (exhibit, error) {
	theme, err := ui.LoadTheme(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	page := ui.NewGrid(2, ui.Layout{Panel: true})
	page.SetTheme(theme)
	unit := page.Theme().FontSize / 2
	page.SetLayout(ui.Layout{Gap: geom.V(2*unit, unit), Padding: geom.EvenInsets(unit), Align: ui.Stretch, Panel: true})

	options := []string{"One", "Two", "Three"}
	button, disabled, ticked := ui.NewButton("Button", nil), ui.NewButton("Disabled", nil), ui.NewCheckbox("Checkbox", nil)
	slider, bar, radios := ui.NewSlider(ui.Range{}, nil), ui.NewProgressBar(), ui.NewRadioGroup(options[:2], nil)
	button.SetTooltip("A tooltip")
	disabled.SetEnabled(false)
	ticked.SetChecked(true)
	slider.SetValue(0.6)
	bar.SetValue(0.6)
	radios.SetColumns(2)
	tabs := ui.NewTabs([]ui.Tab{{Title: "One", Page: ui.NewText("A page")}, {Title: "Two", Page: ui.NewText("Another")}}, nil)
	slots := ui.NewSlots([]string{"A", "B", ""}, ui.SlotOptions[string]{Show: func(item string) node.Noder { return ui.NewText(item) }})
	for _, w := range []node.Noder{
		button, disabled, ticked, radios, slider, bar, ui.NewToggle(options, nil), ui.NewDropdown(options, nil),
		ui.NewTextField(ui.FieldOptions{Placeholder: "A field"}), ui.NewLabelButton("Label button", nil), tabs, slots,
	} {
		page.AddChild(w)
	}
	page.SetTheme(theme) // again, so that they have their sizes before they enter the scene
	page.SetAnchor(geom.Vec{})
	return exhibit{Noder: page, bounds: page.ContentSize().Rect()}, nil
}
