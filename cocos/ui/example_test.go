package ui_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func ExampleNewColumn() {
	volume := ui.NewSlider(ui.Range{Max: 100, Step: 5}, func(value float64) { fmt.Println("volume", value) })
	page := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Padding: ui.Pad(20), Align: ui.Stretch, Panel: true},
		ui.NewTextField(ui.FieldOptions{Placeholder: "Name", MaxLength: 12}),
		volume,
		ui.NewCheckbox("Full screen", func(on bool) { fmt.Println("full screen", on) }),
		ui.NewButton("Done", func() { fmt.Println("done") }),
	)
	ui.Pin(page, ui.Pinning{}) // in the middle of the screen
	volume.Focus()             // the arrows and the pad now work the page

	node.NewScene().AddChild(page)
	fmt.Println(page.ContentSize())
	// Output: {260 234}
}
