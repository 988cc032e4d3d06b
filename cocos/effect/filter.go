package effect

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Filter is a shader with values for its uniforms, which start at zero. Give it to
// [node.AddEffect], for any number of nodes. Each is drawn aside and then through the shader,
// so one filter on a parent is cheaper than one on each child. A [Material] is cheaper than either.
//
// Naming a uniform that the shader lacks, or giving it the wrong number of values, panics.
type Filter struct {
	apply  func(*Filter, node.Subtree) // nil but for the ready-made filters
	amount [1]float64                  // where those keep the value of [Amount], which every frame asks for
	blend  render.Blend                // beside them, so that an idle filter is one read of memory
	inputs
	margin float64
	// recoloring is nil unless vertices can do what the shader does.
	recoloring func(*Filter) render.Recoloring
}

// NewFilter returns a filter that runs a shader.
func NewFilter(shader *Shader) *Filter {
	must.Have("effect: NewFilter", shader != nil && shader.program != nil, "shader")
	if shader.program.shades {
		panic("effect: NewFilter: the shader has a function Shade and no Fragment; pass it to NewMaterial")
	}
	f := &Filter{inputs: inputs{shader: shader}}
	f.pass.At.Tint = render.ColorOf(nil)
	return f
}

// Material returns the filter's shader with its uniforms and images, to colour a [render.Mesh].
// Ask in each frame, so as to follow a reload of the shader.
func (f *Filter) Material() render.Material { return f.material() }

// SetMargin lets the shader colour pixels up to some points beyond what the subtree covers,
// as a glow or a wave must.
func (f *Filter) SetMargin(points float64) {
	must.Finite("effect: SetMargin", points)
	f.margin = max(points, 0)
}

// SetBlend sets how the result mixes with what lies under it. Blend modes inside the subtree
// mix only with the rest of the subtree.
func (f *Filter) SetBlend(blend render.Blend) { f.blend = blend }

// Apply implements [node.Effect].
func (f *Filter) Apply(s node.Subtree) {
	switch {
	case f.Idle(), render.DrawsSurfaces(s.Canvas) && f.blend == render.BlendNormal:
		s.Draw()
	case f.apply == nil:
		f.applyOnce(s)
	default:
		f.apply(f, s)
	}
}

// Idle reports whether it is a ready-made filter that is turned down to nothing. It implements
// [node.IdleEffect].
func (f *Filter) Idle() bool {
	return f.apply != nil && f.amount[0] <= 0 && f.blend == render.BlendNormal
}

func (f *Filter) applyOnce(s node.Subtree) {
	layer := s.Canvas.Layer(s.Draw)
	f.draw(s, widened(layer, f.margin*pixelsPerPoint(s)), f.blend)
	s.Canvas.Release(layer)
}

// draw draws a layer through the shader.
func (f *Filter) draw(s node.Subtree, layer render.Layer, blend render.Blend) {
	f.bind()
	pass := f.pass
	pass.At.Transform, pass.Blend = s.At.Transform, blend
	s.Canvas.DrawLayer(layer, &pass)
}

func pixelsPerPoint(s node.Subtree) float64 {
	m := s.At.Transform
	return max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
}

func widened(layer render.Layer, pixels float64) render.Layer {
	if !layer.Bounds.Empty() && pixels > 0 {
		layer.Bounds = layer.Bounds.Inset(-int(math.Ceil(min(pixels, 1<<16))))
	}
	return layer
}
