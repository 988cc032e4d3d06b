package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/sprite"
)

// In points and seconds.
const (
	walkSpeed = 140
	spinTime  = 0.3
	spinReach = 52
	safeTime  = 1.2 // after being hurt
)

type hero struct {
	*sprite.Animated
	play           *play
	body           *physics.Body
	hearts         []*sprite.Animated
	spinning, safe float64 // seconds that are left
}

func (p *play) addHero(world *physics.World) *hero {
	h := &hero{Animated: p.addSprite("hero-idle", p.level.Object("start").Position()), play: p}
	h.SetName("hero")
	h.body = world.AddDynamic(h, collide.Circle(geom.V(20, 8), 11))
	addLight(h.Animated, 0xffd8a0, 220)
	for i := range 3 {
		h.hearts = append(h.hearts, node.AddAt(p.HUD(), p.newSprite("heart"), geom.V(32+32*float64(i), screen.H-32)))
	}
	h.ScheduleUpdate(-1, h.steer) // before the world moves, so that a press counts at once
	return h
}

func (h *hero) steer(dt float64) {
	if h.play.over {
		h.body.SetVelocity(geom.Vec{})
		return
	}
	h.spinning, h.safe = h.spinning-dt, h.safe-dt
	controls := h.play.director.Input()
	way := controls.Control("move").Vector()
	h.body.SetVelocity(way.Mul(walkSpeed))
	if way.X != 0 {
		h.SetFlippedX(way.X < 0)
	}
	if way.Len() > 0 {
		h.Play("hero-run")
	} else {
		h.Play("hero-idle")
	}
	if controls.Control("spin").JustPressed() && h.spinning <= 0 {
		h.spin()
	}
}

// spin flattens the slimes that are within reach while it lasts.
func (h *hero) spin() {
	h.spinning = spinTime
	h.play.director.Audio().Play(h.play.art.spin)
	whirl := node.AddAt(h, h.play.newSprite("whirl"), geom.V(20, 14))
	whirl.RunAction(action.Sequence(action.RotateBy(spinTime, 360), action.RemoveSelf()))
}

func (h *hero) hurt() {
	if h.safe > 0 {
		return
	}
	h.safe = safeTime
	last := len(h.hearts) - 1
	h.hearts[last].RemoveFromParent()
	h.hearts = h.hearts[:last]
	h.play.Camera().Shake(node.Shake{Seconds: 0.3, Distance: 6})
	if last == 0 {
		h.play.end("The slimes got you", "hero-hurt", h.play.art.hurt)
		return
	}
	h.play.director.Audio().Play(h.play.art.hurt)
	h.RunAction(action.Repeat(action.Sequence(action.FadeTo(safeTime/8, 0.4), action.FadeTo(safeTime/8, 1)), 4))
}
