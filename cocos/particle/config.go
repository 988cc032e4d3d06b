package particle

import (
	"fmt"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// MaxParticles is the most that [Config.Max] may be.
const MaxParticles = 1 << 20

// Config describes an effect. Times are in seconds, lengths in points, and angles in degrees
// clockwise from the x axis, so -90 is up.
type Config struct {
	// Frame is the picture, which is stretched over each particle. Nil is a soft white dot.
	Frame *texture.Frame
	render.Style
	// Space says what the particles move with once they are out.
	Space Space

	// Max is the most particles that live at once. Zero means enough for Rate and Bursts,
	// and at least 100.
	Max int
	// Rate is the particles emitted in a second. With +Inf, each tick fills all the room.
	Rate float64
	// Seconds is how long Rate lasts from the start. Zero means until [Emitter.Stop].
	Seconds float64
	// Bursts come on top of Rate, each once after a start.
	Bursts []Burst
	// Prewarm makes the effect start as if it had already run this long, up to a minute.
	Prewarm float64
	// RemoveOnFinish takes the emitter from its parent when [Emitter.OnFinish] is called.
	RemoveOnFinish bool
	// Seed chooses the random numbers. Zero takes them from where and when the emitter
	// starts, so that two torches flicker differently, yet alike on every run.
	Seed uint64

	// Life is how long a particle lasts.
	Life Range
	// Area is how far from the emitter a particle may be born, each way along each axis.
	Area geom.Vec
	// Angle is the way it sets off, or in [RadiusMode] where on its circle it starts.
	Angle Range
	// Mode says which of the two groups of fields below moves it.
	Mode Mode

	// Speed is in points a second.
	Speed Range
	// Gravity is an acceleration along the axes of Space: turning a [Free] emitter does not
	// turn it.
	Gravity geom.Vec
	// Radial accelerates a particle away from where the emitter was at its birth, and
	// Tangential clockwise round there.
	Radial, Tangential Range
	// Drag slows it: after a time t, it keeps exp(-Drag·t) of its speed.
	Drag float64

	// StartRadius and EndRadius are its distance from the emitter at birth and death.
	StartRadius, EndRadius Range
	// KeepRadius ignores EndRadius, and keeps each particle at the radius it started at.
	KeepRadius bool
	// Orbit is how fast it circles, in degrees a second.
	Orbit Range

	// StartSize and EndSize are its width and height at birth and death.
	StartSize, EndSize Range
	// KeepSize ignores EndSize, and keeps each particle at the size it started at.
	KeepSize bool
	// Stretch multiplies its width, for streaks. Zero counts as 1.
	Stretch float64
	// StartRotation and EndRotation turn the picture.
	StartRotation, EndRotation Range
	// Aligned adds the way that the particle sets off to both, so that its x axis points there.
	Aligned bool
	// StartColor and EndColor tint the picture.
	StartColor, EndColor ColorRange
}

// Range is a number that each particle draws for itself, evenly from Mean-Variance to
// Mean+Variance. Lives and sizes below zero count as zero.
type Range struct{ Mean, Variance float64 }

// ColorRange is a [Range] for each channel of a colour. The result is held between 0 and 1.
type ColorRange struct {
	// Mean is not premultiplied if it is a color.NRGBA or a render.Color, so those can fade
	// to clear and keep their hue. Nil is white.
	Mean     color.Color
	Variance render.Color
}

// Burst is a number of particles that are all born at one time after the start.
type Burst struct {
	Time  float64
	Count int
}

// Mode is a way that particles move.
type Mode uint8

// The modes.
const (
	GravityMode Mode = iota // thrown, and then accelerated
	RadiusMode              // circling the emitter
)

// Space is what particles move with.
type Space uint8

// The spaces. In each, a particle is born with the emitter's rotation and scale.
const (
	Free     Space = iota // the world: they stay behind as the emitter moves or turns
	Relative              // the emitter's parent
	Grouped               // the emitter itself
)

func (c *Config) check(call string) {
	for _, r := range [...]Range{
		c.Life, c.Angle, c.Speed, c.Radial, c.Tangential, c.StartRadius, c.EndRadius, c.Orbit,
		c.StartSize, c.EndSize, c.StartRotation, c.EndRotation,
	} {
		must.Finite(call, r.Mean, r.Variance)
	}
	must.Finite(call, c.Area.X, c.Area.Y, c.Gravity.X, c.Gravity.Y, c.Drag, c.Stretch)
	must.Seconds(call, c.Seconds)
	must.Seconds(call, c.Prewarm)
	for _, b := range c.Bursts {
		must.Seconds(call, b.Time)
		must.Count(call, b.Count)
	}
	var problem string
	switch {
	case c.Max < 0 || c.Max > MaxParticles:
		problem = fmt.Sprintf("Max is %d; give from 0 to %d", c.Max, MaxParticles)
	case !(c.Rate >= 0):
		problem = fmt.Sprintf("Rate is %v; give zero or more particles a second", c.Rate)
	case math.IsInf(c.Rate, 1) && c.Max == 0:
		problem = "Rate is infinite and Max is 0; set Max"
	case c.Life.longest() <= 0:
		problem = "particles have no Life; give them some seconds"
	case c.Mode > RadiusMode || c.Space > Grouped:
		problem = "Mode or Space is not one of the constants; use those"
	default:
		return
	}
	panic(call + ": " + problem)
}

func (r Range) longest() float64 { return r.Mean + math.Abs(r.Variance) }

func (c *Config) limit() int {
	if c.Max > 0 {
		return c.Max
	}
	enough := math.Ceil(c.Rate*c.Life.longest()) + 1
	for _, b := range c.Bursts {
		enough += float64(b.Count)
	}
	return int(min(max(enough, 100), MaxParticles))
}
