package light

import (
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Glow returns an effect that makes a subtree of a world show its own colours, whatever the light, by a
// strength from 0 to 1. At 1 it is not lit at all, as suits a flame or a health bar. It lights nothing else.
func Glow(strength float64) node.Effect { return glow(amount("light: Glow", "strength", strength)) }

type glow float32

func (g glow) Apply(s node.Subtree) { render.Glow(s.Canvas, float32(g), s.Draw) }
