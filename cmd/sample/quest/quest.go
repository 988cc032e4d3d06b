// Package quest is The Last Ember, a small action adventure that uses only the engine's public API.
//
// To read it, begin with this file and level.go. docs/guide/sample.md says where each feature is.
package quest

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/transition"
)

var (
	designSize = geom.Size{W: 400, H: 240}

	ink, cream, gold = render.Hex(0x1a1428), render.Hex(0xfff8e8), render.Hex(0xffcf5c)
	flame, blood     = render.Hex(0xf07f3c), render.Hex(0xcc4248)
	violet           = render.Hex(0x9659b8)
)

// game is what all the scenes share.
type game struct {
	*cocos.Director
	*art
	walk, strike, flare *input.Control
	settings            settings
	progress            progress
	slot                int // where the progress is saved
	openGallery         func()
}

// New sets a Director up for the game, and returns its title, which has a button that calls
// openGallery. The languages are the player's, the best first.
func New(d *cocos.Director, openGallery func(), languages ...string) (node.Scener, error) {
	a, err := loadArt(d)
	if err != nil {
		return nil, err
	}
	g := &game{Director: d, art: a, openGallery: openGallery}
	title, err := g.newTitle()
	if err != nil {
		return nil, err
	}
	d.SetDesignResolution(designSize, cocos.PixelArt)
	g.bindControls()
	g.loadSettings(languages)
	g.song.SetVolume(drumsLayer, 0)
	d.Audio().PlayMusic(g.song.Music())
	return title, nil
}

func (g *game) bindControls() {
	control := func(name string) *input.Control {
		c := g.Input().Control("quest " + name)
		c.SetBindings()
		return c
	}
	key, pad := input.FromKey, input.FromPad
	g.walk = control("walk").BindStick(input.LeftStick).
		BindVector(key(input.KeyArrowLeft), key(input.KeyArrowRight), key(input.KeyArrowDown), key(input.KeyArrowUp)).
		BindVector(key(input.KeyA), key(input.KeyD), key(input.KeyS), key(input.KeyW)).
		BindVector(pad(input.PadLeft), pad(input.PadRight), pad(input.PadDown), pad(input.PadUp))
	g.strike = control("strike").Bind(key(input.KeySpace), key(input.KeyEnter), pad(input.PadSouth))
	g.flare = control("flare").Bind(key(input.KeyF), pad(input.PadWest))
}

// goTo fades to a scene, or logs why it could not be made.
func (g *game) goTo(scene node.Scener, err error) {
	if err != nil {
		g.Logger().Error("cannot open the scene", "error", err)
		return
	}
	g.PopToRoot()
	g.WithTransition(transition.Fade(0.6, ink)).ReplaceScene(scene)
}

// travel goes to a level, by its door to another or else to its start.
func (g *game) travel(to, from string) {
	g.progress.Level, g.progress.From = to, from
	g.save()
	g.goTo(g.newLevel())
}

// leave puts the sound back as it was, and opens the gallery.
func (g *game) leave() {
	g.Audio().Music().Stop()
	g.Audio().SetMusicVolume(1)
	g.Audio().SetEffectsVolume(1)
	g.openGallery()
}
