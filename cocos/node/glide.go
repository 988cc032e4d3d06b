package node

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// glide is a change of a camera's bounds that is under way.
type glide struct {
	from             geom.Vec // the middle of the view as it began
	zoom             float64  // as it began
	elapsed, seconds float64
}

// GlideToBounds is [Camera.SetBounds] over some seconds of the scene's clock, as from one room to
// the next. The view eases from where it is, and goes on following its target meanwhile.
func (c *Camera) GlideToBounds(world geom.Rect, seconds float64) {
	must.Finite("node: Camera.GlideToBounds", world.X, world.Y, world.W, world.H)
	must.Seconds("node: Camera.GlideToBounds", seconds)
	if world == c.bounds && seconds > 0 {
		return // so that a game may name the hero's room in every tick
	}
	if seconds == 0 || c.scene.area.visible.Empty() {
		c.SetBounds(world)
		return
	}
	at := c.Position()
	c.position, c.moved = c.destination(), true
	c.bounds, c.glide = world, glide{from: at, zoom: c.Zoom(), seconds: seconds}
}

// Gliding reports whether a [Camera.GlideToBounds] is under way.
func (c *Camera) Gliding() bool { return c.glide.elapsed < c.glide.seconds-gametime.Tolerance }

func (c *Camera) advanceGlide(dt float64) {
	if c.Gliding() {
		c.glide.elapsed += max(dt, 0)
	} else {
		c.glide = glide{}
	}
}

// toward returns how far the glide has got on its way to a place.
func (g *glide) toward(destination geom.Vec) geom.Vec {
	return g.from.Lerp(destination, g.progress())
}

// progress eases from 0 to 1.
func (g *glide) progress() float64 {
	t := g.elapsed / g.seconds
	return t * t * (3 - 2*t)
}
