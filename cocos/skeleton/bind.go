package skeleton

import "github.com/gocos/gocos/cocos/geom"

// refresh takes up a reload of the data.
func (s *Skeleton) refresh() {
	if s.model != s.data.model {
		s.bind()
	}
}

// bind makes room for the data's model, and finds in it by name all that the game has asked for.
func (s *Skeleton) bind() {
	m, before := s.data.model, s.model
	s.rig = rig{model: m, pose: m.setup.clone(), world: make([]geom.Affine, len(m.bones))}
	s.choices = make([][]attachment, len(m.slots))
	s.layerPose, s.fadePose = m.setup.clone(), m.setup.clone()
	s.slotControls = nil
	s.chooseAttachments()
	s.base.bind()
	for _, l := range s.layers {
		l.bind()
	}
	for _, b := range s.boneHandles {
		b.bind()
	}
	for _, slot := range s.slotHandles {
		slot.bind()
	}
	for name, weight := range s.ikHandles {
		s.bindIKWeight(name, weight)
	}
	s.bindNested(before)
	s.turn()
	s.invalidate()
}

func (s *Skeleton) chooseAttachments() {
	if len(s.model.skins) == 0 {
		return
	}
	skin := s.model.skins[max(s.model.skinNames.lookUp(s.skin), 0)]
	for i := range s.choices {
		list, has := skin[i]
		if !has {
			list = s.model.skins[0][i]
		}
		s.choices[i] = list
	}
}

// attachment returns what a slot has in the mixed pose, or nil.
func (s *Skeleton) attachment(slot int) *attachment {
	if i, list := s.pose.slots[slot].attachment, s.choices[slot]; i >= 0 && i < len(list) {
		return &list[i]
	}
	return nil
}
