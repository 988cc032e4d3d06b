package light

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// view is a world as one camera shows it. It is kept for its memory, and holds nothing of the game's state.
type view struct {
	pass       uint64 // counts them
	collecting bool
	picture    *ebiten.Image // what the subtree is being drawn on
	toPixels   geom.Affine   // from the scene
	toScene    geom.Affine
	area       image.Rectangle
	lights     []shown
	ambient    rgb
	unfade     float64 // undoes the opacity that an effect above the world applies to its picture
	buffer     buffer
}

// shown is a light in view.
type shown struct {
	beam
	color rgb
	order int
}

// lighting is the world as an effect.
type lighting World

// Apply draws the subtree aside, then its surfaces if any are not flat, then the lights, and last
// multiplies the first by those.
func (l *lighting) Apply(s node.Subtree) {
	w, v, c := (*World)(l), &l.view, s.Canvas
	fromScene, ok := node.ShownWithin(w, nil).Inverse()
	if render.DrawsSurfaces(c) || v.collecting || !ok {
		s.Draw()
		return
	}
	v.begin(fromScene.Then(s.At.Transform), c.Target().Clip)
	v.unfade = 1
	if opacity := w.DisplayedOpacity(); opacity > 0 {
		v.unfade = float64(s.At.Tint.A) / opacity
	}
	var hasSurfaces bool
	picture := c.Layer(func() {
		v.picture, v.collecting = c.Target().Image, true
		defer func() { v.picture, v.collecting = nil, false }()
		hasSurfaces = render.HasSurfaces(c, s.Draw)
	})
	var surfaces render.Layer
	if hasSurfaces {
		surfaces = c.Layer(func() { render.DrawSurfaces(c, s.Draw) })
	}
	v.area = v.area.Intersect(picture.Bounds)
	v.dropFaintest()
	w.casters.placeAsShown()
	sum := c.Layer(func() { v.buffer.fill(c.Direct(), v, &w.casters, surfaces.Image()) })

	c.DrawLayer(picture, v.buffer.lastPass(sum, v.ambient))
	c.Release(sum)
	if hasSurfaces {
		c.Release(surfaces)
	}
	c.Release(picture)
	clear(v.lights)
}

func (v *view) begin(toPixels geom.Affine, area image.Rectangle) {
	v.pass++
	v.toPixels, v.area, v.lights, v.ambient = toPixels, area, v.lights[:0], rgb{}
	v.toScene, _ = toPixels.Inverse()
}

// collect notes a light as the subtree is drawn, which allows for cameras, parallax and interpolation.
func (v *view) collect(l *Light, c *render.Canvas, at *render.Placement) {
	if !v.collecting || l.pass == v.pass {
		return
	}
	color, toScene := colorOf(l, at.Tint), at.Transform.Then(v.toScene)
	if c.Target().Image != v.picture {
		// An effect is drawing it aside, perhaps in other pixels, or at full opacity to fade the picture later.
		color, toScene = displayedColorOf(l).scaled(v.unfade), node.ShownWithin(l, nil)
	}
	if color == (rgb{}) {
		return
	}
	l.pass = v.pass
	b, ok := beamOf(l, toScene)
	switch {
	case l.kind == ambient:
		v.ambient = v.ambient.plus(color)
	case ok && !v.pixelsOf(&b).Empty():
		v.lights = append(v.lights, shown{b, color, len(v.lights)})
	}
}

// pixelsOf returns the pixels of the view that a beam may reach.
func (v *view) pixelsOf(b *beam) image.Rectangle {
	if b.light.kind != point {
		return v.area
	}
	r := v.toPixels.Bounds(b.bounds).Inset(-1).Intersect(rectOf(v.area))
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W+0.5), int(r.Y+r.H+0.5)).Intersect(v.area)
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// dropFaintest keeps the brightest lights, and of those that are as bright, the largest.
func (v *view) dropFaintest() {
	if len(v.lights) <= MaxLights {
		return
	}
	slices.SortFunc(v.lights, func(a, b shown) int {
		return cmp.Or(cmp.Compare(slices.Max(b.color[:]), slices.Max(a.color[:])), cmp.Compare(b.reach(), a.reach()), a.order-b.order)
	})
	clear(v.lights[MaxLights:])
	v.lights = v.lights[:MaxLights]
}

func (s *shown) reach() float64 {
	if s.light.kind != point {
		return math.Inf(1)
	}
	return s.bounds.W + s.bounds.H
}
