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
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/kage"
)

// inputs is a shader with its uniforms and images, for a filter or a material.
type inputs struct {
	shader   *Shader
	bound    *program // what uniforms and pass were made for
	uniforms []uniform
	pass     render.Pass
}

// uniform holds its values twice: exactly, and as the slice that Ebitengine reads.
type uniform struct {
	kage.Uniform
	values []float64
	floats []float32
	ints   []int32
}

// bind keeps up with a shader that has been reloaded.
func (in *inputs) bind() {
	p := in.shader.program
	if in.bound == p {
		return
	}
	before := in.uniforms
	in.bound, in.uniforms = p, nil
	in.pass.Shader, in.pass.Uniforms = p.compiled, map[string]any{}
	for _, declared := range p.uniforms {
		u := uniform{Uniform: declared, values: make([]float64, declared.Len)}
		if i := slices.IndexFunc(before, func(old uniform) bool { return old.Uniform == declared }); i >= 0 {
			u = before[i]
		} else if u.Whole {
			u.ints = make([]int32, u.Len)
		} else {
			u.floats = make([]float32, u.Len)
		}
		in.pass.Uniforms[u.Name] = u.floats
		if u.Whole {
			in.pass.Uniforms[u.Name] = u.ints
		}
		in.uniforms = append(in.uniforms, u)
	}
}

func (in *inputs) find(name string) *uniform {
	in.bind()
	for i := range in.uniforms {
		if in.uniforms[i].Name == name {
			return &in.uniforms[i]
		}
	}
	return nil
}

// need finds a uniform that has a number of values, or any number if that is negative.
func (in *inputs) need(call, name string, count int) *uniform {
	u := in.find(name)
	if u == nil {
		var names []string
		for _, u := range in.uniforms {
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
func (in *inputs) Set(name string, values ...float64) {
	u := in.need("Set", name, len(values))
	must.Finite("effect: Set", values...)
	for i, v := range values {
		u.set(i, v)
	}
}

// SetColor sets a vec4 to a colour, which is not premultiplied.
func (in *inputs) SetColor(name string, c color.Color) {
	v := render.ColorOf(c)
	in.Set(name, float64(v.R), float64(v.G), float64(v.B), float64(v.A))
}

// Value returns a uniform's value, or the first if it has several.
func (in *inputs) Value(name string) float64 { return in.need("Value", name, -1).values[0] }

// To returns an action that takes a uniform of up to 16 values from what it is when the
// action starts. Any node may run it.
func (in *inputs) To(seconds float64, name string, values ...float64) action.Action {
	type snapshot [16]float64
	var end snapshot
	in.need("To", name, len(values))
	must.Finite("effect: To", values...)
	count := copy(end[:], values)
	if count < len(values) {
		panic(fmt.Sprintf("effect: To: %s has more than %d values; call Set from action.Tween", name, count))
	}
	// A reload may take the uniform away in the middle of a run.
	current := func() *uniform {
		if u := in.find(name); u != nil && u.Len == count {
			return u
		}
		return &uniform{}
	}
	return action.Define(action.Definition[any, snapshot]{
		Name: "effect.To", Seconds: seconds,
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
func (in *inputs) SetTexture(image int, tex *texture.Texture) {
	if image < 1 || image > len(in.pass.Images) {
		panic(fmt.Sprintf("effect: SetTexture: there is no image %d to set; pass 1, 2 or 3", image))
	}
	in.pass.Images[image-1] = nil
	if tex != nil {
		in.pass.Images[image-1] = tex.Image()
	}
}

// Images yields the images of its textures, which keeps them from counting as unused.
func (in *inputs) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		for _, img := range in.pass.Images {
			if img != nil && !yield(img) {
				return
			}
		}
	}
}

func (in *inputs) material() render.Material {
	in.bind()
	return render.Material{Shader: in.pass.Shader, Uniforms: in.pass.Uniforms, Images: in.pass.Images}
}
