package node

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/clamp"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/portable"
)

// Follow says how a camera follows. The zero Follow keeps the target dead centre.
type Follow struct {
	_ grow.Room

	// Smoothing is the seconds that the camera takes to close half the gap.
	Smoothing float64
	// DeadZone is a box round the middle of the view, in points of the screen, inside
	// which the target may move without the camera.
	DeadZone geom.Size
	// Offset is added to the target's place in the world, to look ahead or above.
	Offset geom.Vec
}

// Follow makes the camera follow a node, at the end of each tick and on the scene's clock,
// or stop if it is nil. A camera that has never been moved starts on the target, and any
// other goes there from where it is. It waits while the target is out of the scene.
func (c *Camera) Follow(target Noder, how Follow) {
	must.Seconds("node: Camera.Follow", how.Smoothing)
	must.Finite("node: Camera.Follow", how.DeadZone.W, how.DeadZone.H, how.Offset.X, how.Offset.Y)
	c.target, c.framed, c.follow = nil, nil, how
	if target != nil {
		c.target = nodeOf("node: Camera.Follow", target)
	}
}

func (c *Camera) advance(dt float64) {
	c.advanceGlide(dt)
	if len(c.framed) > 0 {
		c.frame(dt)
	}
	if c.target != nil && c.target.scene == c.scene {
		c.moveToward(c.target.WorldPosition().Add(c.follow.Offset), dt)
		if teleported := !c.target.is(needsPrevPose | interpolated); teleported && c.follow.Smoothing == 0 {
			c.SkipInterpolation()
		}
	}
	c.shake(dt)
}

func (c *Camera) moveToward(target geom.Vec, dt float64) {
	from, goal := c.destination(), target
	if !target.IsFinite() {
		return
	}
	if zone := c.follow.DeadZone.Vec().Mul(0.5 / c.Zoom()); c.moved && zone != (geom.Vec{}) {
		gap := target.Sub(from).Rotate(-c.rotation)
		beyond := gap.Sub(geom.V(clamp.Around(gap.X, 0, zone.X), clamp.Around(gap.Y, 0, zone.Y)))
		goal = from.Add(beyond.Rotate(c.rotation))
	}
	// Aiming at a place within bounds makes the camera ease to a halt there.
	goal = c.confine(goal)
	if c.moved && c.follow.Smoothing > 0 {
		goal = goal.Lerp(from, portable.Exp2(-dt/c.follow.Smoothing))
	}
	c.position, c.moved = goal, true
}

// Shake is a trembling of the view that dies away.
type Shake struct {
	_ grow.Room

	// Seconds is how long it lasts.
	Seconds float64
	// Distance is the furthest that the view moves on each axis, in points of the screen.
	Distance float64
	// Degrees is the furthest that it turns.
	Degrees float64
	// Frequency is about how many times a second it swings. Zero means 12.
	Frequency float64
}

const defaultShakeFrequency = 12

type shaking struct {
	Shake
	elapsed, phase float64
}

// shakeOffset is how far shaking has put the view out.
type shakeOffset struct {
	offset  geom.Vec
	degrees float64
}

// Shake shakes the view, on the scene's clock, and adds to any shake under way. The
// camera's position and rotation stay as they are. A game shakes alike on every run.
func (c *Camera) Shake(s Shake) {
	must.Seconds("node: Camera.Shake", s.Seconds)
	must.Finite("node: Camera.Shake", s.Distance, s.Degrees, s.Frequency)
	if s.Frequency == 0 {
		s.Frequency = defaultShakeFrequency
	}
	c.shaken++
	c.shakes = append(c.shakes, shaking{Shake: s, phase: float64(c.shaken) * math.Phi})
}

// Shaking reports whether a shake is under way.
func (c *Camera) Shaking() bool { return len(c.shakes) > 0 }

// StopShaking ends every shake at once.
func (c *Camera) StopShaking() { c.shakes, c.shakeOffset = c.shakes[:0], shakeOffset{} }

func (c *Camera) shake(dt float64) {
	for i := range c.shakes {
		c.shakes[i].elapsed += dt
	}
	c.shakes = slices.DeleteFunc(c.shakes, func(s shaking) bool { return s.elapsed >= s.Seconds-gametime.Tolerance })
	c.shakeOffset = shakeOffset{}
	for _, s := range c.shakes {
		left := 1 - s.elapsed/s.Seconds
		strength, swings := left*left, s.elapsed*s.Frequency+s.phase
		c.shakeOffset.offset = c.shakeOffset.offset.Add(geom.V(wobble(swings), wobble(1.13*swings+0.3)).Mul(s.Distance * strength))
		c.shakeOffset.degrees += wobble(0.79*swings+0.7) * s.Degrees * strength
	}
}

// wobble swings between -1 and 1 about once for each unit of t, and never repeats.
func wobble(t float64) float64 {
	return 0.7*math.Sin(2*math.Pi*t) + 0.3*math.Sin(2*math.Pi*math.Phi*t+1)
}
