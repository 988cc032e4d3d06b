// Package gallery holds the sample's scenes, one to a file, and the menu of them.
package gallery

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cmd/sample/game"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

const gameName, questName, menuName, skinsName = "game", "quest", "menu", "skins"

// Options chooses what the gallery shows.
type Options struct {
	// Scene names the first scene: one of [Names], or "menu". Empty means the menu.
	Scene string
	// Sprites is how many the stress test starts with. Zero means 1,000.
	Sprites int
	// VRPN holds the addresses, between commas, of real devices for the scene devices.
	// Empty means a simulated tracker.
	VRPN string
	// Languages are the player's, the best first.
	Languages []string
	// OnShow, unless nil, is told the name of each scene that opens.
	OnShow func(name string)
}

// gallery is what a scene is built with.
type gallery struct {
	*cocos.Director
	options Options
	// stats says that the overlay was asked for at launch, and not by a scene.
	stats bool
}

// exhibit is a scene of the gallery.
type exhibit struct {
	name, about string
	build       func(*gallery) (node.Scener, error)
}

// Names returns the names of the scenes.
func Names() []string {
	var names []string
	for _, e := range exhibits() {
		names = append(names, e.name)
	}
	return names
}

// App returns the gallery as a game.
func App(options Options) (cocos.App, error) {
	first := slices.Index(Names(), options.Scene)
	if first < 0 && options.Scene != "" && options.Scene != menuName {
		return cocos.App{}, fmt.Errorf("there is no scene %q; choose one of %s", options.Scene, strings.Join(Names(), ", "))
	}
	g := &gallery{options: options}
	return cocos.App{
		ID:         "gocos-sample",
		Title:      "Gocos",
		DesignSize: designSize,
		ClearColor: night,
		Assets:     assets.FS(),
		OnLaunch: func(d *cocos.Director) error {
			g.Director, g.stats = d, d.ShowsStats()
			if first < 0 {
				return g.showMenu()
			}
			return g.show(exhibits()[first])
		},
		OnSaveFailure: game.WarnOfSaveFailure,
		OnBack:        func(*cocos.Director) bool { return g.back() },
	}, nil
}

// begin undoes what the last scene set for the whole game.
func (g *gallery) begin(name string) {
	g.setFluid(false)
	g.SetShowStats(g.stats)
	ui.SetTheme(g, ui.Theme{})
	ui.SetTranslator(g, nil)
	if g.options.OnShow != nil {
		g.options.OnShow(name)
	}
}

// show replaces the running scene with an exhibit.
func (g *gallery) show(e exhibit) error {
	g.begin(e.name)
	scene, err := e.build(g)
	if err != nil {
		return fmt.Errorf("scene %s: %w", e.name, err)
	}
	if e.name != gameName && e.name != questName { // which have their own ways back
		scene.AsScene().SetName(e.name)
		g.addMenuButton(scene.AsScene())
		scene.AsScene().OnDismiss(func() { g.back() })
	}
	g.replace(scene)
	return nil
}

// replace fades to a scene, unless it or the last has a resolution that the other would look wrong in.
func (g *gallery) replace(scene node.Scener) {
	if last := g.RunningScene(); last != nil && !isPixelArt(last) && !isPixelArt(scene.AsScene()) {
		g.WithTransition(transition.CrossFade(0.2))
	}
	g.ReplaceScene(scene)
}

func isPixelArt(scene *node.Scene) bool {
	return scene.Name() == skinsName || strings.HasPrefix(scene.Name(), questName+"/")
}

// back leads from a scene to the menu, and from there to the game, whose title is the way out.
func (g *gallery) back() (handled bool) {
	switch scenes := g.Scenes(); {
	case len(scenes) > 1:
		g.PopScene()
	case scenes[0].Name() == menuName:
		g.goTo(func() error { return g.show(exhibits()[0]) })
	case slices.Contains(Names(), scenes[0].Name()):
		g.goTo(g.showMenu)
	default:
		return false
	}
	return true
}

// addMenuButton puts the way back in a scene's top left corner.
func (g *gallery) addMenuButton(scene *node.Scene) {
	back := ui.NewButton("Menu", func() { g.goTo(g.showMenu) })
	back.SetName("menu")
	back.SetAnchor(geom.V(0, 1))
	back.SetLocalZ(1000)
	back.SetUnscaledTime(true)
	place := func() { back.SetPosition(scene.SafeRect().Inset(back.Theme().FontSize/2).At(0, 1)) }
	scene.OnAreaChange(place)
	back.OnResize(place)
	scene.HUD().AddChild(back)
}

// goTo changes scene, or logs why it cannot.
func (g *gallery) goTo(show func() error) {
	if err := show(); err != nil {
		g.Logger().Error("cannot open the scene", "error", err)
	}
}
