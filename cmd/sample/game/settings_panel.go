package game

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/ui"
)

// settingsPanel lets the player set the volumes and choose keys and buttons.
type settingsPanel struct {
	*game
	form *ui.Box
	// shows holds, for each widget, a function that makes it show its setting.
	shows []func()
}

func (g *game) openSettings() {
	p, a := &settingsPanel{game: g}, g.Audio()
	p.form = ui.NewGrid(2, ui.Layout{Gap: geom.V(16, 8), Align: ui.Stretch})
	p.addVolume("Volume", a.MasterVolume, a.SetMasterVolume)
	p.addVolume("Music", a.MusicVolume, a.SetMusicVolume)
	p.addVolume("Effects", a.EffectsVolume, a.SetEffectsVolume)
	for _, m := range g.controls.moves() {
		p.form.AddChild(text(m.name, 18))
		p.form.AddChild(row(12, p.newBinding(m, input.ByKey, "key"), p.newBinding(m, input.ByPad, "pad button")))
	}
	small := theme
	small.FontSize, small.Height, small.Radius, small.Accent = 16, 32, 10, sea
	p.form.SetTheme(small)
	p.show()

	buttons := row(16, g.button("Reset", 140, p.askToReset), g.button("Done", 140, g.closePanel))
	g.openPanel("settings", g.closePanel, heading("Settings", 32), p.form, buttons)
}

func (p *settingsPanel) show() {
	for _, show := range p.shows {
		show()
	}
}

func (p *settingsPanel) changed() {
	p.saveSettings()
	p.show()
}

func (p *settingsPanel) addVolume(name string, volume func() float64, set func(float64)) {
	slider := ui.NewSlider(ui.Range{Max: 1, Step: 0.1}, func(to float64) {
		set(to)
		p.sound("pearl")
		p.changed()
	})
	slider.SetName(name)
	p.shows = append(p.shows, func() { slider.SetValue(volume()) })
	p.form.AddChild(text(name, 18))
	p.form.AddChild(slider)
}

func (p *settingsPanel) newBinding(m move, means input.Means, what string) *ui.Button {
	button := p.button(m.name+" "+what, 146, func() { p.capture(m, means, what) })
	p.shows = append(p.shows, func() { button.SetText(nameOf(m.source(means))) })
	return button
}

// nameOf is what the settings and the signs call a key or a button.
func nameOf(s input.Source) string {
	if s.Means() == input.ByPad {
		return "Pad " + s.Label()
	}
	return s.Label()
}

// capture waits for the key or button that a move is to have. Any other press cancels, as
// do those that pause the game.
func (p *settingsPanel) capture(m move, means input.Means, what string) {
	prompt := ui.NewMessage(m.name, "Press the "+what+" that you want.", ui.Choice{Text: "Cancel"})
	prompt.Show(p.form)
	waiting := p.Input().Capture(func(s input.Source) {
		prompt.Close()
		if bindable(s, means) {
			p.controls.rebind(m, s)
			p.changed()
		}
	})
	prompt.OnExit(waiting.Cancel)
}

func (p *settingsPanel) askToReset() {
	reset := func() {
		p.apply(defaultSettings)
		p.changed()
	}
	ui.NewMessage("Reset", "What should be reset?",
		ui.Choice{Text: "Settings", Do: reset},
		ui.Choice{Text: "Progress", Do: p.eraseProgress},
		ui.Choice{Text: "Neither"}).Show(p.form)
}
