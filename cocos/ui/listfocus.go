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
	givenByGame, ringHidden := from.givenByGame, from.ringHidden
	from.setFocus(false, false, false)
	top, bottom := int(math.Ceil(l.y.at/l.height)), int((l.y.at+l.size.H)/l.height)-1
	index := min(max(min(near, bottom), top), l.count-1)
	if index < 0 || ringHidden && !givenByGame {
		return
	}
	row := l.slots[index%len(l.slots)].row.AsNode()
	for _, successor := range focusables(l.content) {
		if &successor.Node == row || row.IsAncestorOf(successor) {
			successor.setFocus(true, givenByGame, ringHidden)
			if ringHidden {
				successor.rest() // a finger that scrolls must not bring up a keyboard
			}
			return
		}
	}
}
