package game

import (
	"strconv"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

// addScenery adds what is only to look at: a level's backdrop, its tiles, palms and hut.
func (g *game) addScenery(scene *node.Scene, index int) *tilemap.Map {
	number := strconv.Itoa(index + 1)
	island := tilemap.New(g.art.maps["level"+number].Value())
	island.SetFilter(render.FilterLinear)
	for o := range island.ObjectsOfClass("palm") {
		palm := node.AddAt(island.Layer("plants"), g.art.sprite("palm"), o.Position())
		palm.SetAnchor(feet)
		palm.SetFlippedX(o.ID()%2 == 0)
		palm.RunAction(sway(action.SkewBy(2.2, geom.V(3, 0)))).Seek(float64(o.ID()))
	}
	node.AddAt(island.Layer("plants"), g.art.sprite("goal"), island.Object("goal").Position()).SetAnchor(feet)
	scene.AddChild(g.newBackdrop(scene, number))
	scene.AddChild(island)

	camera := scene.Camera()
	world := island.Bounds()
	world.H += skyHeight
	camera.SetBounds(world)
	scene.OnAreaChange(func() { camera.SetZoom(max(1, scene.VisibleRect().W/world.W)) }) // a screen may be wider than the map
	return island
}

// newBackdrop returns the sky, and layers that scroll more slowly the further off they are.
func (g *game) newBackdrop(scene *node.Scene, number string) *node.Node {
	backdrop := node.New()
	backdrop.SetName("backdrop")
	sky := g.art.picture("sky" + number)
	node.SetParallax(sky, geom.Vec{})
	ui.Pin(sky, ui.Pinning{To: ui.AllEdges, UnderNotch: true})
	backdrop.AddChild(sky)

	// A layer grows with the screen. It stands a share of the way across, and some points up.
	addLayer := func(picture node.Noder, parallax, across, up float64) *node.Node {
		backdrop.AddChild(picture)
		layer := picture.AsNode()
		layer.SetAnchor(feet)
		node.SetParallax(layer, geom.V(parallax, 0.02))
		scene.OnAreaChange(func() {
			screen := scene.VisibleRect()
			layer.SetScale(screen.H / windowSize.H)
			layer.SetPosition(geom.V(across*screen.W, up*layer.Scale()))
		})
		return layer
	}
	endless := func(name string) *sprite.Pattern {
		picture := g.art.pictures[name].Value()
		return sprite.NewPattern(picture.Frame(), geom.Size{W: backdropWidth, H: picture.Size().H})
	}
	night := number == "3"
	if night {
		addLayer(endless("stars"), 0.02, 0, 260)
	}
	addLayer(g.art.picture("orb"+number), 0, 0.62, 120)
	if !night {
		addLayer(endless("clouds"), 0.05, 0, 310).RunAction(sway(action.MoveBy(60, geom.V(-400, 0))))
	}
	addLayer(endless("far"+number), 0.15, 0, 120)
	addLayer(g.art.picture("glitter"+number), 0, 0.62, 120)
	addLayer(endless("near"+number), 0.35, 0, 0)
	return backdrop
}

// These are more than any camera can see, of a layer and above the map.
const backdropWidth, skyHeight = 100_000, 100_000
