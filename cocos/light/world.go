package light

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// MaxLights is how many lights one camera's view of a world shows. Past that, the faintest give way.
const MaxLights = 256

// Lights add up to this at most, so that a strong one can brighten a picture.
const brightest = 2

// World is a node whose subtree is lit by the lights in it, and is black where none falls. As with any
// effect, the subtree is drawn as one: blend modes and global Z act only inside it.
type World struct {
	node.Node
	lights  []*Light
	casters casters
	view    view
}

// NewWorld returns a world with no lights.
func NewWorld() *World {
	w := new(World)
	w.casters.world = w
	node.AddEffect(w, (*lighting)(w))
	return w
}

func (w *World) asWorld() *World { return w }

// ColorAt returns the light that falls on a point of the scene, as [node.Node.WorldPosition] gives one.
// Each channel runs from 0 to 2, where 1 shows a picture as it is. Every running light counts, in
// view or not, with its shadows and its picture. Normal maps and glow do not.
func (w *World) ColorAt(p geom.Vec) render.Color {
	must.Finite("light: ColorAt", p.X, p.Y)
	w.casters.placeAsTheyAre()
	var sum rgb
	for _, l := range w.lights {
		b, ok := beamOf(l, l.ToWorld())
		if !ok {
			continue
		}
		share := b.shareAt(p)
		if share == (rgb{}) || !isShown(&l.Node) {
			continue
		}
		sum = sum.plus(share.times(displayedColorOf(l)).scaled(1 - w.casters.shadowAt(&b, p)))
	}
	return render.Color{R: float32(min(sum[0], brightest)), G: float32(min(sum[1], brightest)), B: float32(min(sum[2], brightest)), A: 1}
}

// BrightnessAt returns how bright [World.ColorAt] is to the eye: 0 in the dark, and 1 in white light.
func (w *World) BrightnessAt(p geom.Vec) float64 {
	c := w.ColorAt(p)
	return 0.2126*float64(c.R) + 0.7152*float64(c.G) + 0.0722*float64(c.B)
}

func isShown(n *node.Node) bool {
	for n != nil && n.Visible() && !n.Parked() {
		n = n.Parent()
	}
	return n == nil
}

func isParked(n *node.Node) bool {
	for n != nil && !n.Parked() {
		n = n.Parent()
	}
	return n != nil
}

// rgb is an amount of light.
type rgb [3]float64

func colorOf(l *Light, tint render.Color) rgb {
	return rgb{float64(tint.R), float64(tint.G), float64(tint.B)}.scaled(float64(tint.A) * l.intensity)
}

func displayedColorOf(l *Light) rgb {
	tint := l.DisplayedColor()
	tint.A *= float32(l.DisplayedOpacity())
	return colorOf(l, tint)
}

func (c rgb) plus(d rgb) rgb       { return rgb{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }
func (c rgb) times(d rgb) rgb      { return rgb{c[0] * d[0], c[1] * d[1], c[2] * d[2]} }
func (c rgb) scaled(k float64) rgb { return rgb{c[0] * k, c[1] * k, c[2] * k} }
