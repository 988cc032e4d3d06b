package game

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// newLoading returns a scene that loads all the art, and then shows the title.
func (g *game) newLoading() *node.Scene {
	bar, status := ui.NewProgressBar(), caption(g.words.Get("Loading"), 18)
	bar.SetContentSize(geom.Size{W: 280, H: 14})
	page := column(20, heading("Coco's Climb", 48), bar, status)
	page.SetTheme(theme)
	ui.Pin(page, ui.Pinning{})

	scene := newScene("loading")
	scene.Camera().SetBackground(sea)
	scene.AddChild(page)

	g.art = newArt(g.Assets())
	g.art.group.OnProgress(func(p asset.Progress) { bar.SetValue(p.Fraction()) })
	g.art.group.Start(scene.Context(), func(err error) {
		if err != nil {
			g.Logger().Error("cannot load the game", "error", err)
			status.SetText(g.words.Get("Some files could not be loaded.\nThe log says which."))
			g.offerWayOut(page)
			return
		}
		g.showTitle()
	})
	return scene
}

// offerWayOut makes no click, as the sounds may be what is missing.
func (g *game) offerWayOut(page *ui.Box) {
	page.AddChild(ui.NewButton("Try again", func() {
		g.art.group.Release()
		g.ReplaceScene(g.newLoading())
	}))
	if g.openGallery != nil {
		page.AddChild(ui.NewButton("Gallery", g.leave))
	}
	page.Focus()
}
