package node

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/clamp"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/portable"
	"github.com/gocos/gocos/cocos/render"
)

// Camera chooses the part of the world that a scene shows. Until it is moved, a point
// of the world is the same point of the screen. Get one from [Scene.Camera] or
// [Scene.AddCamera].
type Camera struct {
	scene    *Scene
	position geom.Vec
	moved    bool
	zoom     unitFloat
	rotation float64
	bounds   geom.Rect
	glide    glide

	viewport   geom.Rect // zero for the whole screen
	background render.Color
	off        bool

	target      *Node
	follow      Follow
	framed      []*Node
	framing     Framing
	shakes      []shaking
	shaken      int // shakes so far, so that each is different
	shakeOffset shakeOffset

	before       pose // as the latest tick began, if interpolated
	interpolated bool
}

// Position returns the point of the world that is in the middle of the view.
func (c *Camera) Position() geom.Vec {
	if c.Gliding() {
		return c.glide.toward(c.destination())
	}
	return c.destination()
}

// destination returns where the camera would be if it were not gliding.
func (c *Camera) destination() geom.Vec {
	if !c.moved {
		return c.confine(c.scene.area.visible.Center())
	}
	return c.confine(c.position)
}

// SetPosition puts a point of the world in the middle of the view.
func (c *Camera) SetPosition(p geom.Vec) {
	must.Finite("node: Camera.SetPosition", p.X, p.Y)
	c.position, c.moved = p, true
}

// Zoom returns the magnification, at first 1.
func (c *Camera) Zoom() float64 { return c.zoom.value() }

// SetZoom magnifies the world about the middle of the view. It must be above zero.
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

// VisibleRect returns the upright rectangle of the world that holds all the camera shows.
func (c *Camera) VisibleRect() geom.Rect {
	toWorld, _ := c.toScreen().Inverse()
	return toWorld.Bounds(c.ScreenRect())
}

// Bounds returns what SetBounds or GlideToBounds set.
func (c *Camera) Bounds() geom.Rect { return c.bounds }

// SetBounds keeps the view inside a rectangle of the world, however the camera is moved,
// zoomed or turned; only a shake looks past it. A side too short to fill the view is
// centred. The zero Rect sets the camera free.
func (c *Camera) SetBounds(world geom.Rect) {
	must.Finite("node: Camera.SetBounds", world.X, world.Y, world.W, world.H)
	c.bounds, c.glide = world, glide{}
}

// confine returns the nearest position to p from which the view is within bounds.
func (c *Camera) confine(p geom.Vec) geom.Vec {
	if c.bounds.Empty() {
		return p
	}
	view := geom.Rotation(c.rotation).Bounds(c.ScreenRect())
	middle := c.bounds.Center()
	slack := c.bounds.Size().Vec().Sub(view.Size().Vec().Mul(1 / c.Zoom())).Mul(0.5)
	return geom.V(clamp.Around(p.X, middle.X, slack.X), clamp.Around(p.Y, middle.Y, slack.Y))
}

func (c *Camera) toScreen() geom.Affine { return c.layerToScreen(geom.V(1, 1)) }

// layerToScreen returns the transform to the screen from a layer with a parallax factor.
func (c *Camera) layerToScreen(factor geom.Vec) geom.Affine {
	rest, seen, zoom := c.scene.area.visible.Center(), c.Position(), c.Zoom()
	if c.shakeOffset != (shakeOffset{}) {
		seen = seen.Add(c.shakeOffset.offset.Mul(1 / zoom))
	}
	if factor != geom.V(1, 1) {
		seen = geom.V(geom.Lerp(rest.X, seen.X, factor.X), geom.Lerp(rest.Y, seen.Y, factor.Y))
		zoom = portable.Pow(zoom, min(max(factor.X, factor.Y, 0), 1))
	}
	return geom.Translation(seen.Neg()).
		Then(geom.Rotation(-c.rotation - c.shakeOffset.degrees)).
		Then(geom.Scaling(zoom, zoom)).
		Then(geom.Translation(c.ScreenRect().Center()))
}
