package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func (g *game) newTitle() *node.Scene {
	g.playMusic("title")
	scene := newScene("title")
	g.addPostcard(scene, 0, "start", "hero-idle")

	logo := g.art.picture("logo")
	logo.RunAction(action.Sequence(action.RotateBy(0, -3), sway(action.RotateBy(1.6, 6))))
	buttons := column(12, g.button("Play", 200, g.showLevels), g.button("Settings", 200, g.openSettings))
	if g.openGallery != nil {
		buttons.AddChild(g.button("Gallery", 200, g.leave))
	}
	addMenu(scene, column(20, column(-14, logo, heading("Coco's Climb", 60)), buttons), ui.Pinning{})
	return scene
}

// addPostcard puts a view of a level behind a menu, with the hero beside one of its objects.
func (g *game) addPostcard(scene *node.Scene, index int, object, animation string) *actor {
	island := g.addScenery(scene, index)
	hero := node.AddAt(island.ObjectLayer("things"), g.art.actor(animation), island.Object(object).Position())
	scene.OnAreaChange(func() {
		view := scene.Camera().VisibleRect()
		scene.Camera().SetPosition(hero.Position().Add(geom.V(0.3*view.W, 0.25*view.H)))
	})
	return hero
}
