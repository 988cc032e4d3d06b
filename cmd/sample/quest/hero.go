package quest

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

const swordReach, flareReach = 30, 80

type hero struct {
	*sprite.Animated
	level  *level
	body   *physics.Body
	facing geom.Vec
	hint   *sprite.Animated
	lamp   *light.Light
	// charge goes from 0 to 1, at which the flare is ready.
	charge float64
	// These count down the seconds until the next swing, and until the hero can be hurt again.
	rest, safe float64
}

func (l *level) newHero() *hero {
	h := &hero{Animated: named("hero", sprite.NewAnimated(l.game.hero)), level: l, facing: geom.V(0, -1), charge: 1}
	h.Play("idle")
	h.SetCascadeOpacity(false) // The lamp does not blink.
	node.AddAt(l.trees, h, l.entrance)
	h.hint = node.AddAt(l, l.game.figure("hint"), l.entrance)
	h.hint.SetVisible(false)
	h.lamp = shine(h, render.Hex(0xffd080), 0, 0.55*l.fire)
	world := physics.NewWorld(l.tiles, physics.Options{})
	tilemap.AddSolid(world, l.walls, tilemap.Solid{})
	h.body = world.AddDynamic(h, collide.Circle(h.AnchorInPoints().Add(geom.V(0, 2)), 4))
	h.OnFrame(func(e sprite.FrameEvent) {
		if e.Name == "walk" && e.Index%2 == 0 {
			l.game.play("step")
		}
	})
	h.ScheduleUpdate(-1, h.update)
	return h
}

// boost returns the second value while the hero wears a charm, and otherwise the first.
func (h *hero) boost(charm string, without, with float64) float64 {
	if h.level.progress.wears(charm) {
		return with
	}
	return without
}

func (h *hero) update(dt float64) {
	l, g := h.level, h.level.game
	h.rest, h.safe = h.rest-dt, h.safe-dt
	h.charge = min(h.charge+dt/h.boost("candle", 24, 10), 1)
	h.SetOpacity(1 - 0.7*float64(int(max(h.safe, 0)*14)%2))
	h.lamp.SetRadius(h.boost("candle", 104, 140))

	way := g.walk.Vector()
	h.body.SetVelocity(way.Mul(h.boost("boots", 68, 86)))
	if way == (geom.Vec{}) {
		h.Play("idle")
	} else {
		h.facing = way.Unit()
		h.Play("walk")
	}
	h.Face(h.facing)

	near := l.thingInReach()
	h.hint.SetVisible(near != nil)
	if near != nil {
		h.hint.SetPosition(near.Position().Add(geom.V(0, 22)))
	}
	switch {
	case near != nil && g.strike.JustPressed():
		near.use()
	case g.strike.Pressed() && h.rest <= 0:
		h.swing()
	case g.flare.JustPressed() && h.charge == 1:
		h.flare()
	}
}

func (h *hero) swing() {
	h.rest = 0.32
	h.PlayOnce("attack")
	h.level.game.play("swing")
	hits := h.level.strikeFoes(h.facing, swordReach, int(h.boost("fang", 5, 7)))
	h.charge = min(h.charge+0.008*float64(min(hits, 5)), 1)
}

func (h *hero) flare() {
	h.charge = 0
	h.level.game.play("flare")
	h.level.effects.blast(h.Position(), flame, flareReach)
	h.level.strikeFoes(geom.Vec{}, flareReach, 14)
}

func (h *hero) hurt() {
	l := h.level
	if h.safe > 0 {
		return
	}
	h.safe = 1.3
	l.progress.Health--
	l.game.play("hurt")
	l.effects.number(h.Position(), 1, blood)
	l.effects.shake(3)
	if l.progress.Health > 0 {
		return
	}
	h.safe, h.charge, l.progress.Health = 3, 1, l.progress.Hearts
	h.body.Teleport(l.entrance)
	l.effects.blast(l.entrance, cream, flareReach)
	l.hud.announce("You fall, and your lantern leads you back.")
	if l.king != nil {
		l.king.sleep()
	}
}
