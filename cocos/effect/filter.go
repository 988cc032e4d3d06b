package effect

import (
	"fmt"
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/kage"
)

// Filter is a shader with values for its uniforms, which start at zero. Give it to
// [node.AddEffect], for any number of nodes. Each is drawn aside and then through the shader,
// so one filter on a parent is cheaper than one on each child.
//
// Naming a uniform that the shader lacks, or giving it the wrong number of values, panics.
type Filter struct {
	shader   *Shader
	bound    *program // what uniforms and pass were made for
	uniforms []uniform
	pass     render.Pass
	margin   float64
	apply    func(*Filter, node.Subtree) // nil but for the ready-made filters
}

// uniform holds its values twice: exactly, and as the slice that Ebitengine reads.
type uniform struct {
	kage.Uniform
	values []float64
	floats []float32
	ints   []int32
}

// NewFilter returns a filter that runs a shader.
func NewFilter(shader *Shader) *Filter {
	must.Have("effect: NewFilter", shader != nil && shader.program != nil, "shader")
	f := &Filter{shader: shader}
	f.pass.At.Tint = render.ColorOf(nil)
	return f
}

// bind keeps up with a shader that has been reloaded.
func (f *Filter) bind() {
	p := f.shader.program
	if f.bound == p {
		return
	}
	before := f.uniforms
	f.bound, f.uniforms = p, nil
	f.pass.Shader, f.pass.Uniforms = p.compiled, map[string]any{}
	for _, declared := range p.uniforms {
		u := uniform{Uniform: declared, values: make([]float64, declared.Len)}
		if i := slices.IndexFunc(before, func(old uniform) bool { return old.Uniform == declared }); i >= 0 {
			u = before[i]
		} else if u.Whole {
			u.ints = make([]int32, u.Len)
		} else {
			u.floats = make([]float32, u.Len)
		}
		f.pass.Uniforms[u.Name] = u.floats
		if u.Whole {
			f.pass.Uniforms[u.Name] = u.ints
		}
		f.uniforms = append(f.uniforms, u)
	}
}

func (f *Filter) find(name string) *uniform {
	f.bind()
	for i := range f.uniforms {
		if f.uniforms[i].Name == name {
			return &f.uniforms[i]
		}
	}
	return nil
}

// need finds a uniform that has a number of values, or any number if that is negative.
func (f *Filter) need(call, name string, count int) *uniform {
	u := f.find(name)
	if u == nil {
		var names []string
		for _, u := range f.uniforms {
			names = append(names, u.Name)
		}
		panic(fmt.Sprintf("effect: %s: the shader has no uniform %q; name one of %q", call, name, names))
	}
	if count >= 0 && count != u.Len {
		panic(fmt.Sprintf("effect: %s: got %d values for %s; pass %d", call, count, name, u.Len))
	}
	return u
}

func (u *uniform) set(i int, v float64) {
	u.values[i] = v
	if u.Whole {
		u.ints[i] = int32(math.Round(v))
	} else {
		u.floats[i] = float32(v)
	}
}

// Set sets a uniform: one value for a float, int or bool, two for a vec2, and so on, with
// those of an array one after another.
func (f *Filter) Set(name string, values ...float64) {
	u := f.need("Set", name, len(values))
	must.Finite("effect: Set", values...)
	for i, v := range values {
		u.set(i, v)
	}
}

// SetColor sets a vec4 to a colour, which is not premultiplied.
func (f *Filter) SetColor(name string, c color.Color) {
	v := render.ColorOf(c)
	f.Set(name, float64(v.R), float64(v.G), float64(v.B), float64(v.A))
}

// Material returns the filter's shader with its uniforms and images, to colour a [render.Mesh].
// Ask in each frame, so as to follow a reload of the shader.
func (f *Filter) Material() render.Material {
	f.bind()
	return render.Material{Shader: f.pass.Shader, Uniforms: f.pass.Uniforms, Images: f.pass.Images}
}

// Value returns a uniform's value, or the first if it has several.
func (f *Filter) Value(name string) float64 { return f.need("Value", name, -1).values[0] }

// To returns an action that takes a uniform of up to 16 values from what it is when the
// action starts. Any node may run it.
func (f *Filter) To(seconds float64, name string, values ...float64) action.Action {
	type snapshot [16]float64
	var end snapshot
	f.need("To", name, len(values))
	must.Finite("effect: To", values...)
	count := copy(end[:], values)
	if count < len(values) {
		panic(fmt.Sprintf("effect: To: %s has more than %d values; call Set from action.Tween", name, count))
	}
	// A reload may take the uniform away in the middle of a run.
	current := func() *uniform {
		if u := f.find(name); u != nil && u.Len == count {
			return u
		}
		return &uniform{}
	}
	return action.Define(action.Definition[any, snapshot]{
		Name: "effect.Filter.To", Seconds: seconds,
		Start: func(any) (start snapshot) {
			copy(start[:], current().values)
			return start
		},
		Apply: func(_ any, start snapshot, progress float64) {
			u := current()
			for i := range u.values {
				u.set(i, geom.Lerp(start[i], end[i], progress))
			}
		},
	})
}

// SetTexture makes a texture the shader's image 1, 2 or 3. Nil takes it away.
func (f *Filter) SetTexture(image int, tex *texture.Texture) {
	if image < 1 || image > len(f.pass.Images) {
		panic(fmt.Sprintf("effect: SetTexture: there is no image %d to set; pass 1, 2 or 3", image))
	}
	f.pass.Images[image-1] = nil
	if tex != nil {
		f.pass.Images[image-1] = tex.Image()
	}
}

// Images yields the images of its textures, which keeps them from counting as unused.
func (f *Filter) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		for _, img := range f.pass.Images {
			if img != nil && !yield(img) {
				return
			}
		}
	}
}

// SetMargin lets the shader colour pixels up to some points beyond what the subtree covers,
// as a glow or a wave must.
func (f *Filter) SetMargin(points float64) {
	must.Finite("effect: SetMargin", points)
	f.margin = max(points, 0)
}

// SetBlend sets how the result mixes with what lies under it. Blend modes inside the subtree
// mix only with the rest of the subtree.
func (f *Filter) SetBlend(blend render.Blend) { f.pass.Blend = blend }

// Apply implements [node.Effect].
func (f *Filter) Apply(s node.Subtree) {
	switch {
	case f.apply == nil:
		f.applyOnce(s)
	case f.Value(Amount) <= 0 && f.pass.Blend == render.BlendNormal:
		s.Draw()
	default:
		f.apply(f, s)
	}
}

func (f *Filter) applyOnce(s node.Subtree) {
	layer := s.Canvas.Layer(s.Draw)
	f.draw(s, widened(layer, f.margin*pixelsPerPoint(s)), f.pass.Blend)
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
