package render

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/kage"
)

// Each vertex carries the way from its own texel to the first and last texel centres
// of its frame, and the shaders stay between them. That stops bleeding with no inset,
// which would blur, and with no uniform, which would break the GPU's batch.
const (
	linearSource = `//kage:unit pixels
package main

func Fragment(_ vec4, src vec2, tint vec4, reach vec4) vec4 {
	p := src + min(max(vec2(0), reach.xy), reach.zw) - 0.5
	mixture := fract(p)
	p = floor(p) + 0.5
	upper := mix(imageSrc0UnsafeAt(p), imageSrc0UnsafeAt(p+vec2(1, 0)), mixture.x)
	lower := mix(imageSrc0UnsafeAt(p+vec2(0, 1)), imageSrc0UnsafeAt(p+vec2(1, 1)), mixture.x)
	return mix(upper, lower, mixture.y) * tint
}
`
	// The nudge settles samples that fall right between two texels on one side.
	nearestSource = `//kage:unit pixels
package main

func Fragment(_ vec4, src vec2, tint vec4, reach vec4) vec4 {
	return imageSrc0UnsafeAt(src+min(max(vec2(0), reach.xy), reach.zw)+1.0/256) * tint
}
`
	// The fade across an edge is as wide as a pixel of the target, or nothing at a whole scale.
	// Each channel of the tint lies a whole number of fours too low. Those numbers are the colour
	// that a Recoloring adds and, in alpha, its grayness and the filter. For a disc, reach is the way
	// from its middle and then its two radii.
	mixedSource = `//kage:unit pixels
package main

func Fragment(_ vec4, src vec2, tint vec4, reach vec4) vec4 {
	marks := max(floor((2-tint)/4), 0)
	tint += 4 * marks
	gray := floor(marks.a / 4)
	mode := marks.a - 4*gray
	shift := min(max(vec2(0), reach.xy), reach.zw)
	if mode == 3 {
		cover := clamp(reach.zw-length(reach.xy)+0.5, 0, 1)
		tint *= cover.x - cover.y
		shift = vec2(0)
	}
	pixel := max(fwidth(src), vec2(1.0/1024))
	uneven := step(vec2(1.0/64), abs(1/pixel-floor(1/pixel+0.5)))
	fade := mix(vec2(1), min(pixel, vec2(1))*uneven*max(mode-1, 0), min(mode, 1))

	p := src + shift - 0.5
	mixture := fract(p)
	p = floor(p) + 0.5
	mixture = mix(step(vec2(0.5-1.0/256), mixture), clamp((mixture-0.5)/max(fade, vec2(1.0/1024))+0.5, 0, 1), sign(fade))
	upper := mix(imageSrc0UnsafeAt(p), imageSrc0UnsafeAt(p+vec2(1, 0)), mixture.x)
	lower := mix(imageSrc0UnsafeAt(p+vec2(0, 1)), imageSrc0UnsafeAt(p+vec2(1, 1)), mixture.x)
	c := mix(upper, lower, mixture.y) * tint
	return vec4(mix(c.rgb, vec3(dot(c.rgb, vec3(0.2126, 0.7152, 0.0722))), gray/255)+marks.rgb/255*c.a, c.a)
}
`
)

// samplers compiles each shader when it is first needed.
type samplers struct{ linear, nearest, mixed [2]*ebiten.Shader }

// shader returns one that samples the first or the second of a draw's images.
func (s *samplers) shader(filter Filter, image int) *ebiten.Shader {
	shader, source := &s.linear[image], linearSource
	switch filter {
	case FilterNearest:
		shader, source = &s.nearest[image], nearestSource
	case FilterPixel:
		shader, source = &s.mixed[image], mixedSource
	}
	if *shader == nil {
		*shader = kage.MustCompile(strings.ReplaceAll(source, "imageSrc0", fmt.Sprint("imageSrc", image)))
	}
	return *shader
}
