package quest

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
)

const settingsKey = "quest/settings"

type settings struct {
	Music, Effects float64
	Shake          bool
	// Language is empty until the player chooses one.
	Language string
}

func (g *game) loadSettings(preferred []string) {
	g.settings = storage.Get(g.Storage(), settingsKey, settings{Music: 0.7, Effects: 0.8, Shake: true})
	g.words.SetLanguage(append([]string{g.settings.Language}, preferred...)...)
	g.theme.Font, g.theme.Fonts = pixel.Font().WithFallback(cjk.Font()), map[string]*label.Font{"ja": cjk.Font()}
	ui.SetTheme(g, g.theme)
	ui.SetTranslator(g, g.words)
	g.setVolumes()
}

func (g *game) setVolumes() {
	g.Audio().SetMusicVolume(min(g.settings.Music, 1))
	g.Audio().SetEffectsVolume(min(g.settings.Effects, 1))
}

func (g *game) newSettings() node.Noder {
	s := &g.settings
	changed := func() {
		g.setVolumes()
		g.store(settingsKey, s)
	}
	slider := func(name string, volume *float64) *ui.Slider {
		w := named(name, ui.NewSlider(ui.Range{Step: 0.1}, func(value float64) {
			*volume = value
			changed()
		}))
		w.SetValue(*volume)
		return w
	}
	language := named("language", ui.NewToggle(g.words.Names(), func(i int) {
		s.Language = g.words.Languages()[i]
		g.words.SetLanguage(s.Language)
		changed()
	}))
	language.SetSelected(slices.Index(g.words.Languages(), g.words.Language()))
	shake := named("shake", ui.NewCheckbox("", func(on bool) {
		s.Shake = on
		changed()
	}))
	shake.SetChecked(s.Shake)
	return column(4, ui.NewGrid(2, ui.Layout{Gap: geom.V(12, 3), Align: ui.Stretch},
		ui.NewText("Music"), slider("music", &s.Music), ui.NewText("Sounds"), slider("sounds", &s.Effects),
		ui.NewText("Screen shake"), shake, ui.NewText("Language"), language,
	), caption("A model made the translations.", 0, render.Hex(0x9796b5)))
}
