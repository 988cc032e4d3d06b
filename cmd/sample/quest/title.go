package quest

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

func (g *game) showTitle() { g.goTo(g.newTitle()) }

func (g *game) newTitle() (*stage, error) {
	s, err := g.newStage("title", "Village")
	if err != nil {
		return nil, err
	}
	person := func(o *tilemap.Object, f struct{ Who string }) *sprite.Animated { return s.stand(f.Who, o.Position()) }
	err = s.tiles.Spawn(tilemap.Classes{"Light": tilemap.ClassOf(s.newLight), "Person": tilemap.ClassOf(person), "Beacon": {}, "Chest": {}, "Door": {}, "Pot": {}, "Start": {}})
	if err != nil {
		return nil, err
	}
	beacon := s.stand("beacon lit", s.tiles.Object("Beacon").Position())
	s.sky.SetColor(dark)
	s.burn(beacon, 150)
	s.Camera().SetPosition(beacon.Position().Add(geom.V(-92, -4)))
	g.fadeLayer(fluteLayer, true)
	g.fadeLayer(drumsLayer, false)

	menu := panel()
	for slot := range slotCount {
		menu.AddChild(g.newSlot(slot))
	}
	menu.AddChild(row(4, button("Settings", func() {
		g.openMenu("settings", g.newSettings(), button("Back", g.PopScene))
	}), button("Gallery", g.leave)))
	name := ui.NewText("The Last Ember").SetStyle(label.Style{
		Size: 24, Color: gold, Outline: label.Outline{Width: 2, Color: ink}, Shadow: label.Shadow{Offset: geom.V(0, -3), Color: blood},
	})
	pin(s.Scene, name, ui.Pinning{To: ui.Top | ui.Left, Margin: geom.EvenInsets(28)})
	pin(s.Scene, menu, ui.Pinning{To: ui.Bottom | ui.Left, Margin: geom.EvenInsets(28)}).Focus()
	s.OnDismiss(g.leave)
	return s, nil
}

// newSlot returns a button that plays a save slot, beside one that erases it.
func (g *game) newSlot(slot int) node.Noder {
	p, saved := g.load(slot)
	start := named(slotKey(slot), ui.NewButton("", func() {
		g.slot, g.progress = slot, p
		g.travel(p.Level, p.From)
	}))
	start.SetContentSize(geom.Size{W: 108})
	start.SetFunc(func() string {
		if !saved {
			return g.words.Get("New game")
		}
		return g.words.Get("{place}, {time}", locale.String("place", g.words.Get(placeNames[p.Level])), p.clock())
	})
	var erase *ui.Button
	erase = button("Erase", func() {
		ui.NewMessage("", "Erase this game for good?", ui.Choice{Text: "Erase", Do: func() {
			storage.Delete(g.Storage(), slotKey(slot))
			g.showTitle()
		}}, ui.Choice{Text: "Back"}).Show(erase)
	})
	erase.SetEnabled(saved)
	return row(4, start, erase)
}
