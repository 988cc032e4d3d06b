package skeleton

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/kage"
	"github.com/gocos/gocos/cocos/render"
)

const offsetSource = `//kage:unit pixels
package main

var Color, Offset vec4
var Smooth float

func Fragment(dst vec4, src vec2, color vec4) vec4 {
	corner := src - 0.5
	share := fract(corner)
	corner = floor(corner) + 0.5
	upper := mix(imageSrc0At(corner), imageSrc0At(corner+vec2(1, 0)), share.x)
	lower := mix(imageSrc0At(corner+vec2(0, 1)), imageSrc0At(corner+1), share.x)
	texel := mix(imageSrc0At(src), mix(upper, lower, share.y), Smooth)
	if texel.a == 0 {
		return vec4(0)
	}
	tinted := clamp(vec4(texel.rgb/texel.a, texel.a)*Color+Offset, 0, 1)
	return vec4(tinted.rgb*tinted.a, tinted.a) * color
}
`

func compileOffsetShader() *ebiten.Shader {
	return kage.MustCompile(offsetSource)
}

// offsetMaterial adds a colour, which a vertex cannot. Its uniforms are slices of its arrays, so
// changing them allocates nothing.
type offsetMaterial struct {
	render.Material
	color, offset [4]float32
	smooth        [1]float32
}

func (s *Skeleton) offsetMaterial(c *render.Canvas, slot int, img *render.Image) *render.Material {
	m := s.offsets[slot]
	if m == nil {
		m = new(offsetMaterial)
		m.Shader = s.model.offsetShader()
		m.Uniforms = map[string]any{"Color": m.color[:], "Offset": m.offset[:], "Smooth": m.smooth[:]}
		if s.offsets == nil {
			s.offsets = map[int]*offsetMaterial{}
		}
		s.offsets[slot] = m
	}
	channels := func(c render.Color) [4]float32 { return [4]float32{c.R, c.G, c.B, c.A} }
	tint := s.pose.slots[slot].tint
	m.color, m.offset, m.smooth[0] = channels(tint.Color), channels(tint.Offset), 1
	if filter := cmp.Or(img.Filter(), c.DefaultFilter()); filter == render.FilterNearest || filter == render.FilterPixel {
		m.smooth[0] = 0
	}
	return &m.Material
}
