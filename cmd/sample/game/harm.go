package game

import (
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
)

const (
	maxHearts   = 3
	stunTime    = 0.3 // seconds with no steering after a hurt
	immuneTime  = 1.5 // and with no more harm
	respawnTime = 0.8
)

// touchHazard knows hazards by the names that their shapes have in the tileset.
func (h *hero) touchHazard(c *physics.Contact) {
	switch {
	case !h.playing:
	case c.OtherShape.Name == "spikes":
		h.hurt(c.OtherShape.Bounds().Center())
	case c.OtherShape.Name == "water":
		h.level.game.sound("splash")
		h.level.puff(splash, h.Position())
		h.setHearts(h.hearts - 1)
		h.respawn()
	}
}

// hurt takes a heart, and knocks the hero away from a point.
func (h *hero) hurt(from geom.Vec) {
	if h.immune > 0 {
		return
	}
	h.stunned, h.immune = stunTime, immuneTime
	h.body.SetVelocity(geom.V(math.Copysign(280, h.Position().X-from.X), 0))
	h.launch(380)
	h.level.game.sound("hurt")
	h.level.jolt(2)
	h.setHearts(h.hearts - 1)
	if h.hearts == 0 {
		h.respawn()
	}
}

// respawn takes the hero back to the checkpoint, with new hearts if it has none.
func (h *hero) respawn() {
	h.playing, h.stunned = false, respawnTime
	h.RunAction(action.Sequence(action.FadeOut(0.3), action.Delay(respawnTime-0.3), action.Call(func() {
		h.body.Teleport(h.level.checkpoint)
		h.body.SetVelocity(geom.Vec{})
		h.playing, h.immune = true, immuneTime
		if h.hearts == 0 {
			h.setHearts(maxHearts)
		}
		h.level.puff(sparkle, h.Position().Add(geom.V(0, 16)))
	}), action.FadeIn(0.2)))
}

func (h *hero) setHearts(hearts int) {
	h.hearts = hearts
	h.level.hud.showHearts(hearts)
}
