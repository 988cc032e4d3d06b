package ui

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

const farAway = 1e6 // points

var (
	leftward, rightward = geom.V(-1, 0), geom.V(1, 0)
	downward, upward    = geom.V(0, -1), geom.V(0, 1)
)

func (w *Widget) handleKey(e *node.KeyEvent) {
	if e.Key == input.KeyTab && e.Pressed && e.Modifiers&^input.ModShift == 0 {
		if w.tab(e.Modifiers.Has(input.ModShift)) {
			e.Consume()
		}
		return
	}
	w = w.successor(e.Pressed, e.Repeat)
	if w.focused && (w.engaged && w.behavior.Key != nil && w.behavior.Key(e.KeyEvent) || w.command(e.KeyEvent)) {
		e.Consume()
	}
}

// successor returns the widget that a key is for. Repeats come only to those that heard the
// press, so the one that gave the focus away passes them on.
func (w *Widget) successor(pressed, repeat bool) *Widget {
	if pressed && !repeat {
		w.steering = w.focused
	}
	successor := w
	if repeat && w.steering && !w.focused {
		w.eachOtherFocused(func(other *Widget) { successor = other })
	}
	return successor
}

func (w *Widget) command(e input.KeyEvent) (used bool) {
	if w.switchTab(tabStepOfKey(e), e.Pressed) || w.turnPage(pagingOfKey(e.Key), e.Pressed) ||
		w.picksUp(e.Key == input.KeySpace, isEnter(e.Key), e.Pressed && !e.Repeat) {
		return true
	}
	switch e.Key {
	case input.KeyArrowLeft:
		return w.move(leftward, e.Pressed)
	case input.KeyArrowRight:
		return w.move(rightward, e.Pressed)
	case input.KeyArrowDown:
		return w.move(downward, e.Pressed)
	case input.KeyArrowUp:
		return w.move(upward, e.Pressed)
	case input.KeyEnter, input.KeyNumpadEnter, input.KeySpace:
		return w.confirm(e.Pressed, e.Repeat, e.Canceled)
	case input.KeyEscape:
		if e.Pressed && !w.givenByGame {
			w.Blur()
			return true
		}
	}
	return false
}

func (w *Widget) handlePad(e *node.PadEvent) {
	w = w.successor(e.Pressed, e.Repeat)
	if !w.focused {
		return
	}
	toward := [...]geom.Vec{input.Leftward: leftward, input.Rightward: rightward, input.Downward: downward, input.Upward: upward}[e.Button.Direction()]
	south := e.Button == input.PadSouth
	if w.move(toward, e.Pressed) || w.turnPage(pagingOfPad(e.Button), e.Pressed) || w.switchTab(w.tabStepOfPad(e.Button), e.Pressed) ||
		w.picksUp(e.Button == input.PadWest, south, e.Pressed) || south && w.confirm(e.Pressed, e.Repeat, e.Canceled) {
		e.Consume()
	}
}

func isEnter(k input.Key) bool { return k == input.KeyEnter || k == input.KeyNumpadEnter }

// confirm works the widget as a click does: on letting go.
func (w *Widget) confirm(pressed, repeat, canceled bool) (used bool) {
	switch {
	case w.behavior.Activate == nil || !w.Enabled() || repeat:
	case pressed:
		w.wake()
		w.SetPressed(true)
	case w.pressed:
		w.SetPressed(false)
		if !canceled {
			w.behavior.Activate()
		}
	}
	return true
}

// move lets the widget use a direction, or else moves the focus that way.
func (w *Widget) move(toward geom.Vec, pressed bool) (used bool) {
	if !pressed || toward == (geom.Vec{}) {
		return false
	}
	w.wake()
	if w.behavior.Step != nil && w.Enabled() && w.behavior.Step(toward) {
		return true
	}
	if next := w.neighbour(toward); next != nil {
		next.takeFocus(w.givenByGame, false)
		return true
	}
	// What lies beyond a view's last widget, such as text, must be within reach too.
	for s := w.scrollerAbove(); s != nil; s = s.scrollerAbove() {
		if s.rest == nil && s.Enabled() && s.stepView(toward) {
			break
		}
	}
	return true
}

// tab moves the focus of the widget's scope, wherever it is, in the order of the tree.
func (w *Widget) tab(backward bool) (used bool) {
	all := focusables(w.scope())
	if len(all) == 0 {
		return false
	}
	if backward {
		slices.Reverse(all)
	}
	at := slices.IndexFunc(all, (*Widget).Focused)
	// The one that has the focus is not among them if it is disabled.
	givenByGame := w.givenByGame
	w.eachOtherFocused(func(other *Widget) { givenByGame = givenByGame || other.givenByGame && usable(&other.Node, nil) })
	all[(at+1)%len(all)].takeFocus(givenByGame, false)
	return true
}

// neighbour returns the nearest widget in a direction, looking first in the scroll views
// that w is in. At the end of a menu it is the one at the other end.
func (w *Widget) neighbour(toward geom.Vec) *Widget {
	from := w.WorldBoundingBox()
	for s := w.scrollerAbove(); s != nil; s = s.scrollerAbove() {
		if next := w.nearest(&s.Node, from, toward); next != nil {
			return next
		}
	}
	if next := w.nearest(w.scope(), from, toward); next != nil {
		return next
	}
	if parent := w.Parent(); parent != nil {
		if _, inMenu := parent.Self().(*Menu); inMenu {
			from.X, from.Y = from.X-toward.X*farAway, from.Y-toward.Y*farAway
			return w.nearest(parent, from, toward)
		}
	}
	return nil
}

func (w *Widget) nearest(root *node.Node, from geom.Rect, toward geom.Vec) (best *Widget) {
	across, least := geom.V(toward.Y, toward.X), math.Inf(1)
	for _, other := range focusables(root) {
		to := other.WorldBoundingBox()
		if other == w || other.scrolledOutOfSight(w) {
			continue
		}
		apart := to.Center().Sub(from.Center())
		gap := apart.Dot(toward) - (extent(from, toward)+extent(to, toward))/2
		aside := math.Abs(apart.Dot(across)) - (extent(from, across)+extent(to, across))/2
		cost := gap + 4*max(aside, 0) + 0.01*math.Abs(apart.Dot(across))
		// Left and right keep to a row while they can. Up and down must not skip one.
		if toward.X != 0 && aside > 0 {
			cost += farAway
		}
		if gap > -min(extent(from, toward), extent(to, toward))/2 && cost < least {
			best, least = other, cost
		}
	}
	return best
}

func extent(r geom.Rect, along geom.Vec) float64 {
	return math.Abs(r.W*along.X) + math.Abs(r.H*along.Y)
}

// scrolledOutOfSight reports whether a scroll view that from is not in hides the widget.
func (w *Widget) scrolledOutOfSight(from *Widget) bool {
	for s := w.scrollerAbove(); s != nil && !s.IsAncestorOf(from); s = s.scrollerAbove() {
		if !s.WorldBoundingBox().Overlaps(w.WorldBoundingBox()) {
			return true
		}
	}
	return false
}

func (w *Widget) scrollerAbove() *ScrollView {
	for above := w.container(); above != nil && !above.behavior.modal; above = above.container() {
		if above.behavior.scroller != nil {
			return above.behavior.scroller
		}
	}
	return nil
}

func (w *Widget) bringIntoView() {
	for s := w.scrollerAbove(); s != nil; s = s.scrollerAbove() {
		s.Reveal(w)
	}
}
