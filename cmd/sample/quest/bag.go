package quest

import (
	"slices"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/ui"
)

var itemNotes = map[string]string{
	"potion": "A potion. Drink it to fill every heart.",
	"key":    "The key to the crypt.",
	"ember":  "The Ember. It belongs in the beacon.",
	"boots":  "Quick boots. Wear them to walk faster.",
	"fang":   "A wolf's fang. Wear it to hit harder.",
	"candle": "A candle. Wear it to flare more often.",
}

func isCharm(item string) bool { return item == "boots" || item == "fang" || item == "candle" }

// newBag returns the inventory. A click uses an item, and a drag moves it.
func (l *level) newBag() node.Noder {
	p := l.progress
	var bag, worn *ui.Slots[string]
	move := func(from *ui.Slots[string], index int, item string, to *ui.Slots[string], items []string) {
		place := max(slices.Index(items, ""), 0) // with no room, it swaps
		from.Set(index, items[place])
		to.Set(place, item)
	}
	options := ui.SlotOptions[string]{
		Columns: 6,
		Show:    func(item string) node.Noder { return l.game.icon(item) },
		Tooltip: func(item string) string { return itemNotes[item] },
		OnUse: func(index int) {
			switch item := p.Bag[index]; {
			case isCharm(item):
				move(bag, index, item, worn, p.Worn[:])
			case item == "potion" && p.Health < p.Hearts:
				p.heal(p.Hearts)
				bag.Set(index, "")
				l.game.play("chime")
				l.hud.showHearts()
			}
		},
	}
	bag = named("bag", ui.NewSlots(p.Bag[:], options))
	options.Columns = 2
	options.Accepts = func(_ int, item string) bool { return isCharm(item) }
	options.OnUse = func(index int) { move(worn, index, p.Worn[index], bag, p.Bag[:]) }
	worn = named("worn", ui.NewSlots(p.Worn[:], options))
	return column(8, row(12, bag, column(4, ui.NewText("Worn"), worn)), caption("Choose an item to use it.", 0, render.Hex(0x9796b5)))
}
