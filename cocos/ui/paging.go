package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/input"
)

// paging is a long step through a view: a page, or all the way, up (-1) or down (1).
type paging struct {
	way   float64
	toEnd bool
}

func pagingOfKey(k input.Key) paging {
	switch k {
	case input.KeyPageUp:
		return paging{way: -1}
	case input.KeyPageDown:
		return paging{way: 1}
	case input.KeyHome:
		return paging{way: -1, toEnd: true}
	case input.KeyEnd:
		return paging{way: 1, toEnd: true}
	}
	return paging{}
}

func pagingOfPad(b input.PadButton) paging {
	switch b {
	case input.PadLeftTrigger:
		return paging{way: -1}
	case input.PadRightTrigger:
		return paging{way: 1}
	}
	return paging{}
}

// length returns how far the step goes in a view of some length.
func (p paging) length(view float64) float64 {
	if p.toEnd {
		return p.way * math.MaxFloat32
	}
	return p.way * view
}

// turnPage pages the view that the focused widget is, or is in.
func (w *Widget) turnPage(p paging, pressed bool) (used bool) {
	s := w.behavior.scroller
	if s == nil {
		s = w.scrollerAbove()
	}
	if !pressed || p.way == 0 || s == nil || !s.Enabled() {
		return false
	}
	w.wake()
	s.behavior.page(p, w)
	return true
}

// pageView scrolls, and takes the focus along to the widget that comes nearest its place.
func (s *ScrollView) pageView(p paging, from *Widget) {
	along, a := downward, &s.y
	if s.y.most == 0 && s.x.most > 0 {
		along, a = rightward, &s.x
	}
	length := p.length(extent(s.size.Rect(), along))
	a.nudge(length)
	toView := inverse(s.ToWorld())
	start := toView.Bounds(from.WorldBoundingBox()).Center()
	best, least := from, math.Inf(1)
	for _, other := range focusables(s.window) {
		apart := toView.Bounds(other.WorldBoundingBox()).Center().Sub(start)
		ahead := apart.Dot(along)
		cost := math.Abs(ahead-clamp(length, -farAway, farAway)) + 0.01*apart.Sub(along.Mul(ahead)).Len()
		if cost < least {
			best, least = other, cost
		}
	}
	if best != from {
		best.takeFocus(from.givenByGame, false)
	}
}

// pageRows moves the selection, or the focus if the rows take it, or else only the view.
func (l *List) pageRows(p paging, from *Widget) {
	rows := p.length(max(math.Floor(l.size.H/l.height), 1))
	index := l.selected
	for _, s := range l.slots {
		if focusIn(s.row) == from {
			index = s.index
		}
	}
	index = int(clamp(float64(max(index, 0))+rows, 0, float64(l.count-1)))
	switch {
	case l.count == 0:
	case from != &l.Widget:
		from.setFocus(false, from.givenByGame, false)
		l.y.nudge(rows * l.height)
		l.y.reveal(float64(index)*l.height, float64(index+1)*l.height, l.size.H)
		l.y.jump(l.y.bound())
		l.moved()
		l.passFocus(from, index)
	case l.onSelect != nil:
		l.y.nudge(rows * l.height)
		l.SetSelected(index)
	default:
		l.y.nudge(rows * l.height)
	}
}
