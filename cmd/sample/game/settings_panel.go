package game

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/ui"
)

// openSettings lets the player set the volumes and the language, and choose keys and buttons.
func (g *game) openSettings() {
	volume := func(name string, now float64, set func(float64)) *ui.Slider {
		slider := named(name, ui.NewSlider(ui.Range{Step: 0.1}, func(to float64) {
			set(to)
			g.sound("pearl")
			g.saveSettings()
		}))
		slider.SetValue(now)
		return slider
	}
	language := named("Language", ui.NewDropdown(g.words.Names(), func(i int) {
		g.setLanguage(g.words.Languages()[i])
		g.saveSettings()
	}))
	language.SetSelected(slices.Index(g.words.Languages(), g.words.Language()))
	a := g.Audio()
	form := ui.NewColumn(ui.Layout{Gap: geom.V(0, 8), Align: ui.Stretch}, ui.NewGrid(2, ui.Layout{Gap: geom.V(16, 6), Align: ui.Stretch},
		ui.NewText("Volume"), volume("Volume", a.MasterVolume(), a.SetMasterVolume),
		ui.NewText("Music"), volume("Music", a.MusicVolume(), a.SetMusicVolume),
		ui.NewText("Effects"), volume("Effects", a.EffectsVolume(), a.SetEffectsVolume),
		ui.NewText("Language"), language,
	), ui.NewRebindPage(g.controls.moves(), ui.RebindOptions{Reserved: pauseSources, OnChange: func(ui.Rebinding) { g.saveSettings() }}))
	form.SetTheme(ui.Theme{FontSize: 16, Height: 30, Radius: 10, Accent: sea})
	reset := g.button("Reset", 140, func() { g.askToReset(form) })
	g.openPanel("settings", g.closePanel, title("Settings", 32), form, row(16, reset, g.button("Done", 140, g.closePanel)))
}

// askToReset closes the settings if it resets them, as they no longer show what is set.
func (g *game) askToReset(form *ui.Box) {
	reset := func() {
		g.apply(defaultSettings)
		g.saveSettings()
		g.closePanel()
	}
	ui.NewMessage("Reset", "What should be reset?",
		ui.Choice{Text: "Settings", Do: reset},
		ui.Choice{Text: "Progress", Do: g.eraseProgress},
		ui.Choice{Text: "Neither"}).Show(form)
}
