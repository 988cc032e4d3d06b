package node

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/portable"
)

// Framing says how a camera keeps several targets in view.
type Framing struct {
	_ grow.Room

	// Smoothing is the seconds that the camera takes to close half the gap, in place and in zoom.
	Smoothing float64
	// Margin is the room to leave round the targets' bounding boxes, in points of the world.
	Margin float64
	// MinZoom is the furthest that it zooms out, or 0 for no limit. MaxZoom is the furthest that
	// it zooms in, where 0 means 1, or MinZoom if that is more.
	MinZoom, MaxZoom float64
}

// Frame is [Camera.Follow] for several nodes, and takes its place: the camera moves and zooms to
// show them all, though never past its bounds. It leaves out any that is parked or out of the
// scene, and stops if it is given none.
func (c *Camera) Frame(how Framing, targets ...Noder) {
	must.Seconds("node: Camera.Frame", how.Smoothing)
	must.Finite("node: Camera.Frame", how.Margin, how.MinZoom, how.MaxZoom)
	how.MaxZoom = cmp.Or(how.MaxZoom, max(how.MinZoom, 1))
	if how.MinZoom < 0 || how.MaxZoom < how.MinZoom {
		panic(fmt.Sprintf("node: Camera.Frame: the zoom is from %v to %v; pass 0 or more, with the lesser as MinZoom", how.MinZoom, how.MaxZoom))
	}
	clear(c.framed)
	c.target, c.framing, c.framed = nil, how, c.framed[:0]
	for _, target := range targets {
		c.framed = append(c.framed, nodeOf("node: Camera.Frame", target))
	}
}

func (c *Camera) frame(dt float64) {
	box, ok := c.framedBox()
	screen := c.ScreenRect()
	if !ok || screen.Empty() {
		return
	}
	how := c.framing
	zoom := min(screen.W/max(box.W+2*how.Margin, 0), screen.H/max(box.H+2*how.Margin, 0))
	if bounds := c.bounds; !bounds.Empty() {
		view := geom.Rotation(c.rotation).Bounds(screen)
		zoom = max(zoom, view.W/bounds.W, view.H/bounds.H)
	}
	zoom = min(max(zoom, how.MinZoom), how.MaxZoom)
	if c.Gliding() {
		// The new bounds may call for another zoom.
		zoom = c.glide.zoom * portable.Pow(zoom/c.glide.zoom, c.glide.progress())
	}
	if c.moved && how.Smoothing > 0 {
		// Equal ratios of zoom look like equal steps.
		zoom *= portable.Pow(c.Zoom()/zoom, portable.Exp2(-dt/how.Smoothing))
	}
	if zoom > 0 && !math.IsInf(zoom, 1) {
		c.zoom = toUnit(zoom)
	}
	c.follow = Follow{Smoothing: how.Smoothing}
	c.moveToward(box.Center().Rotate(c.rotation), dt)
}

// framedBox returns the rectangle round the targets, turned so that the view is upright.
func (c *Camera) framedBox() (box geom.Rect, ok bool) {
	low, high := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	for _, n := range c.framed {
		if n.scene != c.scene || !n.Active() {
			continue
		}
		r := n.ToWorld().Then(geom.Rotation(-c.rotation)).Bounds(n.ContentSize().Rect())
		low = geom.V(min(low.X, r.X), min(low.Y, r.Y))
		high = geom.V(max(high.X, r.X+r.W), max(high.Y, r.Y+r.H))
	}
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y), low.IsFinite() && high.IsFinite()
}
