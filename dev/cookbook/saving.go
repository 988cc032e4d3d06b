package cookbook

import (
	"fmt"
	"strconv"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

type progress struct {
	Level, Coins int // only exported fields are saved
}

func slotKey(slot int) string { return "slot " + strconv.Itoa(slot) }

func saveSlot(d *cocos.Director, slot int, p progress) error {
	return storage.Set(d.Storage(), slotKey(slot), p)
}

func newSlotMenu(d *cocos.Director, play func(slot int, p progress)) *ui.Box {
	menu := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Align: ui.Stretch})
	for slot := 1; slot <= 3; slot++ {
		p := storage.Get(d.Storage(), slotKey(slot), progress{Level: 1})
		caption := "New game"
		if storage.Has(d.Storage(), slotKey(slot)) {
			caption = fmt.Sprintf("Level %d, %d coins", p.Level, p.Coins)
		}
		menu.AddChild(ui.NewButton(caption, func() { play(slot, p) }))
	}
	menu.Focus()
	return menu
}

func restoreVolume(d *cocos.Director) { // call it in OnLaunch
	d.Audio().SetMasterVolume(storage.Get(d.Storage(), "volume", 1.0))
}

func newVolumeSlider(d *cocos.Director) *ui.Slider {
	slider := ui.NewSlider(ui.Range{Max: 1, Step: 0.1}, func(volume float64) {
		d.Audio().SetMasterVolume(volume)
		if err := storage.Set(d.Storage(), "volume", volume); err != nil {
			d.Logger().Error("cannot keep the volume", "error", err)
		}
	})
	slider.SetValue(d.Audio().MasterVolume())
	return slider
}
