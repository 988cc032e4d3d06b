package game

import (
	"slices"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

// keepsakes describes what Coco can carry, by the names of the pictures.
var keepsakes = map[string]string{
	"crate": "A packed lunch", "ball": "A ball for the beach", "heart": "A keepsake from home",
	"star": "A star for a finished level", "pearl-0": "The best pearl of a level",
}

// openSatchel shows what Coco has, in the places where the player last put it.
func (g *game) openSatchel() {
	items := g.packSatchel()
	slots := named("satchel", ui.NewSlots(items[:], ui.SlotOptions[string]{
		Columns:  5,
		Show:     func(item string) node.Noder { return g.art.sprite(item) },
		Tooltip:  func(item string) string { return keepsakes[item] },
		OnChange: func() { save(g, "satchel", items) },
	}))
	g.openPanel("satchel", g.closePanel, title("Satchel", 32), slots, ui.NewText("Drag things where you like them."), g.button("Done", 140, g.closePanel))
}

// packSatchel puts each thing that has been won where it was saved, or else in the first free place.
func (g *game) packSatchel() (items [15]string) {
	owned := []string{"crate", "ball", "heart"}
	for _, best := range g.progress {
		if best.Finished {
			owned = append(owned, "star", "pearl-0")
		}
	}
	for place, item := range storage.Get(g.Storage(), "satchel", items) {
		if i := slices.Index(owned, item); i >= 0 {
			items[place], owned = item, slices.Delete(owned, i, i+1)
		}
	}
	for _, item := range owned {
		items[slices.Index(items[:], "")] = item
	}
	return items
}
