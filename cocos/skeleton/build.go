package skeleton

import (
	"cmp"
	"fmt"
	"math"
	"sync"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// The limits of one skeleton.
const (
	mostBones      = 4096
	mostSlots      = 4096
	mostIKs        = 256
	mostSkins      = 1024
	mostAnimations = 4096
	mostVertices   = 65536
	mostLoops      = 1_000_000
	mostDepth      = 16
	// mostParts counts bones, slots and deformed vertices, with those of nested skeletons.
	mostParts     = 500_000
	largestNumber = 1e9
)

var errNumber = fmt.Errorf("it has a number that is not finite or is beyond %g; correct it", largestNumber)

// builder turns a Spec into a model.
type builder struct {
	*model
	spec   *Spec
	meshes map[*Mesh]*mesh
	// deforms has where the offsets of each deformed mesh start in a pose.
	deforms map[slotMesh]int
	// choices has the most attachments that a skin gives each slot.
	choices    []int
	hasFrame   map[*texture.Frame]bool
	setupWorld []geom.Affine
}

type slotMesh struct {
	slot int
	mesh *mesh
}

// Build checks a description and makes data of it. Later changes to the spec do not affect the
// data. Any goroutine may call it, so it suits the Decode of an [asset.Kind] for another format.
func Build(spec Spec) (*Data, error) {
	data, err := build(&spec)
	if err != nil {
		return nil, fmt.Errorf("skeleton %q: %w", spec.Name, err)
	}
	return data, nil
}

func build(spec *Spec) (*Data, error) {
	b := &builder{
		model: &model{name: spec.Name, offsetShader: sync.OnceValue(compileOffsetShader)}, spec: spec,
		meshes: map[*Mesh]*mesh{}, deforms: map[slotMesh]int{}, hasFrame: map[*texture.Frame]bool{},
	}
	stages := []func() error{b.addNames, b.addBones, b.addIKs, b.orderSteps, b.addSlots, b.addSkins, b.addAnimations, b.countParts}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	b.findReach()
	data := &Data{model: b.model}
	data.file = &file{names: names{"armature", []string{spec.Name}, map[string]int{spec.Name: 0}}, armatures: []*Data{data}}
	return data, nil
}

func (b *builder) addNames() error {
	var errs [5]error
	b.boneNames, errs[0] = newNames("bone", mostBones, b.spec.Bones, func(s *BoneSpec) string { return s.Name })
	b.slotNames, errs[1] = newNames("slot", mostSlots, b.spec.Slots, func(s *SlotSpec) string { return s.Name })
	b.ikNames, errs[2] = newNames("IK constraint", mostIKs, b.spec.IKs, func(s *IKSpec) string { return s.Name })
	b.skinNames, errs[3] = newNames("skin", mostSkins, b.spec.Skins, func(s *SkinSpec) string { return cmp.Or(s.Name, "default") })
	b.animationNames, errs[4] = newNames("animation", mostAnimations, b.spec.Animations, func(s *AnimationSpec) string { return s.Name })
	return cmp.Or(errs[:]...)
}

func (b *builder) addBones() error {
	for _, spec := range b.spec.Bones {
		made := bone{setup: spec.Transform.local(), parent: -1, ignores: spec.Ignores, length: spec.Length}
		var err error
		if spec.Parent != "" {
			made.parent, err = b.boneNames.find(spec.Parent)
		}
		if err != nil {
			return fmt.Errorf("the parent of bone %q: %w", spec.Name, err)
		}
		if !made.setup.usable() || !usable(spec.Length) {
			return fmt.Errorf("bone %q: %w", spec.Name, errNumber)
		}
		b.bones = append(b.bones, made)
		b.setup.bones = append(b.setup.bones, unchanged)
	}
	return nil
}

func (b *builder) addIKs() error {
	for _, spec := range b.spec.IKs {
		tip, tipErr := b.boneNames.find(spec.Bone)
		target, targetErr := b.boneNames.find(spec.Target)
		if err := cmp.Or(tipErr, targetErr); err != nil {
			return fmt.Errorf("IK %q: %w", spec.Name, err)
		}
		made := ik{root: tip, tip: tip, target: target}
		if spec.WithParent {
			made.root = b.bones[tip].parent
		}
		if made.root < 0 {
			return fmt.Errorf("IK %q: the bone %q has no parent to turn; give it one, or turn it alone", spec.Name, spec.Bone)
		}
		state := ikPose{weight: 1, clockwise: spec.Clockwise}
		if spec.Weight != nil {
			state.weight = *spec.Weight
		}
		if !isFraction(state.weight) {
			return fmt.Errorf("IK %q: the weight is %v; keep it from 0 to 1", spec.Name, state.weight)
		}
		if spec.carriesOver && state.weight < 1 {
			state.carry = 1
		}
		b.iks = append(b.iks, made)
		b.setup.iks = append(b.setup.iks, state)
	}
	return nil
}

func (b *builder) addSlots() error {
	for i, spec := range b.spec.Slots {
		bone, err := b.boneNames.find(spec.Bone)
		if err != nil {
			return fmt.Errorf("slot %q: %w", spec.Name, err)
		}
		tint := Tint{Color: white}
		if spec.Tint != nil {
			tint = *spec.Tint
		}
		if !tint.usable() {
			return fmt.Errorf("slot %q: %w", spec.Name, errNumber)
		}
		if spec.Blend > render.BlendCopy {
			return fmt.Errorf("slot %q: there is no blend mode %d; use one of package render", spec.Name, spec.Blend)
		}
		b.slots = append(b.slots, slot{bone, spec.Blend})
		b.setup.slots = append(b.setup.slots, slotPose{spec.Attachment, tint})
		b.setup.order = append(b.setup.order, i)
	}
	return nil
}

func (b *builder) countParts() error {
	// A skeleton costs about as much as this many bones before it has any.
	const overhead = 32
	b.parts = overhead + len(b.bones) + len(b.slots) + len(b.setup.deform)
	for _, nest := range b.nests {
		b.parts = min(b.parts+nest.nested.model.parts, 2*mostParts)
		b.depth = max(b.depth, nest.nested.model.depth+1)
	}
	if b.depth > mostDepth {
		return fmt.Errorf("its skeletons are nested over %d deep; flatten some", mostDepth)
	}
	if b.parts > mostParts {
		return fmt.Errorf("with its nested skeletons, it has over %d bones, slots and deformed vertices; use fewer", mostParts)
	}
	return nil
}

func usable(numbers ...float64) bool {
	for _, n := range numbers {
		if !(math.Abs(n) <= largestNumber) {
			return false
		}
	}
	return true
}

func isFraction(n float64) bool { return n >= 0 && n <= 1 }

func usablePoint(p geom.Vec) bool { return usable(p.X, p.Y) }

func usablePoints(points []geom.Vec) bool {
	for _, p := range points {
		if !usablePoint(p) {
			return false
		}
	}
	return true
}

func (t Tint) usable() bool {
	for _, c := range [...]render.Color{t.Color, t.Offset} {
		if !usable(float64(c.R), float64(c.G), float64(c.B), float64(c.A)) {
			return false
		}
	}
	return true
}
