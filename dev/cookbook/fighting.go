package cookbook

import (
	"image/color"
	"strconv"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func newGun(world *physics.World, art *texture.Texture, targets collide.Bits, hit func(node.Noder)) (fire func(from, velocity geom.Vec)) {
	tip := collide.Circle(art.Size().Rect().Center(), 4)
	tip.Sensor, tip.Filter.Mask = true, &targets

	pool, ages := make([]*physics.Body, 64), make([]float64, 64)
	for i := range pool {
		shot := sprite.New(art)
		shot.SetParked(true)
		shot.ScheduleUpdate(0, func(dt float64) {
			ages[i] += dt
			shot.SetParked(ages[i] > 2) // it has missed
		})
		world.Owner().AddChild(shot)
		pool[i] = world.AddKinematic(shot, tip)
		pool[i].OnContactBegin(func(c *physics.Contact) {
			shot.SetParked(true)
			hit(c.Other.Node())
		})
	}
	oldest := 0
	return func(from, velocity geom.Vec) {
		body := pool[oldest]
		ages[oldest] = 0
		oldest = (oldest + 1) % len(pool)
		body.Teleport(from)
		body.SetVelocity(velocity)
		body.Node().AsNode().SetParked(false)
	}
}

func showDamage(victim *sprite.Sprite, amount int) {
	number := label.New(strconv.Itoa(amount), label.Style{Color: render.Hex(0xffd166), Outline: label.Outline{Width: 2}})
	number.SetGlobalZ(1)
	node.AddAt(victim.Parent(), number, victim.BoundingBox().At(0.5, 1))

	rise := action.Ease(action.MoveBy(0.6, geom.V(0, 50)), ease.OutCubic)
	number.RunAction(action.Sequence(rise, action.FadeOut(0.2), action.RemoveSelf()))
}

func makeVulnerable(hero *sprite.Sprite) (hurt func() bool) {
	flash := effect.Flash(color.White)
	node.AddEffect(hero, flash)
	safe := false
	recovery := action.Sequence(flash.To(0.15, effect.Amount, 0), action.Blink(1, 8))
	return func() bool {
		if safe {
			return false
		}
		safe = true
		flash.Set(effect.Amount, 1)
		hero.RunAction(recovery).OnEnd(func(action.Status) { safe = false })
		return true
	}
}

func explode(scene *node.Scene, at geom.Vec) {
	node.AddAt(scene, particle.New(particle.Explosion()), at)
	scene.Camera().Shake(node.Shake{Seconds: 0.4, Distance: 12, Degrees: 1})
}

func hitStop(d *cocos.Director, scene *node.Scene) {
	scene.SetTimeScale(0)
	timing := scheduler.Timing{Interval: 0.08, Times: 1, Key: "hit stop"}
	d.Scheduler().Schedule(timing, func(float64) { scene.SetTimeScale(1) })
}

func sendWaves(enemies *node.Node, sizes []int, newEnemy func() node.Noder, won func()) {
	enemies.RunAction(action.Script(func(s *action.Actor) {
		for _, size := range sizes {
			s.Wait(2)
			for range size {
				enemies.AddChild(newEnemy())
				s.Wait(0.5)
			}
			s.WaitUntil(func() bool { return enemies.ChildCount() == 0 })
		}
		won()
	}))
}
