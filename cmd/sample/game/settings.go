package game

import (
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/storage"
)

// settings is what is saved of the player's choices. While the game runs, the sound engine
// and the controls hold them.
type settings struct {
	Master, Music, Effects float64
	Bindings               input.Bindings
	Language               string `json:",omitempty"`
}

const settingsKey = "settings"

var defaultSettings = settings{Master: 1, Music: 0.6, Effects: 0.8}

func (g *game) loadSettings() {
	s := defaultSettings // for whatever the save lacks
	if _, err := storage.Load(g.Storage(), settingsKey, &s); err != nil {
		g.Logger().Warn("cannot read the settings", "error", err)
	}
	g.apply(s)
}

func (g *game) apply(s settings) {
	g.Audio().SetMasterVolume(min(s.Master, 1))
	g.Audio().SetMusicVolume(min(s.Music, 1))
	g.Audio().SetEffectsVolume(min(s.Effects, 1))
	g.setLanguage(s.Language)
	g.controls.bindDefaults()
	g.Input().SetBindings(s.Bindings)
	if !g.controls.playable() {
		g.controls.bindDefaults()
	}
}

func (g *game) setLanguage(chosen string) {
	g.language = chosen
	g.words.SetLanguage(append([]string{chosen}, g.preferred...)...)
}

func (g *game) saveSettings() {
	a := g.Audio()
	s := settings{a.MasterVolume(), a.MusicVolume(), a.EffectsVolume(), input.Bindings{}, g.language}
	for _, control := range g.controls.all() {
		s.Bindings[control.Name()] = control.Bindings()
	}
	save(g, settingsKey, s)
}
