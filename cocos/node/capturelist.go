package node

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// inputCapture is a node following a press of a pointer, key or pad, whose end it is owed.
type inputCapture struct {
	serial uint64      // rises along the captureList
	node   *Node       // nil once it has ended
	press  input.Event // a pointer's has its latest position

	start            geom.Vec
	watching, passed bool
}

func (f *inputCapture) concerns(e *input.Event) bool {
	switch press := &f.press; {
	case press.Kind != e.Kind:
		return false
	case e.Kind == input.KindKey:
		return press.Key.Key == e.Key.Key
	case e.Kind == input.KindPad:
		return press.Pad.Pad == e.Pad.Pad && press.Pad.Button == e.Pad.Button
	default:
		return press.Pointer.ID == e.Pointer.ID && (e.Pointer.Phase == input.Move || press.Pointer.Button == e.Pointer.Button)
	}
}

// captureList holds follows, oldest first. Those that have ended stay until they outnumber the
// rest, so that ending one costs the same however many there are. A pointer into the list is
// valid only until the next callback.
type captureList struct {
	entries []inputCapture
	live    int
	serial  uint64
}

func (l *captureList) begin(f inputCapture) inputCapture {
	l.serial++
	l.live++
	f.serial = l.serial
	l.entries = append(l.entries, f)
	owner := f.node.extra.input
	owner.following = append(owner.following, f.serial)
	return f
}

// end returns the follow as it was.
func (l *captureList) end(f *inputCapture) inputCapture {
	ended, owner := *f, f.node.extra.input
	owner.following = slices.DeleteFunc(owner.following, func(serial uint64) bool { return serial == ended.serial })
	f.node = nil
	l.live--
	if len(l.entries) > 2*l.live {
		l.entries = slices.DeleteFunc(l.entries, func(f inputCapture) bool { return f.node == nil })
	}
	return ended
}

func (l *captureList) search(serial uint64) (index int, found bool) {
	return slices.BinarySearchFunc(l.entries, serial, func(f inputCapture, serial uint64) int { return cmp.Compare(f.serial, serial) })
}

// find returns nil for a follow that has ended.
func (l *captureList) find(serial uint64) *inputCapture {
	if i, found := l.search(serial); found && l.entries[i].node != nil {
		return &l.entries[i]
	}
	return nil
}

// next returns the first follow after a serial that is wanted, or nil.
func (l *captureList) next(after uint64, wanted func(*inputCapture) bool) *inputCapture {
	first, _ := l.search(after + 1)
	for i := first; i < len(l.entries); i++ {
		if f := &l.entries[i]; f.node != nil && wanted(f) {
			return f
		}
	}
	return nil
}

// of returns the first of one node's follows that is wanted, or nil.
func (l *captureList) of(n *Node, wanted func(*inputCapture) bool) *inputCapture {
	if owner := n.listener(); owner != nil {
		for _, serial := range owner.following {
			if f := l.find(serial); f != nil && f.node == n && wanted(f) {
				return f
			}
		}
	}
	return nil
}
