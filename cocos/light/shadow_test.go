package light_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

// behindBox is the closed form of the hard shadow of a box: the way to the light crosses it.
func behindBox(box geom.Rect, lamp geom.Vec) func(geom.Vec) float64 {
	crosses := func(box geom.Rect, p geom.Vec) bool {
		way := lamp.Sub(p)
		x0, x1 := (box.X-p.X)/way.X, (box.X+box.W-p.X)/way.X
		y0, y1 := (box.Y-p.Y)/way.Y, (box.Y+box.H-p.Y)/way.Y
		return !box.Contains(p) && max(min(x0, x1), min(y0, y1), 0) < min(max(x0, x1), max(y0, y1), 1)
	}
	return func(p geom.Vec) float64 {
		switch inner, outer := crosses(box.Inset(0.05), p), crosses(box.Inset(-0.05), p); {
		case inner != outer:
			return unsure
		case inner:
			return 0
		}
		return 1
	}
}

func TestAHardShadowHasItsEdgeOnTheLineThroughTheCorner(t *testing.T) {
	box := geom.R(90, 80, 30, 20)
	for _, at := range []geom.Vec{{X: 30, Y: 40}, {X: 105, Y: 180}, {X: 105, Y: 79}, {X: 170, Y: 100}, {X: -150, Y: 95}} {
		t.Run(fmt.Sprint(at), func(t *testing.T) {
			r := start(t)
			r.lamp(at, 500)
			r.world.AddCaster(r.world, collide.Box(box))
			r.answersAndShows(behindBox(box, at))
		})
	}
}

func TestASoftShadowFadesAsTheSourceSetsBehindTheCorner(t *testing.T) {
	r := start(t)
	at, corner, radius := geom.V(20, 100), geom.V(80, 100), 12.0
	r.lamp(at, 500).SetSoftness(radius)
	r.world.AddCaster(r.world, collide.Segment(corner, geom.V(80, -500)))
	r.answersAndShows(func(p geom.Vec) float64 {
		if p.X < corner.X {
			return 1
		}
		// The line from the point through the corner meets the source this far below its middle.
		toLight, toCorner := at.Sub(p), corner.Sub(p)
		if toLight.Dot(toCorner) <= 0 {
			return 1
		}
		below := toLight.Cross(toCorner) / toLight.Dot(toCorner) * toLight.Len()
		return smoothstep(-radius, radius, below)
	})
}

func TestTheSunCastsParallelShadowsAsLongAsItsRadius(t *testing.T) {
	r := start(t)
	node.AddAt(r.world, light.NewDirectional(color.White, 60), geom.V(1e3, 1e3)).SetRotation(90)
	r.world.AddCaster(r.world, collide.Box(geom.R(50, 120, 40, 10)), collide.Box(geom.R(120, 220, 40, 10)))
	r.answersAndShows(func(p geom.Vec) float64 {
		if geom.R(50, 60, 40, 60).Contains(p) || geom.R(120, 160, 40, 60).Contains(p) {
			return 0
		}
		return 1
	})
}

func TestACircleCastsTheShadowOfItsTangents(t *testing.T) {
	r := start(t)
	at, center := geom.V(20, 100), geom.V(70, 100)
	r.lamp(at, 500)
	r.world.AddCaster(r.world, collide.Circle(center, 15))
	r.answersAndShows(func(p geom.Vec) float64 {
		switch miss := math.Abs(p.Sub(at).Unit().Cross(center.Sub(at))); {
		case math.Abs(miss-15) < 0.3 || math.Abs(p.Dist(center)-15) < 0.3:
			return unsure
		case miss < 15 && p.X > center.X-4.5 && p.Dist(center) > 15:
			return 0
		}
		return 1
	})
}

func TestThePictureAgreesWithTheAnswersAmongAnyShapes(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r, random := start(t), rand.New(rand.NewPCG(seed, 1))
			anywhere := func() geom.Vec { return geom.V(random.Float64()*260-30, random.Float64()*260-30) }
			shapes := []collide.Shape{
				collide.Box(geom.R(-15, -4, 30, 8)), collide.Circle(geom.V(3, 0), 8), collide.Segment(geom.V(-60, 0), geom.V(60, 0)),
				collide.Chain(geom.V(0, 0), geom.V(20, 5), geom.V(25, 25)),
				collide.Polygon(geom.V(0, 0), geom.V(30, 0), geom.V(30, 10), geom.V(10, 10), geom.V(10, 30), geom.V(0, 30)),
			}
			for i := range 10 {
				n := node.AddAt(r.world, node.New(), anywhere())
				n.SetRotation(random.Float64() * 360)
				n.SetScaleXY(geom.V(float64(i%2*2-1), 0.5+random.Float64()))
				r.world.AddCaster(n, shapes[i%len(shapes)])
			}
			l := r.lamp(anywhere(), 250)
			if seed >= 6 {
				l.RemoveFromParent()
				l = node.AddAt(r.world, light.NewDirectional(color.White, 70), geom.Vec{})
				l.SetRotation(random.Float64() * 360)
			}
			l.SetSoftness(float64(seed%3) * 9)
			r.showsItsAnswers()
		})
	}
}

func TestASoftLightDoesNotShineThroughTheWallThatItTouches(t *testing.T) {
	r := start(t)
	r.lamp(geom.V(100, 98), 500).SetSoftness(20)
	r.world.AddCaster(r.world, collide.Segment(geom.V(-500, 100), geom.V(500, 100)))
	r.answersAndShows(func(p geom.Vec) float64 {
		if p.Y > 100 {
			return 0
		}
		return 1
	})
}

func TestATileLayerCastsAsOneWallAndFollowsDigging(t *testing.T) {
	r := start(t)
	// The wall crosses the border of two squares of cells, and so is two shapes.
	const columns = 40
	tiles := make([]tilemap.Tile, columns*columns)
	for x := 10; x < 22; x++ {
		tiles[15*columns+x], tiles[16*columns+x] = 1, 1
	}
	data, err := tilemap.Build(tilemap.Spec{
		Columns: columns, Rows: columns, CellSize: image.Pt(5, 5),
		Tilesets: []tilemap.TilesetSpec{{Texture: plain(5, 5, gray)}}, Layers: []tilemap.LayerSpec{{Name: "walls", Tiles: tiles}},
	})
	check(t, err)
	walls := node.AddAt(r.world, tilemap.New(data), geom.Vec{}).TileLayer("walls")
	tilemap.AddSolid(r.world, walls, tilemap.Solid{WholeCells: true})
	at := geom.V(40, 90)
	r.lamp(at, 500)
	r.answers(behindBox(geom.R(50, 115, 60, 10), at))
	for x := 16; x < 22; x++ {
		walls.SetTile(tilemap.Cell{X: x, Y: 15}, 0)
		walls.SetTile(tilemap.Cell{X: x, Y: 16}, 0)
	}
	r.answersAndShows(behindBox(geom.R(50, 115, 30, 10), at))
}

func TestACasterGoesWithItsNode(t *testing.T) {
	r := start(t)
	at, lit := geom.V(20, 30), func(geom.Vec) float64 { return 1 }
	lamp := r.lamp(at, 500)
	cart := node.AddAt(r.world, node.New(), geom.V(50, 50))
	crate := node.AddAt(cart, node.New(), geom.V(10, 0))
	caster := r.world.AddCaster(crate, collide.Box(geom.R(0, 0, 20, 10)))
	r.answers(behindBox(geom.R(60, 50, 20, 10), at))
	cart.SetPosition(geom.V(90, 120))
	cart.SetRotation(90)
	shadow := behindBox(geom.R(90, 90, 10, 20), at)
	r.answers(shadow)

	for _, off := range []func(bool){
		func(off bool) { cart.SetVisible(!off) },
		cart.SetParked,
		func(off bool) { lamp.SetShadows(!off) },
		func(off bool) {
			cart.RemoveFromParent()
			if !off {
				r.world.AddChild(cart)
			}
		},
	} {
		off(true)
		r.answers(lit)
		off(false)
		r.answers(shadow)
	}
	sensor := collide.Box(geom.R(0, 0, 20, 10))
	sensor.Sensor = true
	caster.SetShapes(sensor)
	r.answers(lit)
	caster.SetShapes(collide.Box(geom.R(0, 0, 20, 10)))
	caster.Remove()
	caster.Remove()
	cart.SetRotation(80)
	r.answersAndShows(lit)
}

func TestAShapeDoesNotStopTheLightInsideIt(t *testing.T) {
	r := start(t)
	r.lamp(geom.V(105, 105), 500)
	r.world.AddCaster(r.world, collide.Polygon(geom.V(100, 100), geom.V(130, 100), geom.V(130, 110), geom.V(110, 110), geom.V(110, 130), geom.V(100, 130)))
	r.answersAndShows(func(geom.Vec) float64 { return 1 })
}

func TestTheWorldLetsGoOfWhatLeavesTheScene(t *testing.T) {
	r := start(t)
	crate := r.lamp(geom.V(50, 50), 100)
	r.world.AddCaster(crate, collide.Box(geom.R(10, 0, 20, 10)))
	r.world.ColorAt(geom.V(90, 55))
	r.Director().Draw(nil)
	crate.SetRotation(5)
	crate.RemoveFromParent()
	gone := weak.Make(crate)
	r.Tick()
	runtime.GC()
	if gone.Value() != nil {
		t.Error("a removed light and caster is still held")
	}
	runtime.KeepAlive(r)
}

func TestLightsAndShadowsAreDrawnBetweenTicksButAnswersAreNot(t *testing.T) {
	gputest.Need(t)
	r := &rig{t: t, scene: node.NewScene(), world: light.NewWorld()}
	r.scene.AddChild(r.world)
	r.world.AddChild(shape.NewRect(geom.Size{W: side, H: side}, gray))
	lamp, crate := r.lamp(geom.V(20, 20), 500), node.AddAt(r.world, node.New(), geom.V(60, 40))
	r.world.AddCaster(crate, collide.Box(geom.R(0, 0, 20, 10)))
	d, err := cocos.NewDirector(cocos.App{
		DesignSize: geom.Size{W: side, H: side}, AnimationInterval: 4.0 / 60, Interpolate: true,
		OnLaunch: func(d *cocos.Director) error { d.RunWithScene(r.scene); return nil },
	})
	check(t, err)
	defer d.Close()
	check(t, d.Step(0))
	r.scene.ScheduleUpdate(0, func(float64) {
		lamp.SetPosition(lamp.Position().Add(geom.V(8, 0)))
		crate.SetPosition(crate.Position().Add(geom.V(0, 40)))
	})
	shadowAfter := func(ticks float64) func(geom.Vec) float64 {
		return behindBox(geom.R(60, 40+40*ticks, 20, 10), geom.V(20+8*ticks, 20))
	}
	screen := ebiten.NewImage(side, side)
	for frame := 1; frame <= 10; frame++ {
		check(t, d.Update())
		r.answers(shadowAfter(float64(frame / 4)))
		d.Draw(screen)
		r.compare(gputest.Read(screen), shadowAfter(max(float64(frame)/4-1, 0)))
	}
}
