package game

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// animate makes the hero's picture show what its body is doing.
func (h *hero) animate(dt float64) {
	velocity := h.body.Velocity()
	h.look.loop(h.pose(velocity))
	h.look.SetRotation(5 * velocity.X / runSpeed)
	if blink := int(14*h.immune)%2 == 1; blink {
		h.look.SetOpacity(0.35)
	} else {
		h.look.SetOpacity(1)
	}

	// On a slope the body stands on one corner, so the picture sinks to meet the ground.
	sink := halfWidth * math.Abs(h.body.FloorNormal().X) * math.Sqrt2
	h.look.SetPosition(geom.V(0, geom.Approach(h.look.Position().Y, -sink, 120*dt)))
}

func (h *hero) pose(velocity geom.Vec) string {
	switch {
	case h.level.result.Finished && h.body.IsOnFloor():
		return "hero-cheer"
	case h.stunned > 0:
		return "hero-hurt"
	case h.body.IsOnFloor() && math.Abs(velocity.X) > 20:
		return "hero-run"
	case h.body.IsOnFloor():
		return "hero-idle"
	case velocity.Y > 0:
		return "hero-jump"
	}
	return "hero-fall"
}
