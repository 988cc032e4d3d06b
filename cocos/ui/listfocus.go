package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/node"
)

// focusIn returns the widget of a row that has the focus, or nil.
func focusIn(row node.Noder) (found *Widget) {
	look := func(w *Widget) bool {
		if w.focused {
			found = w
		}
		return true
	}
	if w := widgetOf(row); w != nil {
		look(w)
	}
	walk(row.AsNode(), look)
	return found
}

// passFocus takes the focus from a widget whose item has gone, and gives it to the row in
// sight that is nearest an index. Enter would otherwise work an item that nobody chose.
func (l *List) passFocus(from *Widget, near int) {
	if from == nil {
		return
	}
	kept, resting := from.kept, from.resting
	from.setFocus(false, false, false)
	top, bottom := int(math.Ceil(l.y.at/l.height)), int((l.y.at+l.size.H)/l.height)-1
	index := min(max(min(near, bottom), top), l.count-1)
	if index < 0 || resting && !kept {
		return
	}
	row := l.slots[index%len(l.slots)].row.AsNode()
	for _, heir := range focusables(l.content) {
		if &heir.Node == row || row.IsAncestorOf(heir) {
			heir.setFocus(true, kept, resting)
			if resting {
				heir.rest() // a finger that scrolls must not bring up a keyboard
			}
			return
		}
	}
}
