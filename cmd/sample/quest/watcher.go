package quest

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

// newWatcher returns a floating skull, which shoots at a hero who is near.
func (l *level) newWatcher(o *tilemap.Object, _ struct{}) *sprite.Animated {
	if l.cleared() {
		return nil
	}
	skull := l.stand("watcher", o.Position().Add(geom.V(0, 6)))
	shine(skull, violet, 48, 1).SetShadows(false)
	f := l.addFoe(skull, 36, 7, func() { l.burst(skull.AsNode(), 0.6) })
	skull.Schedule(scheduler.Timing{Interval: 1.5 + random.Of(l.game).Float64()}, func(float64) {
		if to := l.hero.Position().Sub(skull.Position()); to.Len() < 120 {
			l.ears.At(skull, 240).Play(l.game.sounds["pop"])
			l.shoot(f, to.Unit().Mul(64))
		}
	})
	return skull
}

// shoot sends a bolt that flies over water, and lasts until it meets a wall or its sender falls.
func (l *level) shoot(sender *foe, velocity geom.Vec) {
	bolt, wall := l.stand("bolt", sender.Position().Add(velocity.Unit().Mul(sender.radius))), l.walls.ValueNamed("wall")
	bolt.ScheduleUpdate(0, func(dt float64) {
		bolt.SetPosition(bolt.Position().Add(velocity.Mul(dt)))
		if sender.health <= 0 || l.walls.Value(l.walls.CellAt(bolt.Position())) == wall {
			bolt.RemoveFromParent()
		} else if bolt.Position().Dist(l.hero.Position()) < 7 {
			bolt.RemoveFromParent()
			l.hero.hurt()
		}
	})
}
