package light

import (
	"embed"
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/kage"
	"github.com/gocos/gocos/cocos/render"
)

//go:embed kage
var sources embed.FS

var (
	lightShader   = builtIn("light")
	shadowShader  = builtIn("shadow")
	glowShader    = builtIn("glow")
	combineShader = builtIn("combine")
)

func builtIn(name string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		source, _ := sources.ReadFile("kage/" + name + ".kage")
		return kage.MustCompile(string(source))
	})
}

var (
	addToAlpha = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorZero, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
	addUnlessShadedAndClearAlpha = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorOneMinusDestinationAlpha, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
	}
)

// buffer adds lights up on a layer, at half their strength. A light's shadows are drawn first, into the
// layer's alpha, and the light then reads and clears that. So all of it needs no change of target.
// In the end, alpha holds the glow.
type buffer struct {
	target, surfaces *ebiten.Image // nil where the canvas only counts, and where all is flat
	shadows          mesh
	shaded           mesh // the light that the shadows belong to
	open             mesh // the lights with no shadow or picture, which share a draw

	ambient [3]float32
	pass    render.Pass
}

type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// closeFan makes triangles of the last vertices, which go round a convex polygon.
func (m *mesh) closeFan(count int) {
	first := uint32(len(m.vertices) - count)
	for i := first + 2; i < uint32(len(m.vertices)); i++ {
		m.indices = append(m.indices, first, i-1, i)
	}
}

func (b *buffer) fill(target *ebiten.Image, v *view, all *casters, surfaces *ebiten.Image) {
	b.target, b.surfaces = target, surfaces
	for i := range v.lights {
		s := &v.lights[i]
		area := v.pixelsOf(&s.beam)
		if area.Empty() {
			continue
		}
		edges, softness := all.edgesFor(&s.beam, v.toScene.Bounds(rectOf(area)))
		for i := range edges {
			b.addShadow(&edges[i], &s.beam, softness, &v.toPixels)
		}
		picture := s.light.picture
		if s.light.kind != point {
			picture = nil
		}
		if len(b.shadows.indices) == 0 && picture == nil {
			b.open.addLight(s, v, area)
			continue
		}
		b.shaded.addLight(s, v, area)
		b.draw(&b.shadows, area, shadowShader, addToAlpha, nil)
		b.draw(&b.shaded, area, lightShader, addUnlessShadedAndClearAlpha, picture)
	}
	b.draw(&b.open, v.area, lightShader, addUnlessShadedAndClearAlpha, nil)
	if surfaces != nil {
		for _, p := range cornersOf(v.area) {
			b.open.vertices = append(b.open.vertices, ebiten.Vertex{DstX: float32(p.X), DstY: float32(p.Y)})
		}
		b.open.closeFan(4)
		b.draw(&b.open, v.area, glowShader, addToAlpha, nil)
	}
	b.target, b.surfaces = nil, nil
}

// draw draws a mesh within an area, and empties it.
func (b *buffer) draw(m *mesh, area image.Rectangle, shader func() *ebiten.Shader, blend ebiten.Blend, picture *Picture) {
	if b.target != nil && len(m.indices) > 0 && !area.Empty() {
		options := ebiten.DrawTrianglesShaderOptions{Blend: blend}
		if b.surfaces != nil {
			options.Images[1] = b.surfaces.RecyclableSubImage(area)
		}
		if picture != nil {
			options.Images[2] = picture.onGPU()
		}
		part := b.target.RecyclableSubImage(area)
		part.DrawTrianglesShader32(m.vertices, m.indices, shader(), &options)
		part.Recycle()
		if b.surfaces != nil {
			options.Images[1].Recycle()
		}
	}
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

func cornersOf(area image.Rectangle) [4]geom.Vec {
	r := rectOf(area)
	return [...]geom.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
}

// addLight covers all of an area, so as to clear every shadow that was drawn there.
func (m *mesh) addLight(s *shown, v *view, area image.Rectangle) {
	const lowest = 1e-3
	color, height := s.color.scaled(1.0/brightest), max(s.light.height*s.scale, lowest)
	dark, full := -3.0, -2.0
	if s.light.kind == point {
		dark, full = s.light.coneCosines()
	}
	// Normals run along the target's axes, so the way to the light is turned as the view is.
	turn := v.toPixels
	zoom := math.Sqrt(math.Abs(turn.A*turn.D - turn.B*turn.C))
	turn.TX, turn.TY = 0, 0
	for _, pixel := range cornersOf(area) {
		p := v.toScene.Apply(pixel)
		unit, slope := s.toUnit.Apply(p), turn.Apply(s.from(p)).Mul(1/(zoom*height))
		m.vertices = append(m.vertices, ebiten.Vertex{
			DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(unit.X), SrcY: float32(unit.Y),
			ColorR: float32(color[0]), ColorG: float32(color[1]), ColorB: float32(color[2]), ColorA: float32(s.light.falloff),
			Custom0: float32(slope.X), Custom1: float32(slope.Y), Custom2: float32(dark), Custom3: float32(full),
		})
	}
	m.closeFan(4)
}

// addShadow covers all that an edge may shade, if any of the source is behind it.
func (b *buffer) addShadow(e *edge, light *beam, softness float64, toPixels *geom.Affine) {
	fromA, fromB := light.from(e.a).Neg(), light.from(e.b).Neg()
	if fromA.Dot(e.outward()) <= -softness {
		return
	}
	// A point light's shadow must reach past the corners of its bounds, even where it is widest.
	length, fades := 3*max(light.bounds.W, light.bounds.H)/2, float32(0)
	if light.light.kind == directional {
		length, fades = light.toSource.Len(), 1
		if softness > 0 {
			length = 1.5 * (length + softness)
		}
	}
	rimA, rimB := e.spread(fromA, softness, -1), e.spread(fromB, softness, 1)
	outline := [5]geom.Vec{e.a.Add(rimA.Mul(length)), e.a, e.b, e.b.Add(rimB.Mul(length))}
	count := 4
	if rimA.Dot(rimB) < 0 {
		// Square to the way from one rim to the other is halfway between them.
		across := rimB.Sub(rimA).Unit()
		outline[4] = e.a.Lerp(e.b, 0.5).Add(geom.V(across.Y, -across.X).Mul(length + e.a.Dist(e.b)))
		count++
	}
	for _, p := range outline[:count] {
		pixel, toSource, toA, toB := toPixels.Apply(p), light.from(p), e.a.Sub(p), e.b.Sub(p)
		b.shadows.vertices = append(b.shadows.vertices, ebiten.Vertex{
			DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(toSource.X), SrcY: float32(toSource.Y),
			ColorR: float32(softness), ColorG: fades,
			Custom0: float32(toA.X), Custom1: float32(toA.Y), Custom2: float32(toB.X), Custom3: float32(toB.Y),
		})
	}
	b.shadows.closeFan(count)
}

// lastPass returns how to draw the subtree's picture under the sum of the lights.
func (b *buffer) lastPass(sum render.Layer, ambient rgb) *render.Pass {
	if b.pass.Uniforms == nil {
		b.pass.Uniforms = map[string]any{"Ambient": b.ambient[:]}
	}
	if sum.Image() != nil {
		b.pass.Shader = combineShader()
	}
	b.pass.Second, b.ambient = sum, [...]float32{float32(ambient[0]), float32(ambient[1]), float32(ambient[2])}
	return &b.pass
}
