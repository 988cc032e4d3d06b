package ui

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// focusGuard passes the focus on when the widget that has it is disabled, hidden or removed, so
// that a player with only a pad is never stranded.
type focusGuard struct {
	widget *Widget
	// These are from when the widget last worked, since one that is removed has neither.
	ancestors []*node.Node // nearest first
	centre    geom.Vec
}

func (w *Widget) guardFocus() {
	g := &focusGuard{widget: w}
	g.remember()
	w.guarding.Cancel()
	w.guarding = w.Scene().OnLayout(g.check)
}

func (g *focusGuard) remember() {
	g.centre = g.widget.Node.WorldBoundingBox().Center()
	g.ancestors = g.ancestors[:0]
	for n := g.widget.Parent(); n != nil; n = n.Parent() {
		g.ancestors = append(g.ancestors, n)
	}
}

// works reports whether keys and pads can reach a node.
func works(n *node.Node) bool {
	w := widgetOf(n)
	return n.Active() && usable(n, nil) && (w == nil || w.Enabled())
}

func (g *focusGuard) check() {
	w := g.widget
	switch {
	case !w.focused:
		w.guarding.Cancel()
		return
	case works(&w.Node):
		g.remember()
		return
	case !w.Running():
		w.guarding.Cancel()
	}
	if successor := g.successor(); successor != nil {
		givenByGame, ringHidden := w.givenByGame, w.ringHidden
		w.setFocus(false, false, false)
		successor.takeFocus(givenByGame, ringHidden)
		if ringHidden {
			successor.rest() // a player who is using a pointer must not get a keyboard
		}
	}
}

// successor returns the nearest widget in the smallest part of the page that still has one, or nil if
// the page has gone too.
func (g *focusGuard) successor() *Widget {
	for i, n := range g.ancestors {
		container := widgetOf(n)
		if works(n) && (i == 0 || g.inWidget(i)) {
			if all := focusables(n); len(all) > 0 {
				return g.nearest(all)
			}
		}
		if container != nil && (container.page || container.behavior.modal) {
			break
		}
	}
	return nil
}

func (g *focusGuard) inWidget(level int) bool {
	return slices.ContainsFunc(g.ancestors[level:], func(n *node.Node) bool { return widgetOf(n) != nil })
}

// nearest returns nil if the game has itself moved the focus from a widget that it removed.
func (g *focusGuard) nearest(all []*Widget) (best *Widget) {
	least := math.Inf(1)
	for _, other := range all {
		if apart := other.WorldBoundingBox().Center().Dist(g.centre); apart <= least {
			best, least = other, apart
		}
	}
	taken := best.focused
	best.eachOtherFocused(func(other *Widget) { taken = taken || other != g.widget })
	if taken {
		return nil
	}
	return best
}
