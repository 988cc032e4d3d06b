package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

var itemNotes = map[string]string{
	"sword": "A sword. It is held in a hand.", "shield": "A shield. It is held in a hand.",
	"potion": "A potion. Click to drink it.", "apple": "An apple. Click to eat it.",
	"key": "A key to no known door.", "gem": "A gem, worth a night at the inn.",
}

// newInventory returns a bag, two hands that take only arms, and a bin.
func newInventory(icons *texture.Sheet) node.Noder {
	status := named("status", ui.NewText("Drag an item, or pick it up with Space or west."))
	options := ui.SlotOptions[string]{Columns: 7, Tooltip: func(item string) string { return itemNotes[item] }}
	options.Show = func(item string) node.Noder {
		icon := sprite.NewFromFrame(icons.Frames(item)[0])
		icon.SetFilter(render.FilterPixel)
		return icon
	}
	arms := options
	arms.Columns, arms.Accepts = 1, func(_ int, item string) bool { return item == "sword" || item == "shield" }

	items := append([]string{"sword", "shield", "potion", "potion", "apple", "key", "gem"}, make([]string, 21)...)
	var bag *ui.Slots[string]
	options.OnUse = func(index int) {
		if items[index] == "potion" || items[index] == "apple" {
			status.SetText("The " + items[index] + " does you good.")
			bag.Set(index, "")
		}
	}
	bag = named("bag", ui.NewSlots(items, options))
	bin := namedButton("Bin", func() { status.SetText("Drop an item on the bin to throw it away.") })
	ui.AddDropTarget(&bin.Widget, ui.DropOptions[ui.SlotItem[string]]{Drop: func(from ui.SlotItem[string]) {
		status.SetText("The " + from.Item + " is gone.")
		from.Slots.Set(from.Index, "")
	}})
	side := ui.NewColumn(ui.Layout{Gap: geom.V(0, 5)}, ui.NewText("Hands"), named("hands", ui.NewSlots(make([]string, 2), arms)), bin)
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6)}, ui.NewRow(ui.Layout{Gap: geom.V(14, 0)}, bag, side), status)
}
