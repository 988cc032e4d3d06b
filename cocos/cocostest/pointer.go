package cocostest

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// Press presses the mouse's left button at a design point of the screen, and runs a tick.
func (g *Game) Press(at geom.Vec) { g.point(input.Down, at) }

// MoveMouse moves the mouse, and runs a tick.
func (g *Game) MoveMouse(to geom.Vec) { g.point(input.Move, to) }

// Release lets the left button go, and runs a tick.
func (g *Game) Release(at geom.Vec) { g.point(input.Up, at) }

// Click is [Game.Press] and then [Game.Release].
func (g *Game) Click(at geom.Vec) {
	g.Press(at)
	g.Release(at)
}

func (g *Game) point(phase input.Phase, at geom.Vec) {
	g.director.Input().SendPointer(input.Pointer{Phase: phase, Position: at})
	g.Tick()
}
