package light

import (
	"fmt"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Light is a node that lights the nearest [World] above it, and does nothing if there is none.
// It has the node's colour, is dimmed by its opacity and goes out when it is hidden. It grows with the
// node's scale, and a spot or directional light shines along the node's x axis. So the actions that
// move, turn, scale, tint and fade a sprite do the same to a light.
//
// Its setters panic on a number that is negative, NaN or infinite.
type Light struct {
	node.Node
	kind         kind
	radius       float64
	intensity    float64
	falloff      float64
	softness     float64
	height       float64
	inner, outer float64 // of the cone, in degrees from side to side
	shadowless   bool
	picture      *Picture

	world *World // nil unless it is running under one
	index int    // in world.lights
	pass  uint64 // the latest of the world's in which it was drawn
}

type kind uint8

const (
	point kind = iota
	directional
	ambient
)

// NewAmbient returns a light that falls evenly on everything, and casts no shadows.
func NewAmbient(c color.Color) *Light { return newLight("light: NewAmbient", ambient, c, 0) }

// NewPoint returns a light that shines all round, and fades to nothing at a radius.
func NewPoint(c color.Color, radius float64) *Light {
	return newLight("light: NewPoint", point, c, radius)
}

// NewSpot returns a point light that is kept to a cone of some degrees, whose outer third fades out.
func NewSpot(c color.Color, radius, degrees float64) *Light {
	l := newLight("light: NewSpot", point, c, radius)
	l.SetCone(amount("light: NewSpot", "angle", degrees)*2/3, degrees)
	return l
}

// NewDirectional returns a light that is the same everywhere, like the sun's. Its radius is the
// length of the shadows.
func NewDirectional(c color.Color, radius float64) *Light {
	l := newLight("light: NewDirectional", directional, c, radius)
	l.height = radius
	return l
}

func newLight(call string, k kind, c color.Color, radius float64) *Light {
	l := &Light{kind: k, radius: amount(call, "radius", radius), intensity: 1, falloff: 2, height: radius / 4, inner: 360, outer: 360}
	l.SetColor(c)
	if k == point {
		node.SetDrawer(l, nearDrawer{drawer{l}})
	} else {
		node.SetDrawer(l, drawer{l})
	}
	l.OnEnter(l.findWorld)
	l.OnExit(func() { l.moveTo(nil) })
	return l
}

func amount(call, what string, value float64) float64 {
	if !(value >= 0) || math.IsInf(value, 1) {
		panic(fmt.Sprintf("%s: the %s is %v; pass a finite number, zero or more", call, what, value))
	}
	return value
}

// Radius returns how far a point or spot light reaches, or how long a directional light's shadows are.
func (l *Light) Radius() float64 { return l.radius }

// SetRadius sets the radius, in the node's points.
func (l *Light) SetRadius(radius float64) {
	l.radius = amount("light: SetRadius", "radius", radius)
	node.MarkBoundsDirty(l)
}

// Intensity returns what SetIntensity set, at first 1.
func (l *Light) Intensity() float64 { return l.intensity }

// SetIntensity multiplies the light's colour. Unlike opacity, it may be more than 1.
func (l *Light) SetIntensity(intensity float64) {
	l.intensity = amount("light: SetIntensity", "intensity", intensity)
}

// Falloff returns what SetFalloff set, at first 2.
func (l *Light) Falloff() float64 { return l.falloff }

// SetFalloff sets how a point or spot light fades: by (1 − distance/radius) to this power.
// So 1 is a straight slope, and 0 an even disc.
func (l *Light) SetFalloff(power float64) { l.falloff = amount("light: SetFalloff", "power", power) }

// Cone returns what SetCone set. For a point light both are at first 360.
func (l *Light) Cone() (inner, outer float64) { return l.inner, l.outer }

// SetCone keeps a point or spot light within an outer angle, and at its full strength within an
// inner one. They are in degrees from side to side, and are held to inner ≤ outer ≤ 360.
func (l *Light) SetCone(inner, outer float64) {
	amount("light: SetCone", "inner angle", inner)
	l.outer = min(amount("light: SetCone", "outer angle", outer), 360)
	l.inner = min(inner, l.outer)
}

// Softness returns what SetSoftness set, at first 0.
func (l *Light) Softness() float64 { return l.softness }

// SetSoftness gives the light's source a radius, so that shadows blur as they lengthen. Zero makes
// them hard. The source shrinks where it would touch a caster, so that it cannot shine through. That of
// a directional light is as far away as its shadows are long.
func (l *Light) SetSoftness(radius float64) {
	l.softness = amount("light: SetSoftness", "radius", radius)
}

// Height returns what SetHeight set. At first it is a quarter of the radius, or all of a directional light's.
func (l *Light) Height() float64 { return l.height }

// SetHeight sets how far in front of the scene the light is, in points. Only normal maps show it:
// the lower the light, the stronger the relief.
func (l *Light) SetHeight(height float64) { l.height = amount("light: SetHeight", "height", height) }

// CastsShadows reports what SetShadows set, at first true.
func (l *Light) CastsShadows() bool { return !l.shadowless }

// SetShadows sets whether casters stop the light.
func (l *Light) SetShadows(cast bool) { l.shadowless = !cast }

// Picture returns what SetPicture set.
func (l *Light) Picture() *Picture { return l.picture }

// SetPicture multiplies a point or spot light by a picture, which is stretched over the square round
// its radius. Nil takes it away.
func (l *Light) SetPicture(picture *Picture) { l.picture = picture }

// drawer draws nothing, but tells the world that the light is in view, and where it is shown.
type drawer struct{ light *Light }

func (d drawer) Draw(c *render.Canvas, at *render.Placement) {
	if w := d.light.world; w != nil {
		w.view.collect(d.light, c, at)
	}
}

// nearDrawer is that of a light with bounds, which costs nothing while it is out of view.
type nearDrawer struct{ drawer }

func (d nearDrawer) DrawnBounds() geom.Rect {
	r := d.light.radius
	return geom.R(-r, -r, 2*r, 2*r)
}

func (l *Light) findWorld() {
	for n := l.Parent(); n != nil; n = n.Parent() {
		if w, ok := n.Self().(interface{ asWorld() *World }); ok {
			l.moveTo(w.asWorld())
			return
		}
	}
	l.moveTo(nil)
}

func (l *Light) moveTo(w *World) {
	if old := l.world; old != nil {
		last := len(old.lights) - 1
		moved := old.lights[last]
		old.lights[l.index], moved.index = moved, l.index
		old.lights[last] = nil
		old.lights = old.lights[:last]
	}
	l.world, l.pass = w, 0
	if w != nil {
		l.index = len(w.lights)
		w.lights = append(w.lights, l)
	}
}
