// Package words has a text in each place that one can come from, and some that are not shown.
package words

import (
	"net/url"

	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/ui"
)

var levels = []string{"Play" + " on", "Easy", "Hard"}

type item struct{ id, note string }

var sword = item{"sword", "A sword"}

func button(text string) *ui.Button { return ui.NewButton(text, nil) }

// Build makes the widgets.
func Build(words *locale.Translator, query url.Values) {
	button(`Quit "now"`).SetTooltip(sword.note)
	doors := words.In("door").Markup()
	doors.Get("Open")
	words.GetN("{n} life", "{n} lives", 2, locale.String("who", "not shown"))
	ui.NewMessage("Saved", "")
	ui.NewTabs([]ui.Tab{{Title: "First tab"}}, nil)
	ui.NewTextField(ui.FieldOptions{Placeholder: "Your name"}).SetText("not shown")
	ui.NewToggle(append(levels, "Brutal", "100%"), nil)
	tr := words.Get
	for name := range map[string]int{"Axe": 3} {
		tr(name)
	}
	button(query.Get("not shown"))
}
