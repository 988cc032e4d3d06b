package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// ScrollView shows part of a larger node. It scrolls on each axis where the content is the
// larger: by dragging, with inertia and a bounce at the ends, by the wheel or its bars, and
// to follow the focus. If nothing in it can take the focus it does so itself, and the
// arrows scroll it. Views nest: a drag or a turn that one cannot use goes to the next.
type ScrollView struct {
	Widget
	content *node.Node
	window  *node.Node // the clip
	x, y    axis
	bars    [2]*scrollBar

	press          press
	dragging       bool
	stoppedByPress bool     // the press has stopped it, and may yet be for an outer view
	last           geom.Vec // of the pointer

	// rest, unless nil, returns the x to come to rest at after a drag.
	rest            func() float64
	onScroll        event.List[func(geom.Vec)]
	announcedOffset geom.Vec
}

const (
	// dragSlop is how far a press may wobble, in points of the screen, and still be a click.
	dragSlop = 8
	// notch is how far a turn of the wheel or an arrow key scrolls.
	notch = 60
)

// NewScrollView returns a view of a size onto the top left of content, which it places
// from then on, and whose content size says how far there is to scroll.
func NewScrollView(size geom.Size, content node.Noder) *ScrollView {
	s := new(ScrollView)
	s.initScroll(size, content, Behavior{Step: s.stepView})
	return s
}

func (s *ScrollView) initScroll(size geom.Size, content node.Noder, h Behavior) {
	must.Have("ui: NewScrollView", content != nil, "content")
	must.Finite("ui: NewScrollView", size.W, size.H)
	s.content, s.window, s.natural = content.AsNode(), node.New(), size
	paint := h.Paint
	h.scroller, h.Focusable, h.Paint = s, s.wantsFocus, func() {
		s.window.SetContentSize(s.size)
		if paint != nil {
			paint()
		}
		s.measureContent()
	}
	if h.page == nil {
		h.page = s.pageView
	}
	s.Init(h)
	node.SetClip(s.window, true)
	s.window.SetInternal(true)
	s.window.AddChild(content)
	if inner := widgetOf(content); inner != nil {
		inner.runDeferredRefits()
	}
	s.AddChild(s.window)
	if s.rest == nil {
		s.bars = [...]*scrollBar{s.addBar(&s.x, rightward), s.addBar(&s.y, downward)}
	}
	s.content.OnResize(s.measureContent)
	s.WatchPointer(s.drag)
	s.OnWheel(s.wheel)
	s.everyTick(s.tick)
	s.Refit()
}

// Offset returns how far the view is scrolled, rightwards and downwards from the
// content's top left. During a bounce it is out of range.
func (s *ScrollView) Offset() geom.Vec { return geom.V(s.x.at, s.y.at) }

// MaxOffset returns the offset that shows the content's bottom right.
func (s *ScrollView) MaxOffset() geom.Vec {
	s.runDeferredRefits()
	return geom.V(s.x.most, s.y.most)
}

// SetOffset scrolls at once to the offset in range that is nearest one.
func (s *ScrollView) SetOffset(offset geom.Vec) {
	must.Finite("ui: SetOffset", offset.X, offset.Y)
	s.runDeferredRefits()
	s.x.jump(offset.X)
	s.y.jump(offset.Y)
	s.moved()
}

// ScrollTo is [ScrollView.SetOffset], but glides there in about a quarter of a second.
func (s *ScrollView) ScrollTo(offset geom.Vec) {
	must.Finite("ui: ScrollTo", offset.X, offset.Y)
	s.runDeferredRefits()
	s.x.glide(offset.X)
	s.y.glide(offset.Y)
}

// Reveal glides as little as it must to show a node of the content.
func (s *ScrollView) Reveal(n node.Noder) {
	margin := s.look.scaled(8)
	s.runDeferredRefits()
	if s.size.Rect().Empty() {
		return
	}
	toView := n.AsNode().ToWorld().Then(inverse(s.ToWorld()))
	r := toView.Bounds(n.AsNode().ContentSize().Rect())
	left, top := r.X+s.x.at, s.size.H-r.Y-r.H+s.y.at
	s.y.reveal(top-margin, top+r.H+margin, s.size.H)
	if s.rest == nil {
		s.x.reveal(left-margin, left+r.W+margin, s.size.W)
	} else {
		s.x.glide(math.Floor((left+r.W/2)/s.size.W) * s.size.W)
	}
}

// OnScroll calls f with the offset after each change of it.
func (s *ScrollView) OnScroll(f func(offset geom.Vec)) event.Handle {
	must.Have("ui: OnScroll", f != nil, "function")
	return s.onScroll.Add(f)
}

func (s *ScrollView) measureContent() {
	size := s.content.BoundingBox().Size()
	s.x.setRange(size.W, s.size.W)
	s.y.setRange(size.H, s.size.H)
	s.moved()
}

func (s *ScrollView) moved() {
	s.look.place(s.content, geom.R(-s.x.at, s.size.H+s.y.at, 0, 0), geom.V(0, 1))
	for _, bar := range s.bars {
		if bar != nil {
			bar.follow()
		}
	}
	if offset := s.Offset(); offset != s.announcedOffset {
		s.announcedOffset = offset
		for f := range s.onScroll.All() {
			f(offset)
		}
	}
}

func (s *ScrollView) wantsFocus() bool {
	return (s.x.most > 0 || s.y.most > 0 || s.behavior.Activate != nil) && len(focusables(s.window)) == 0
}

func (s *ScrollView) stepView(toward geom.Vec) bool {
	by := toward.Mul(s.look.scaled(notch))
	return s.x.nudge(by.X) || s.y.nudge(-by.Y)
}

func (s *ScrollView) wheel(e *node.WheelEvent) {
	by := e.Delta.Mul(-s.look.scaled(notch))
	// Most mice have one wheel, which serves a view that goes only sideways.
	if s.y.most == 0 && by.X == 0 && !s.outerScrolls(false) {
		by = geom.V(by.Y, 0)
	}
	if !s.Enabled() || s.rest != nil {
		e.Pass()
		return
	}
	if across, down := s.x.nudge(by.X), s.y.nudge(by.Y); !across && !down && s.scrollerAbove() != nil {
		e.Pass()
	}
}

func (s *ScrollView) axis(across bool) *axis {
	if across {
		return &s.x
	}
	return &s.y
}

func (s *ScrollView) outerScrolls(across bool) bool {
	outer := s.scrollerAbove()
	return outer != nil && (outer.axis(across).most > 0 || outer.outerScrolls(across))
}

func (s *ScrollView) drag(e *node.PointerEvent) {
	if !s.press.follows(e, s.Enabled()) {
		return
	}
	by := geom.V(s.last.X-e.Local.X, e.Local.Y-s.last.Y)
	switch {
	case e.Phase == input.Down:
		s.last, s.dragging = e.Local, false
		if s.x.coasting() || s.y.coasting() {
			s.catch(e)
		}
	case !s.dragging && e.Phase == input.Move && e.Position.Dist(e.Start) > dragSlop && s.accepts(by):
		s.grab(e)
		fallthrough
	case s.dragging && e.Phase != input.Cancel:
		s.last = e.Local
		s.x.pull(by.X, s.size.W)
		s.y.pull(by.Y, s.size.H)
		s.moved()
	}
	if (s.dragging || s.stoppedByPress) && !goesOn(e) {
		s.dragging, s.stoppedByPress = false, false
		s.x.release()
		s.y.release()
		if s.rest != nil {
			s.x.glide(s.rest())
		}
	}
}

// catch stops a moving view. The press is not meant for what happened to be under it, but it may
// turn out to be a drag of an outer view.
func (s *ScrollView) catch(e *node.PointerEvent) {
	if s.scrollerAbove() == nil {
		s.grab(e)
		return
	}
	s.stoppedByPress = true
	s.x.grab()
	s.y.grab()
	cancelPresses(s.window)
}

// accepts reports whether a drag that begins so is for this view.
func (s *ScrollView) accepts(by geom.Vec) bool {
	across, along := math.Abs(by.X) > math.Abs(by.Y), by.Y
	if across {
		along = by.X
	}
	if s.outerScrolls(across) {
		return s.axis(across).hasRoom(along)
	}
	return s.axis(across).most > 0
}

func (s *ScrollView) grab(e *node.PointerEvent) {
	e.TakeOver()
	s.dragging = true
	s.x.grab()
	s.y.grab()
}

func (s *ScrollView) tick(dt float64) {
	if across, down := s.x.advance(dt), s.y.advance(dt); across || down {
		s.moved()
	}
}
