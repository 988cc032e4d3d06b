package skeleton

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
)

// Slot is one slot of one skeleton. If a reload removes the slot, it shows nothing.
type Slot struct {
	skeleton *Skeleton
	name     string
	index    int
	frame    *texture.Frame
	hidden   bool
	// standIn is the attachment that shows the frame.
	standIn attachment
}

// Slot returns the slot of a name, the same one each time.
func (s *Skeleton) Slot(name string) *Slot {
	s.refresh()
	s.model.slotNames.need("Slot", name)
	if s.slotHandles == nil {
		s.slotHandles = map[string]*Slot{}
	}
	slot := s.slotHandles[name]
	if slot == nil {
		slot = &Slot{skeleton: s, name: name}
		s.slotHandles[name] = slot
		slot.bind()
	}
	return slot
}

func (s *Slot) bind() {
	owner := s.skeleton
	s.index = owner.model.slotNames.lookUp(s.name)
	if s.index < 0 {
		return
	}
	if owner.slotControls == nil {
		owner.slotControls = make([]*Slot, len(owner.model.slots))
	}
	owner.slotControls[s.index] = s
}

// SetFrame shows a frame in place of the slot's own picture, with the frame's anchor where that
// one's was. A mesh keeps its shape and takes the frame as its texture, and an empty slot shows it
// on its bone. Animations still tint and hide the slot. Nil goes back to the skin.
func (s *Slot) SetFrame(frame *texture.Frame) {
	s.frame = frame
	s.skeleton.markUnbounded()
}

// SetVisible hides the slot, with any hit box, or lets it show again.
func (s *Slot) SetVisible(visible bool) { s.hidden = !visible }

// Nested returns the skeleton that the slot shows now, or nil. Play it, dress it and listen to it as
// any other. It is not in the tree, so its transform and colour as a node do nothing.
func (s *Slot) Nested() *Skeleton {
	owner := s.skeleton
	owner.settle()
	for _, n := range owner.nests {
		if n.shown && n.attachment.slot == s.index {
			return n.Skeleton
		}
	}
	return nil
}

// shown returns the attachment of a slot in the mixed pose, as the game has changed it, or nil.
func (s *Skeleton) shown(slot int) *attachment {
	a := s.attachment(slot)
	if s.slotControls == nil || s.slotControls[slot] == nil {
		return a
	}
	return s.slotControls[slot].replace(a)
}

func (s *Slot) replace(a *attachment) *attachment {
	owner := s.skeleton
	hiddenByAnimation := owner.pose.slots[s.index].attachment < 0 && owner.model.setup.slots[s.index].attachment >= 0
	switch {
	case s.hidden || hiddenByAnimation:
		return nil
	case s.frame == nil:
		return a
	}
	s.standIn = attachment{frame: s.frame, transform: geom.Identity(), slot: s.index}
	if a != nil {
		s.standIn.transform, s.standIn.mesh, s.standIn.deform = a.transform, a.mesh, a.deform
	}
	return &s.standIn
}
