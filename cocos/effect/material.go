package effect

import (
	"fmt"
	"iter"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Material is a shader that colours each picture as it is drawn, with uniforms and textures that all
// its instances share. Sprites that have one material, and lie on one texture or shared page, make one
// batch. The shader's entry point is
//
//	func Shade(frame mat4, uv vec2, values vec4) vec4
//
// where values are those of the [Instance], and frameAt(frame, uv) is the picture's own colour.
// [render.ShadeSource] has the details.
type Material struct{ inputs }

// NewMaterial returns a material that runs a shader. Its uniforms start at zero.
func NewMaterial(shader *Shader) *Material {
	must.Have("effect: NewMaterial", shader != nil && shader.program != nil, "shader")
	if !shader.program.shades {
		panic("effect: NewMaterial: the shader has a function Fragment; pass it to NewFilter, or write Shade in its place")
	}
	return &Material{inputs{shader: shader}}
}

// NewInstance returns the material with up to four values of its own. The rest are zero.
func (m *Material) NewInstance(values ...float64) *Instance {
	return &Instance{material: m, values: fourOf("NewInstance", values)}
}

// Instance is a material with four values. Give it to [node.AddEffect], and it colours every picture of
// that node and its subtree: sprites, tiles, glyphs, particles and the parts of a skeleton.
// It leaves out a slot with a colour offset, which has a shader of its own.
type Instance struct {
	material *Material
	values   [4]float64
}

func fourOf(call string, values []float64) (four [4]float64) {
	if len(values) > len(four) {
		panic(fmt.Sprintf("effect: %s: got %d values; pass up to 4, and keep the rest in the material's uniforms", call, len(values)))
	}
	must.Finite("effect: an instance's values", values...)
	copy(four[:], values)
	return four
}

// Values returns the values.
func (i *Instance) Values() [4]float64 { return i.values }

// Set sets the first values, and leaves the rest.
func (i *Instance) Set(values ...float64) {
	four := fourOf("Set", values)
	copy(i.values[:len(values)], four[:])
}

// To returns an action that takes the first values from what they are when it starts. Any node may run it.
func (i *Instance) To(seconds float64, values ...float64) action.Action {
	end, count := fourOf("To", values), len(values)
	return action.Define(action.Definition[any, [4]float64]{
		Name: "effect.Instance.To", Seconds: seconds,
		Start: func(any) [4]float64 { return i.values },
		Apply: func(_ any, start [4]float64, progress float64) {
			for k := range count {
				i.values[k] = geom.Lerp(start[k], end[k], progress)
			}
		},
	})
}

// Apply implements [node.Effect].
func (i *Instance) Apply(s node.Subtree) {
	v := &i.values
	render.Shade(s.Canvas, i.material.material(), [4]float32{float32(v[0]), float32(v[1]), float32(v[2]), float32(v[3])}, s.Draw)
}

// Images yields the images of the material's textures, which keeps them from counting as unused.
func (i *Instance) Images() iter.Seq[*render.Image] { return i.material.Images() }
