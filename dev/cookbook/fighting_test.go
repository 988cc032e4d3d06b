package cookbook

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestPooledShotsHitOnceAndAllocateNothing(t *testing.T) {
	const enemies collide.Bits = 2
	s := newStage(t)
	world := physics.NewWorld(s.scene, physics.Options{})
	hero, enemy := s.coco(100, 120), s.coco(500, 120)
	world.AddDynamic(hero, box(hero))
	target := box(enemy)
	target.Filter.Category = enemies
	world.AddDynamic(enemy, target)
	hits := 0
	fire := newGun(world, s.texture("coco.png"), enemies, func(n node.Noder) {
		want(t, "the one that is hit", n, node.Noder(enemy))
		hits++
	})
	shoot := func() {
		fire(hero.Position(), geom.V(900, 0))
		fire(hero.Position(), geom.V(0, 900))
		s.Tick()
	}
	for range 200 {
		shoot()
	}
	s.Advance(3)
	want(t, "the hits", hits, 200)
	awake := slices.DeleteFunc(all[*sprite.Sprite](s.scene), (*sprite.Sprite).Parked)
	want(t, "the sprites that are awake", len(awake), 2)
	for range 200 {
		shoot()
	}
	testenv.NoAllocs(t, "firing", shoot)
}

func TestADamageNumberOutlivesItsVictimAndThenGoes(t *testing.T) {
	s := newStage(t)
	victim := s.coco(100, 100)
	showDamage(victim, 12)
	victim.RemoveFromParent()
	s.Advance(0.7)
	near(t, "the number", all[*label.Label](s.scene)[0].Position(), geom.V(100, 182))
	s.Advance(0.2)
	want(t, "the nodes left", s.scene.ChildCount(), 0)
}

func TestAHurtHeroIsSafeForAMoment(t *testing.T) {
	s := newStage(t)
	hero := s.coco(100, 100)
	hurt := makeVulnerable(hero)
	want(t, "the first blow", hurt(), true)
	s.Advance(1)
	want(t, "a blow while blinking", hurt(), false)
	s.Advance(0.2)
	want(t, "the hero shows", hero.Visible(), true)
	want(t, "a later blow", hurt(), true)
}

func TestAnExplosionShakesTheViewAndLeavesNothing(t *testing.T) {
	s := newStage(t)
	at := geom.V(320, 120)
	explode(s.scene, at)
	s.Advance(0.1)
	want(t, "the view has moved", s.scene.Camera().WorldToScreen(at) != at, true)
	s.Advance(3)
	near(t, "the view afterwards", s.scene.Camera().WorldToScreen(at), at)
	want(t, "the nodes left", s.scene.ChildCount(), 0)
}

func TestAHitStopLastsFromTheLatestHit(t *testing.T) {
	s := newStage(t)
	for range 3 {
		hitStop(s.d, s.scene)
		s.Advance(0.06)
		want(t, "the time scale in the stop", s.scene.TimeScale(), 0)
	}
	s.Advance(0.05)
	want(t, "the time scale afterwards", s.scene.TimeScale(), 1)
}

func TestAWaveWaitsForTheLastToBeBeaten(t *testing.T) {
	s := newStage(t)
	enemies, wins := node.AddAt(s.scene, node.New(), geom.Vec{}), 0
	sendWaves(enemies, []int{2, 5}, func() node.Noder { return node.New() }, func() { wins++ })
	for _, size := range []int{2, 5} {
		s.Advance(20)
		want(t, "the wave", enemies.ChildCount(), size)
		want(t, "the wins so far", wins, 0)
		enemies.RemoveAllChildren()
	}
	s.Tick()
	want(t, "the wins", wins, 1)
}
