package node

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/must"
)

// Camera chooses the part of the world that a scene shows. Until it is moved, a point
// of the world is the same point of the screen. Get one from [Scene.Camera].
type Camera struct {
	scene    *Scene
	position geom.Vec
	moved    bool
	zoom     unitFloat
	rotation float64
}

// Position returns the point of the world that is in the middle of the screen.
func (c *Camera) Position() geom.Vec {
	if !c.moved {
		return c.scene.area.Visible.Center()
	}
	return c.position
}

// SetPosition puts a point of the world in the middle of the screen.
func (c *Camera) SetPosition(p geom.Vec) {
	must.Finite("node: Camera.SetPosition", p.X, p.Y)
	c.position, c.moved = p, true
}

// Zoom returns the magnification, at first 1.
func (c *Camera) Zoom() float64 { return c.zoom.value() }

// SetZoom magnifies the world about the middle of the screen. It must be above zero.
func (c *Camera) SetZoom(zoom float64) {
	if !(zoom > 0) || math.IsInf(zoom, 1) {
		panic(fmt.Sprintf("node: Camera.SetZoom: the zoom is %v; pass a finite number above zero", zoom))
	}
	c.zoom = toUnit(zoom)
}

// Rotation returns the camera's angle in degrees clockwise.
func (c *Camera) Rotation() float64 { return c.rotation }

// SetRotation turns the camera clockwise, so that the world seems to turn the other way.
func (c *Camera) SetRotation(degrees float64) {
	must.Finite("node: Camera.SetRotation", degrees)
	c.rotation = degrees
}

// WorldToScreen returns where a point of the world is shown, in design points.
func (c *Camera) WorldToScreen(p geom.Vec) geom.Vec { return c.toScreen().Apply(p) }

// ScreenToWorld returns the point of the world that is shown at a point of the screen.
func (c *Camera) ScreenToWorld(p geom.Vec) geom.Vec {
	toWorld, _ := c.toScreen().Inverse()
	return toWorld.Apply(p)
}

func (c *Camera) toScreen() geom.Affine {
	return geom.Translation(c.Position().Neg()).
		Then(geom.Rotation(-c.rotation)).
		Then(geom.Scaling(c.Zoom(), c.Zoom())).
		Then(geom.Translation(c.scene.area.Visible.Center()))
}

// worldAt returns the point of the world that a point of the screen shows of a node, and
// whether the node can be seen there at all.
func (s *Scene) worldAt(_ *Node, screen geom.Vec) (world geom.Vec, seen bool) {
	return s.camera.ScreenToWorld(screen), true
}
