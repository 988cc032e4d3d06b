package cookbook

import (
	"errors"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
)

func TestAMinimapShowsTheWholeLevel(t *testing.T) {
	s := newStage(t)
	s.d.SetDesignResolution(geom.Size{W: 640, H: 360}, cocos.ShowAll)
	s.Resize(640, 360)
	project, err1 := ldtk.Load(s.d.Assets(), "ldtk/meadow.ldtk")
	sheet, err2 := texture.LoadSheet(s.d.Assets(), "aseprite/hero.aseprite")
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	level, err := project.Levels()[0].Load(s.d.Assets())
	if err != nil {
		t.Fatal(err)
	}
	s.scene.AddChild(level)
	sheet.SetFilter(render.FilterPixel)
	hero := node.AddAt(s.scene, sprite.NewAnimated(sheet), level.Object("Player").Position())
	s.scene.Camera().SetZoom(4)
	s.scene.Camera().Follow(hero, node.Follow{})
	s.scene.Camera().SetBounds(level.Bounds())
	addMinimap(s.scene, level, &hero.Sprite)
	s.Tick()
	seen := s.scene.CameraAt(geom.V(540, 300)).VisibleRect()
	want(t, "the part of the level on the map", seen.Intersect(level.Bounds()), level.Bounds())
	s.picture("minimap")
}

func TestTheLowerThingIsInFront(t *testing.T) {
	s := newStage(t)
	ground := node.AddAt(s.scene, node.New(), geom.Vec{})
	var pressed *sprite.Sprite
	var things []*sprite.Sprite
	for _, y := range []float64{100, 110} {
		thing := sprite.New(s.texture("coco.png"))
		thing.OnPointer(func(*node.PointerEvent) { pressed = thing })
		addStanding(ground, thing, geom.V(100, y))
		things = append(things, thing)
	}
	s.Click(geom.V(100, 140))
	want(t, "the first is in front", pressed == things[0], true)
	things[1].SetPosition(geom.V(100, 90))
	s.Click(geom.V(100, 140))
	want(t, "the second is in front", pressed == things[1], true)
}

func TestOnlyTheHeroCollectsACoin(t *testing.T) {
	s := newStage(t)
	world := physics.NewWorld(s.scene, physics.Options{})
	hero, enemy, coin := s.coco(100, 100), s.coco(300, 100), s.coco(300, 100)
	world.AddDynamic(enemy, box(enemy))
	body, coins := world.AddDynamic(hero, box(hero), box(hero)), 0
	addPickup(world, body, coin, func() { coins++ })
	s.Advance(0.5)
	want(t, "the coins that the enemy took", coins, 0)
	enemy.RemoveFromParent()
	body.SetVelocity(geom.V(300, 0))
	s.Advance(2)
	want(t, "the coins", coins, 1)
	want(t, "the coin is in the scene", coin.Running(), false)
}

func TestABackdropSpansTheScreenAndScrolls(t *testing.T) {
	s := newStage(t)
	addBackdrop(s.scene, s.texture("maps/hills.png"), 60)
	s.Advance(2)
	backdrop := all[*sprite.Pattern](s.scene)[0]
	want(t, "the width", backdrop.BoundingBox().W, 640)
	near(t, "the offset", backdrop.Offset(), geom.V(-120, 0))
}
