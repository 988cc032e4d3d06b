package cocostest

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Press presses the mouse's left button at a design point of the screen, and runs a tick.
func (g *Game) Press(at geom.Vec) { g.Send(pointer(input.Down, input.Mouse, at)) }

// MoveMouse moves the mouse, and runs a tick.
func (g *Game) MoveMouse(to geom.Vec) { g.Send(pointer(input.Move, input.Mouse, to)) }

// Release lets the left button go, and runs a tick.
func (g *Game) Release(at geom.Vec) { g.Send(pointer(input.Up, input.Mouse, at)) }

// Click is [Game.Press] and then [Game.Release].
func (g *Game) Click(at geom.Vec) {
	g.Press(at)
	g.Release(at)
}

// Drag presses the left button, moves it in a straight line for some seconds, a step in
// each tick, and lets it go.
func (g *Game) Drag(from, to geom.Vec, seconds float64) {
	g.Press(from)
	g.interpolate("Drag", seconds, func(t float64) { g.MoveMouse(from.Lerp(to, t)) })
	g.Release(to)
}

// Scroll moves the mouse to a point, turns the wheel as in [input.Wheel], and runs a tick.
func (g *Game) Scroll(at, notches geom.Vec) {
	g.Send(pointer(input.Move, input.Mouse, at), input.Event{Kind: input.KindWheel, Wheel: input.Wheel{Position: at, Delta: notches}})
}

// Touch puts a finger down, and runs a tick. Fingers are numbered from 1.
func (g *Game) Touch(finger int, at geom.Vec) { g.Send(touch(input.Down, finger, at)) }

// MoveTouch moves a finger, and runs a tick.
func (g *Game) MoveTouch(finger int, to geom.Vec) { g.Send(touch(input.Move, finger, to)) }

// Lift lifts a finger, and runs a tick.
func (g *Game) Lift(finger int, at geom.Vec) { g.Send(touch(input.Up, finger, at)) }

// Tap is [Game.Touch] and then [Game.Lift], with finger 1.
func (g *Game) Tap(at geom.Vec) {
	g.Touch(1, at)
	g.Lift(1, at)
}

// Pinch puts fingers 1 and 2 down, left and right of a center, changes the distance
// between them over some seconds, and lifts them.
func (g *Game) Pinch(center geom.Vec, fromDistance, toDistance, seconds float64) {
	both := func(phase input.Phase, t float64) {
		half := geom.V(geom.Lerp(fromDistance, toDistance, t)/2, 0)
		g.Send(touch(phase, 1, center.Sub(half)), touch(phase, 2, center.Add(half)))
	}
	both(input.Down, 0)
	g.interpolate("Pinch", seconds, func(t float64) { both(input.Move, t) })
	both(input.Up, 1)
}

// interpolate calls step once for each tick of some seconds, with a share that rises to 1.
func (g *Game) interpolate(call string, seconds float64, step func(t float64)) {
	must.Seconds("cocostest: "+call, seconds)
	steps := max(math.Round(seconds/g.director.AnimationInterval()), 1)
	for done := 1.0; done <= steps; done++ {
		step(done / steps)
	}
}

func touch(phase input.Phase, finger int, at geom.Vec) input.Event {
	if finger < 1 {
		panic(fmt.Sprintf("cocostest: there is no finger %d; number them from 1", finger))
	}
	return pointer(phase, finger, at)
}

func pointer(phase input.Phase, id int, at geom.Vec) input.Event {
	return input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: phase, ID: id, Position: at}}
}
