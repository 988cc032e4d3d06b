package skeleton

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

func (b *builder) addSkins() error {
	b.choices = make([]int, len(b.slots))
	for i, spec := range b.spec.Skins {
		skin := map[int][]attachment{}
		for _, name := range slices.Sorted(maps.Keys(spec.Attachments)) {
			if err := b.addAttachments(skin, name, spec.Attachments[name]); err != nil {
				return fmt.Errorf("skin %q: %w", b.skinNames.list[i], err)
			}
		}
		b.skins = append(b.skins, skin)
	}
	for i, state := range b.setup.slots {
		if err := b.checkChoice(i, state.attachment); err != nil {
			return fmt.Errorf("slot %q: %w", b.slotNames.list[i], err)
		}
	}
	return nil
}

// checkChoice lets a slot with no attachments have any index, as a game may give it a frame.
func (b *builder) checkChoice(slot, index int) error {
	if count := b.choices[slot]; index < -1 || count > 0 && index >= count {
		return fmt.Errorf("it shows the attachment at index %d, and has %d; use one that it has, or -1 for none", index, count)
	}
	return nil
}

func (b *builder) addAttachments(skin map[int][]attachment, slotName string, specs []Attachment) error {
	slot, err := b.slotNames.find(slotName)
	if err != nil {
		return err
	}
	skin[slot] = make([]attachment, len(specs))
	b.choices[slot] = max(b.choices[slot], len(specs))
	for i := range specs {
		made := &skin[slot][i]
		made.slot, made.deform = slot, -1
		if err := b.fillAttachment(made, &specs[i]); err != nil {
			return fmt.Errorf("slot %q: attachment %d: %w", slotName, i, err)
		}
	}
	return nil
}

func (b *builder) fillAttachment(a *attachment, spec *Attachment) (err error) {
	place := spec.Transform.local()
	a.frame, a.transform, a.hitBox = spec.Frame, place.matrix(), slices.Clone(spec.HitBox)
	if spec.Anchor != nil {
		a.anchor = new(*spec.Anchor)
	}
	if a.frame != nil && !b.hasFrame[a.frame] {
		b.hasFrame[a.frame] = true
		b.frames = append(b.frames, a.frame)
	}
	switch isBox, isNest := len(spec.HitBox) > 0, spec.Skeleton != nil; {
	case !place.usable() || !usablePoints(spec.HitBox) || a.anchor != nil && !usablePoint(*a.anchor):
		return errNumber
	case isBox && isNest || a.frame != nil && (isBox || isNest):
		return errors.New("it is more than one of a picture, a hit box and a skeleton; give each a slot")
	case isBox && len(spec.HitBox) < 3:
		return errors.New("its hit box has under three corners; give it more")
	case spec.Mesh != nil && a.frame == nil:
		return errors.New("its mesh has no frame; give it one")
	case spec.Mesh != nil:
		a.mesh, err = b.meshOf(spec.Mesh)
	case isNest && spec.Skeleton.model == nil:
		return errors.New("its skeleton is empty; get one from Build or Load")
	case isNest:
		a.nested, a.nest, a.play = spec.Skeleton.snapshot(), len(b.nests), spec.Play
		b.nests = append(b.nests, a)
		if a.play != "" {
			_, err = a.nested.model.animationNames.find(a.play)
		}
	}
	return err
}

func (b *builder) meshOf(spec *Mesh) (*mesh, error) {
	if made := b.meshes[spec]; made != nil {
		return made, nil
	}
	count := len(spec.Vertices)
	switch {
	case count > mostVertices:
		return nil, fmt.Errorf("its mesh has %d vertices, and the most is %d; split it", count, mostVertices)
	case len(spec.UVs) != count || spec.Weights != nil && len(spec.Weights) != count:
		return nil, fmt.Errorf("its mesh has %d vertices, %d UVs and %d lists of weights; give each vertex its own", count, len(spec.UVs), len(spec.Weights))
	case len(spec.Triangles)%3 != 0:
		return nil, fmt.Errorf("its mesh has %d indices; give three for each triangle", len(spec.Triangles))
	case !usablePoints(spec.Vertices) || !usablePoints(spec.UVs):
		return nil, errNumber
	}
	made := &mesh{vertices: slices.Clone(spec.Vertices), uvs: slices.Clone(spec.UVs), radius: furthest(spec.Vertices)}
	for _, index := range spec.Triangles {
		if index < 0 || index >= count {
			return nil, fmt.Errorf("a triangle has the index %d, and its mesh has %d vertices; correct the mesh", index, count)
		}
		made.indices = append(made.indices, uint32(index))
	}
	b.meshes[spec] = made
	return made, b.bindMesh(made, spec)
}

func (b *builder) bindMesh(m *mesh, spec *Mesh) error {
	bindingOf := map[string]int{}
	for vertex, weights := range spec.Weights {
		if len(weights) == 0 {
			return fmt.Errorf("vertex %d has no weights; bind it to a bone", vertex)
		}
		for _, weight := range weights {
			if !usable(weight.Amount) {
				return errNumber
			}
			index, known := bindingOf[weight.Bone]
			if !known {
				made, err := b.bind(spec, weight.Bone)
				if err != nil {
					return fmt.Errorf("a weight of vertex %d: %w", vertex, err)
				}
				index = len(m.bindings)
				bindingOf[weight.Bone] = index
				m.bindings = append(m.bindings, made)
			}
			bound := &m.bindings[index]
			bound.radius = max(bound.radius, bound.toBone.Apply(m.vertices[vertex]).Len())
			m.influences = append(m.influences, influence{index, weight.Amount})
		}
		m.counts = append(m.counts, len(weights))
	}
	return nil
}

func (b *builder) bind(spec *Mesh, name string) (binding, error) {
	bone, err := b.boneNames.find(name)
	if err != nil {
		return binding{}, err
	}
	pose, given := spec.BindPoses[name]
	if !given {
		pose = b.setupWorld[bone]
	}
	toBone, ok := pose.Inverse()
	if !ok {
		return binding{}, fmt.Errorf("the bone %q was scaled to nothing when it was bound; bind it again", name)
	}
	return binding{bone: bone, toBone: toBone}, nil
}

// furthest returns the greatest distance of some points from the origin.
func furthest(points []geom.Vec) (distance float64) {
	for _, p := range points {
		distance = max(distance, p.Len())
	}
	return distance
}
