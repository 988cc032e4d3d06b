package cookbook

import (
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

func addMinimap(scene *node.Scene, level *tilemap.Map, hero *sprite.Sprite) {
	minimap := scene.AddCamera(geom.R(0.68, 0.68, 0.3, 0.3))
	minimap.SetBackground(color.Black)
	minimap.Frame(node.Framing{Margin: 4}, level)

	dot := shape.NewCircle(10, shape.Style{Fill: render.Hex(0xff3030)})
	dot.SetGlobalZ(1)
	node.AddAt(hero, dot, hero.AnchorInPoints())
	scene.Camera().SetHidden(dot, true)
}

func addStanding(ground *node.Node, thing *sprite.Sprite, feet geom.Vec) {
	node.SetSortByY(ground, true)
	thing.SetAnchor(geom.V(0.5, 0))
	node.AddAt(ground, thing, feet)
}

func addPickup(world *physics.World, hero *physics.Body, coin *sprite.Sprite, collected func()) {
	area := collide.Box(coin.ContentSize().Rect())
	area.Sensor = true
	body := world.AddStatic(coin, area)
	body.OnContactBegin(func(c *physics.Contact) {
		if c.Other != hero {
			return
		}
		body.Remove() // so that it counts once, while it fades
		coin.RunAction(action.Sequence(action.FadeOut(0.2), action.RemoveSelf()))
		collected()
	})
}

func addBackdrop(scene *node.Scene, art *texture.Texture, speed float64) {
	backdrop := sprite.NewPattern(art.Frame(), art.Size())
	backdrop.SetLocalZ(-1)
	ui.Pin(backdrop, ui.Pinning{To: ui.Left | ui.Right | ui.Bottom, UnderNotch: true})
	backdrop.ScheduleUpdate(0, func(dt float64) {
		backdrop.SetOffset(backdrop.Offset().Sub(geom.V(speed*dt, 0)))
	})
	scene.AddChild(backdrop)
}
