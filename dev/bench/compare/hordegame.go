package main

import (
	"image/color"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/dev/bench"
)

const (
	enemyCount, shotCount, numberCount, torchCount = 5000, 500, 200, 32
	deathsPerSecond                                = 50

	enemyRadius, enemySpeed     = 3, 30
	shotSpeed                   = 90
	flashSeconds, numberSeconds = 0.2, 1
	// The hero walks round a ring in the middle of the arena.
	ringRadius, ringDegreesPerSecond = 70, 20
)

const (
	wallBit collide.Bits = 1 << iota
	enemyBit
	shotBit
)

var arenaMiddle = geom.V(bench.Width/2, bench.Height/2)

// horde is a game in which a throng presses on a hero, under fire from the edge of an arena.
type horde struct {
	random  *rand.Rand
	grid    *nav.Grid
	field   *nav.Field
	world   *physics.World
	lit     *light.World
	hero    *sprite.Animated
	enemies []*enemy
	dead    []*enemy // parked until the next tick
	shots   []*physics.Body
	numbers []*label.Label
	torches []*light.Light
	bar     *sprite.Sprite
	lastHit *label.Label

	nextNumber   int
	seconds      float64
	deathsOwed   float64 // hits kill at the pace that the benchmark asks for
	hits, deaths int
}

type enemy struct {
	*sprite.Animated
	body  *physics.Body
	flash *effect.Filter
	glare float64 // the flash's amount
}

func newHorde(scene *node.Scene) *horde {
	h := &horde{random: rand.New(rand.NewPCG(1, 2)), lit: light.NewWorld()}
	scene.AddChild(h.lit)
	arena := node.AddAt(h.lit, tilemap.New(arenaMap()), geom.Vec{})
	walls := arena.TileLayer("walls")
	actors := node.AddAt(h.lit, node.New(), geom.Vec{})
	node.SetSortByY(actors, true)

	h.world = physics.NewWorld(actors, physics.Options{})
	tilemap.AddSolid(h.world, walls, tilemap.Solid{WholeCells: true})
	tilemap.AddSolid(h.lit, walls, tilemap.Solid{WholeCells: true})
	h.grid = navnode.FromLayer(walls, navnode.Rules{})
	h.field = h.grid.NewField(nav.PathOptions{})

	h.hero = node.AddAt(actors, sprite.NewAnimated(creatureSheet(color.RGBA{0xff, 0xe0, 0x40, 0xff})), arenaMiddle)
	h.hero.SetScale(2)
	h.addEnemies(actors)
	h.addShots(actors)
	h.addTorches()
	h.addNumbers(scene)
	h.addHUD(scene)
	scene.ScheduleUpdate(0, h.update)
	return h
}

// addEnemies starts them in the throng that they would come to anyway.
func (h *horde) addEnemies(parent *node.Node) {
	const goldenAngle = 137.508
	sheet := creatureSheet(color.RGBA{0x60, 0xc0, 0x50, 0xff})
	shape := collide.Circle(geom.V(bench.Side/2, bench.Side/2), enemyRadius)
	shape.Filter.Category = enemyBit
	for i := 0; len(h.enemies) < enemyCount; i++ {
		at := arenaMiddle.Add(geom.V(1.1*enemyRadius*math.Sqrt(float64(i)), 0).Rotate(goldenAngle * float64(i)))
		if h.grid.Blocked(h.grid.CellAt(at)) {
			continue
		}
		e := &enemy{Animated: sprite.NewAnimated(sheet), flash: effect.Flash(color.White)}
		e.SetSpeed(0.8 + 0.4*h.random.Float64())
		node.AddEffect(e, e.flash)
		node.AddAt(parent, e, at)
		e.body = h.world.AddDynamic(e, shape)
		h.enemies = append(h.enemies, e)
	}
	h.dead = make([]*enemy, 0, deathsPerSecond)
}

func (e *enemy) setGlare(amount float64) {
	e.glare = amount
	e.flash.Set(effect.Amount, amount)
}

func (h *horde) addShots(parent *node.Node) {
	art := texture.FromImage(filled(3, color.RGBA{0xff, 0x90, 0x30, 0xff}))
	shape := collide.Circle(geom.V(1.5, 1.5), 1.5)
	shape.Sensor, shape.Filter = true, collide.Filter{Category: shotBit, Mask: new(wallBit | enemyBit)}
	for range shotCount {
		shot := h.world.AddKinematic(node.AddAt(parent, sprite.New(art), geom.Vec{}), shape)
		shot.OnContactBegin(func(c *physics.Contact) {
			if e, ok := c.Other.Node().(*enemy); ok {
				h.hit(e)
			}
			h.fire(shot)
		})
		h.fire(shot)
		shot.Teleport(shot.Position().Lerp(arenaMiddle, h.random.Float64()/3)) // or all would land at once
		h.shots = append(h.shots, shot)
	}
}

func (h *horde) addTorches() {
	h.lit.AddChild(light.NewAmbient(render.Hex(0x505060)))
	for range torchCount {
		h.torches = append(h.torches, node.AddAt(h.lit, light.NewPoint(render.Hex(0xa08050), 120), geom.Vec{}))
	}
}

func (h *horde) addNumbers(scene *node.Scene) {
	layer := node.AddAt(scene, node.New(), geom.Vec{})
	for range numberCount {
		number := node.AddAt(layer, label.New("10", label.Style{Size: 10}), geom.Vec{})
		number.SetOpacity(0)
		h.numbers = append(h.numbers, number)
	}
}

func (h *horde) addHUD(scene *node.Scene) {
	hud := scene.HUD()
	node.AddAt(hud, label.New("Last hit", label.Style{}), geom.V(50, bench.Height-20))
	h.lastHit = node.AddAt(hud, label.New("0", label.Style{}), geom.V(120, bench.Height-20))
	h.bar = node.AddAt(hud, sprite.New(texture.FromImage(filled(10, color.RGBA{0x40, 0x90, 0xff, 0xff}))), geom.V(150, bench.Height-20))
	h.bar.SetAnchor(geom.V(0, 0.5))
}

// edge returns a point just inside the outer wall.
func (h *horde) edge() geom.Vec {
	inside, along, side := geom.R(0, 0, bench.Width, bench.Height).Inset(1.5*arenaCell), h.random.Float64(), float64(h.random.IntN(2))
	if h.random.IntN(2) == 0 {
		return inside.At(along, side)
	}
	return inside.At(side, along)
}

// fire uses a shot again, so that all of them are always in the air.
func (h *horde) fire(shot *physics.Body) {
	from := h.edge()
	shot.Teleport(from)
	shot.SetVelocity(h.hero.Position().Sub(from).Unit().Mul(shotSpeed))
}

func (h *horde) hit(e *enemy) {
	h.hits++
	number := h.numbers[h.nextNumber]
	h.nextNumber = (h.nextNumber + 1) % numberCount
	number.SetText(strconv.Itoa(10 + h.random.IntN(90)))
	h.lastHit.SetText(number.Text())
	number.SetPosition(e.Position())
	number.SetOpacity(1)
	if h.deathsOwed < 1 {
		e.setGlare(1)
		return
	}
	h.deathsOwed--
	h.deaths++
	e.SetParked(true)
	h.dead = append(h.dead, e)
}

func (h *horde) update(dt float64) {
	h.seconds += dt
	h.deathsOwed += deathsPerSecond * dt
	heading := geom.V(1, 0).Rotate(ringDegreesPerSecond * h.seconds)
	h.hero.SetPosition(arenaMiddle.Add(heading.Mul(ringRadius)))
	h.hero.Face(heading.Rotate(90))
	h.field.SetGoal(h.grid.CellAt(h.hero.Position()))

	for _, e := range h.dead {
		e.SetPosition(h.edge())
		e.SetParked(false)
	}
	h.dead = h.dead[:0]
	for _, e := range h.enemies {
		direction := h.field.Direction(e.Position())
		e.body.SetVelocity(direction.Mul(enemySpeed))
		e.Face(direction)
		if e.glare > 0 {
			e.setGlare(max(e.glare-dt/flashSeconds, 0))
		}
	}
	// Flashes and numbers fade here, since each run of an action allocates.
	for _, number := range h.numbers {
		number.SetPosition(number.Position().Add(geom.V(0, 20*dt)))
		number.SetOpacity(max(number.Opacity()-dt/numberSeconds, 0))
	}
	for i, torch := range h.torches {
		away := geom.V(60+8*float64(i), 0).Rotate(137.5*float64(i) + 10*h.seconds)
		torch.SetPosition(arenaMiddle.Add(geom.V(away.X, 0.8*away.Y)))
	}
	const deathsPerLevel = 100
	h.bar.SetScaleXY(geom.V(0.6*float64(h.deaths%deathsPerLevel), 1))
}
