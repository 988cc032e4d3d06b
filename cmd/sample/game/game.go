// Package game is Coco's Climb, a small platformer that uses only the engine's public API.
//
// To read it, begin with this file and level.go. docs/guide/sample.md says where each feature is.
package game

import (
	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

// The game is laid out for 800×480 points. In a window of another shape the shorter side
// stays 480 points, so every menu fits a square of that size.
var (
	windowSize = geom.Size{W: 800, H: 480}
	designSize = geom.Size{W: 480, H: 480}
)

// game is what all the scenes share.
type game struct {
	*cocos.Director
	art      *art
	controls controls
	progress progress
	words    *locale.Translator
	// language is the one that the player chose, or "" to go by those that the system prefers.
	language  string
	preferred []string
	tune      string // the music that is playing
	// openGallery is nil when the game stands alone.
	openGallery func()
}

// App returns the game with no gallery round it.
func App() cocos.App {
	return cocos.App{
		ID:            "gocos-sample",
		Title:         "Coco's Climb",
		DesignSize:    windowSize,
		ClearColor:    ink,
		Assets:        assets.FS(),
		OnSaveFailure: WarnOfSaveFailure,
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(New(d, nil))
			return nil
		},
	}
}

// New sets a Director up for the game, and returns the first scene. Unless openGallery is
// nil, the title has a button that calls it. The languages are the player's, the best first.
func New(d *cocos.Director, openGallery func(), languages ...string) *node.Scene {
	d.SetDesignResolution(designSize, cocos.Expand)
	g := &game{Director: d, openGallery: openGallery, controls: newControls(d.Input()), preferred: languages}
	g.loadWords()
	g.loadSettings()
	g.loadProgress()
	return g.newLoading()
}

// loadWords leaves the game in English if the translations cannot be read.
func (g *game) loadWords() {
	var err error
	g.words, err = locale.Load(g.Assets(), "en", "game", "ru")
	if err != nil {
		g.Logger().Error("cannot load the translations", "error", err)
		g.words = locale.New("en")
	}
	ui.SetTranslator(g, g.words)
}

// goTo puts a scene in place of the running one and of any overlays on it.
func (g *game) goTo(scene node.Scener, how transition.Transition) {
	g.PopToRoot()
	g.WithTransition(how).ReplaceScene(scene)
}

func (g *game) showTitle()  { g.goTo(g.newTitle(), transition.Fade(0.5, ink)) }
func (g *game) showLevels() { g.goTo(g.newLevelChoice(), transition.CrossFade(0.3)) }
func (g *game) showEnding() { g.goTo(g.newEnding(), transition.Fade(1.2, cream)) }

// play begins the level with an index in levels.
func (g *game) play(index int) { g.goTo(g.newLevel(index), transition.Fade(0.6, ink)) }

// leave opens the gallery, which can set only the master volume.
func (g *game) leave() {
	g.Audio().Music().Stop()
	g.Audio().StopEffects()
	g.Audio().SetMusicVolume(1)
	g.Audio().SetEffectsVolume(1)
	g.art.group.Release()
	g.openGallery()
}

// save stores a value, which reaches the disk by itself.
func save[T any](g *game, key string, value T) {
	if err := storage.Set(g.Storage(), key, value); err != nil {
		g.Logger().Error("cannot store a value", "error", err)
	}
}

// WarnOfSaveFailure is the App's OnSaveFailure. It shows a notice for a few seconds.
func WarnOfSaveFailure(d *cocos.Director, _ error) {
	scene := d.RunningScene()
	if scene == nil {
		return
	}
	notice := caption("The game could not be saved. Is the disk full?", 18)
	notice.SetGlobalZ(1)
	notice.SetUnscaledTime(true)
	ui.Pin(notice, ui.Pinning{To: ui.Bottom, Margin: geom.EvenInsets(12)})
	notice.RunAction(action.Sequence(action.Delay(5), action.FadeOut(0.5), action.RemoveSelf()))
	scene.HUD().AddChild(notice)
}
