package tilemap

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/kage"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/tiled"
)

// blendOf returns the blend that a GPU has for a mode, if it has one.
func blendOf(mode tiled.Mode) render.Blend {
	switch mode {
	case tiled.Add:
		return render.BlendAdd
	case tiled.Multiply:
		return render.BlendMultiply
	case tiled.Screen:
		return render.BlendScreen
	}
	return render.BlendNormal
}

func (l *Layer) applyMode() {
	l.mixing.Cancel()
	if mode := l.spec.Mode; mode > tiled.Screen && l.spec.Kind != tiled.GroupLayer {
		l.mixing = node.AddEffect(l, &modeEffect{map[string]any{"Mode": int(mode)}})
	}
}

// modeEffect mixes a layer with a copy of what lies beneath, for the modes that need a shader.
type modeEffect struct{ uniforms map[string]any }

func (e *modeEffect) Apply(s node.Subtree) {
	c := s.Canvas
	target := c.Direct()
	own := c.Layer(s.Draw)
	under := c.Layer(func() {
		if duplicate := c.Direct(); duplicate != nil && target != nil {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(target.Bounds().Min.X), float64(target.Bounds().Min.Y))
			duplicate.DrawImage(target, &options)
		}
	})
	pass := render.Pass{Second: under, Uniforms: e.uniforms, At: render.Placement{Transform: s.At.Transform, Tint: render.ColorOf(nil)}}
	if target != nil {
		pass.Shader = modeShader()
	}
	c.DrawLayer(own, &pass)
	c.Release(under)
	c.Release(own)
}

var modeShader = sync.OnceValue(func() *ebiten.Shader {
	return kage.MustCompile(modeSource)
})

// The numbers are those of tiled.Mode, whose Mix has the same sums.
const modeSource = `//kage:unit pixels
package main

var Mode int

func hardLight(under, over vec3) vec3 {
	return mix(2*under*over, 1-2*(1-under)*(1-over), step(0.5, over))
}

func mixed(under, over vec3) vec3 {
	if Mode == 4 {
		return hardLight(over, under)
	} else if Mode == 5 {
		return min(under, over)
	} else if Mode == 6 {
		return max(under, over)
	} else if Mode == 7 {
		return min(under/max(1-over, 1e-6), 1)
	} else if Mode == 8 {
		return 1 - min((1-under)/max(over, 1e-6), 1)
	} else if Mode == 9 {
		return hardLight(under, over)
	} else if Mode == 10 {
		lifted := mix(((16*under-12)*under+4)*under, sqrt(under), step(0.25, under))
		return under + (2*over-1)*mix(under*(1-under), lifted-under, step(0.5, over))
	} else if Mode == 11 {
		return abs(under - over)
	}
	return under + over - 2*under*over
}

func Fragment(_ vec4, src vec2) vec4 {
	over, under := imageSrc0At(src), imageSrc1At(src)
	own := over.rgb / max(over.a, 1e-6)
	return vec4(mix(own, mixed(under.rgb/max(under.a, 1e-6), own), under.a), 1) * over.a
}
`
