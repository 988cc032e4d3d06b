package game

import (
	"strconv"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/tilemap"
)

const gravity = 1900 // points a second, each second

// heroes is the category of the hero's shape. All else has the first.
const heroes collide.Bits = 2

// level is the scene that is played.
type level struct {
	*node.Scene
	game   *game
	index  int
	island *tilemap.Map
	things *tilemap.ObjectLayer
	world  *physics.World
	hero   *hero
	rafts  *rafts
	hud    *hud

	checkpoint geom.Vec
	result     result
}

func (g *game) newLevel(index int) *level {
	g.playMusic("level" + strconv.Itoa(index+1))
	l := &level{Scene: newScene("level"), game: g, index: index}
	l.island = g.addScenery(l.Scene, index)
	l.things = l.island.ObjectLayer("things")
	l.checkpoint = l.island.Object("start").Position()

	l.world = physics.NewWorld(l.island, physics.Options{Gravity: geom.V(0, -gravity)})
	l.world.AddStatic(l.island, l.terrain()...)
	l.rafts = l.addRafts()
	l.addObjects()
	l.hero = l.addHero()
	l.followHero()
	l.addToys()
	l.addRewind()
	l.hud = l.addHUD()
	l.addTouchControls()
	l.listenForPause()

	l.ScheduleUpdate(0, func(dt float64) {
		if !l.result.Finished {
			l.result.Seconds += dt
		}
	})
	return l
}

// onTop is false under a menu, and while the level fades out, when it still gets ticks.
func (l *level) onTop() bool {
	scenes := l.game.Scenes()
	return scenes[len(scenes)-1] == l.Scene
}

// terrain returns the shapes that were drawn on the tiles in Tiled, and a wall at each end.
func (l *level) terrain() []collide.Shape {
	size := l.island.Bounds()
	shapes := []collide.Shape{
		collide.Box(geom.R(-100, 0, 100, 2*size.H)),
		collide.Box(geom.R(size.W, 0, 100, 2*size.H)),
	}
	for _, layer := range []string{"ground", "water", "urchins"} {
		shapes = append(shapes, l.island.TileLayer(layer).Shapes()...)
	}
	return shapes
}

// addObjects brings the map's objects to life, by the class that each has in Tiled.
func (l *level) addObjects() {
	makers := map[string]func(*tilemap.Object){
		"pearl": l.addPearl, "spring": l.addSpring, "flag": l.addFlag, "goal": l.addGoal, "sign": l.addSign,
		"crab": l.addCrab, "gull": l.addGull,
		"shuttle": l.rafts.addShuttle, "drifter": l.rafts.addDrifter,
	}
	for o := range l.island.Objects() {
		if add, ok := makers[o.Class()]; ok {
			add(o)
		}
	}
}

// whileTouched calls f in each step that the hero is in a rectangle of a node's space, until
// the body that it returns is removed.
func (l *level) whileTouched(n node.Noder, area geom.Rect, f func()) *physics.Body {
	sensor := collide.Box(area)
	sensor.Sensor, sensor.Filter.Mask = true, new(heroes)
	body := l.world.AddKinematic(n, sensor)
	touch := func(*physics.Contact) {
		if l.hero.playing {
			f()
		}
	}
	body.OnContactBegin(touch)
	body.OnContactStay(touch)
	return body
}

// onTouch is whileTouched for the first touch alone.
func (l *level) onTouch(n node.Noder, area geom.Rect, f func()) {
	var body *physics.Body
	body = l.whileTouched(n, area, func() {
		body.Remove()
		f()
	})
}

// jolt gives a blow its weight: the level stops for an instant, and the camera shakes.
func (l *level) jolt(strength float64) {
	l.Camera().Shake(node.Shake{Seconds: 0.3, Distance: 5 * strength})
	l.island.SetTimeScale(0)
	l.ScheduleOnce(0.05*strength, func() { l.island.SetTimeScale(1) })
}

// path returns the way from the first point of a polyline to its last.
func path(o *tilemap.Object) (from, by geom.Vec) {
	points := o.Points()
	return points[0], points[len(points)-1].Sub(points[0])
}
