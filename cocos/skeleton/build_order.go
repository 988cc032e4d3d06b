package skeleton

import (
	"fmt"

	"github.com/gocos/gocos/cocos/geom"
)

// step places a bone, or else solves a constraint.
type step struct {
	index  int32
	solves bool
}

// sorter puts each bone after all that it depends on.
type sorter struct {
	*builder
	progress []progress
	// rooted has the constraints that start at each bone.
	rooted map[int][]int
	// placed marks the bones that have a step.
	placed []bool
}

type progress uint8

const (
	unvisited progress = iota
	waitingForParent
	waitingForTarget
	visited
)

func (b *builder) orderSteps() error {
	s := sorter{b, make([]progress, len(b.bones)), map[int][]int{}, make([]bool, len(b.bones))}
	for i, constraint := range b.iks {
		s.rooted[constraint.root] = append(s.rooted[constraint.root], i)
	}
	for i := range b.bones {
		if err := s.checkAncestors(i); err != nil {
			return err
		}
	}
	clear(s.progress)
	for i := range b.bones {
		if err := s.visit(i); err != nil {
			return err
		}
	}
	b.solveSetupPose()
	return nil
}

func (s *sorter) checkAncestors(bone int) error {
	if bone < 0 || s.progress[bone] == visited {
		return nil
	}
	if s.progress[bone] == waitingForParent {
		return fmt.Errorf("the bone %q is its own ancestor; give a bone of the cycle another parent", s.boneNames.list[bone])
	}
	s.progress[bone] = waitingForParent
	err := s.checkAncestors(s.bones[bone].parent)
	s.progress[bone] = visited
	return err
}

func (s *sorter) visit(bone int) error {
	if bone < 0 || s.progress[bone] == visited {
		return nil
	}
	if s.progress[bone] == waitingForTarget {
		name := s.ikNames.list[s.rooted[bone][0]]
		return fmt.Errorf("IK %q turns the bone %q, which moves its own target in a cycle; hang the target from another bone", name, s.boneNames.list[bone])
	}
	// On the way to a target, the parent's constraints may come to this bone first.
	if err := s.visit(s.bones[bone].parent); err != nil || s.progress[bone] == visited {
		return err
	}
	s.progress[bone] = waitingForTarget
	s.place(bone)
	for _, i := range s.rooted[bone] {
		if err := s.visit(s.iks[i].target); err != nil {
			return err
		}
		s.place(s.iks[i].tip)
		s.steps = append(s.steps, step{int32(i), true})
	}
	s.progress[bone] = visited
	return nil
}

func (s *sorter) place(bone int) {
	if !s.placed[bone] {
		s.placed[bone] = true
		s.steps = append(s.steps, step{index: int32(bone)})
	}
}

// solveSetupPose finds where the bones stand, and how each constraint turns them, with nothing playing.
func (b *builder) solveSetupPose() {
	r := rig{model: b.model, pose: b.setup, world: make([]geom.Affine, len(b.bones))}
	for _, next := range b.steps {
		if i := int(next.index); next.solves {
			b.iks[i].setupTurn = r.solve(&b.iks[i], b.setup.iks[i].weight, b.setup.iks[i].clockwise)
		} else {
			r.place(i)
		}
	}
	b.setupWorld = r.world
}
