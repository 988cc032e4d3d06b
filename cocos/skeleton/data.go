package skeleton

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/facing"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Data is the bones, skins and animations that skeletons share. Only a reload changes it.
type Data struct {
	model *model
	file  *file
}

// file is the skeletons that were loaded together.
type file struct {
	names       names
	armatures   []*Data
	unsupported []string
}

// model is a checked [Spec], with indices for its names. It never changes.
type model struct {
	name string

	boneNames, slotNames, ikNames, skinNames, animationNames names

	bones []bone
	// steps is the order in which bones are placed and constraints solved.
	steps      []step
	slots      []slot
	iks        []ik
	skins      []map[int][]attachment
	animations []animation
	// variants has what each name may show: its own animation, and those that add a direction to it.
	variants map[string][]variant
	initial  string
	setup    pose
	// deformed has the runs of offsets in a pose.
	deformed []deformSpan
	// nests has the attachments that are skeletons.
	nests  []*attachment
	frames []*texture.Frame

	// parts counts what a skeleton holds, and depth its levels of nesting.
	parts, depth int
	// reach is a distance from the origin that no animation draws beyond.
	reach float64
	// offsetShader compiles, when it is first needed, the shader that adds a tint's offset.
	offsetShader func() *ebiten.Shader
}

type bone struct {
	setup   local
	parent  int // -1 for a root
	ignores Inheritance
	length  float64
}

type slot struct {
	bone  int
	blend render.Blend
}

type attachment struct {
	frame     *texture.Frame
	transform geom.Affine
	anchor    *geom.Vec
	mesh      *mesh
	// deform is where the mesh's offsets start in a pose, or -1.
	deform int
	hitBox []geom.Vec
	slot   int
	nested *Data
	// nest is its index in the model's nests.
	nest int
	play string
}

type mesh struct {
	vertices, uvs []geom.Vec
	indices       []uint32
	// influences has those of every vertex in turn, and counts says how many each has.
	influences []influence
	counts     []int
	bindings   []binding
	// slack is the furthest that an animation deforms a vertex.
	slack float64
	// radius is how far the furthest vertex is from the origin.
	radius float64
}

// binding is a bone that a mesh is bound to.
type binding struct {
	bone int
	// toBone takes a vertex to the bone's space, where none that it moves is beyond the radius.
	toBone geom.Affine
	radius float64
}

type influence struct {
	binding int
	amount  float64
}

// Name returns the name of the skeleton.
func (d *Data) Name() string { return d.model.name }

// Animations returns the names of the animations, in the file's order.
func (d *Data) Animations() []string { return slices.Clone(d.model.animationNames.list) }

// Bones returns the names of the bones.
func (d *Data) Bones() []string { return slices.Clone(d.model.boneNames.list) }

// Slots returns the names of the slots, back to front in the setup pose.
func (d *Data) Slots() []string { return slices.Clone(d.model.slotNames.list) }

// Skins returns the names of the skins, the default one first.
func (d *Data) Skins() []string { return slices.Clone(d.model.skinNames.list) }

// Seconds returns the length of one loop of an animation, as it is before any [Skeleton.Face]. It
// panics if there is no such animation.
func (d *Data) Seconds(animation string) float64 {
	d.model.needAnimation("Seconds", animation)
	var h facing.Heading
	v, _ := d.model.best(h, animation, d.model.mirrors(h, animation))
	return v.animation.seconds
}

// Armatures returns the names of all the skeletons of its file, which DragonBones calls armatures.
func (d *Data) Armatures() []string { return slices.Clone(d.file.names.list) }

// Armature returns a skeleton of the same file.
func (d *Data) Armature(name string) (*Data, error) {
	i, err := d.file.names.find(name)
	if err != nil {
		return nil, fmt.Errorf("skeleton: %w", err)
	}
	return d.file.armatures[i], nil
}

// Unsupported names what its file uses that has been left out. Loading logs the same.
func (d *Data) Unsupported() []string { return slices.Clone(d.file.unsupported) }

// Update makes the data like a fresh one, which it uses up: it is the Update of an [asset.Kind].
// Skeletons keep their animations, skins, bones and slots by name.
func (d *Data) Update(fresh *Data) {
	shared, next := d.file, *fresh.file
	if !next.names.has(d.model.name) {
		d.model = fresh.model // It has been renamed.
	}
	for i, armature := range next.armatures {
		if old := shared.names.lookUp(armature.model.name); old >= 0 {
			next.armatures[i] = shared.armatures[old]
			next.armatures[i].model = armature.model
		}
		next.armatures[i].file = shared
	}
	*shared = next
}

// animation returns the one of a name, or nil.
func (m *model) animation(name string) *animation {
	if i := m.animationNames.lookUp(name); i >= 0 {
		return &m.animations[i]
	}
	return nil
}

// snapshot returns the data as it is now. Nesting that keeps an update from making a cycle.
func (d *Data) snapshot() *Data { return new(*d) }
