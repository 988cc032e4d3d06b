package quest

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

// foe is whatever the sword can hit.
type foe struct {
	*node.Node
	health int
	radius float64
	flash  *effect.Filter
	// stun falls from 1 to 0 after a blow, which came along away.
	stun float64
	away geom.Vec
	die  func()
}

func (l *level) addFoe(n node.Noder, health int, radius float64, die func()) *foe {
	f := &foe{Node: n.AsNode(), health: health, radius: radius, flash: effect.Flash(cream), die: die}
	node.AddEffect(n, f.flash)
	l.foes = append(l.foes, f)
	return f
}

func (f *foe) update(dt float64) {
	if f.stun > 0 {
		f.stun = max(f.stun-dt/0.3, 0)
		f.flash.Set(effect.Amount, f.stun*f.stun)
	}
}

// strikeFoes hits those in reach that are not behind the hero or a wall. With no facing it hits all round.
func (l *level) strikeFoes(facing geom.Vec, reach float64, power int) (hits int) {
	at, dice := l.hero.Position(), random.Of(l.game)
	for _, f := range l.foes {
		to := f.Position().Sub(at)
		if f.health <= 0 || to.Len() > reach+f.radius || to.Dot(facing) < -f.radius ||
			to.Len() > swordReach && !l.grid.LineOfSight(l.grid.CellAt(at), l.grid.CellAt(f.Position())) {
			continue
		}
		damage, tint := power+dice.IntN(4), cream
		if dice.IntN(8) == 0 {
			damage, tint = 2*damage, gold
		}
		hits++
		f.health, f.stun, f.away = f.health-damage, 1, to.Unit()
		l.effects.number(f.Position().Add(geom.V(0, 2*f.radius)), damage, tint)
		if f.health <= 0 {
			f.die()
		}
	}
	if hits > 0 {
		l.game.play("hit")
	}
	return hits
}

// burst does away with a small foe, which leaves a heart by a chance.
func (l *level) burst(n *node.Node, chance float64) {
	l.effects.puff(n.Position())
	l.game.play("pop")
	n.SetParked(true)
	if random.Of(l.game).Float64() >= chance {
		return
	}
	heart := l.stand("heart", n.Position())
	heart.RunAction(action.Sequence(action.Delay(14), action.Blink(2, 8), action.RemoveSelf()))
	heart.ScheduleUpdate(0, func(float64) {
		if l.progress.Health < l.progress.Hearts && heart.Position().Dist(l.hero.Position()) < 14 {
			l.progress.heal(1)
			l.game.play("chime")
			heart.RemoveFromParent()
		}
	})
}

func (l *level) newPot(o *tilemap.Object, _ struct{}) *sprite.Animated {
	pot := l.stand("pot", o.Position().Add(geom.V(0, 3)))
	l.addFoe(pot, 1, 5, func() { l.burst(pot.AsNode(), 0.7) })
	return pot
}
