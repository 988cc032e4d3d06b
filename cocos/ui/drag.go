package ui

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// drag is a value on its way.
type drag struct {
	source  *Widget
	value   any
	picture node.Noder // or nil
	onEnd   func(dropped bool)
	byKeys  bool

	pointer int // its ID, unless it goes by keys
	// sourceGone says that taking the value hid, disabled or removed the source.
	sourceGone bool

	scope   *node.Node
	ghost   *node.Node
	targets []*Widget // those that accept it, in drawing order
	over    *Widget   // the one of them that it is over, or nil
	focused *Widget   // what it last rested on, if it goes by keys
}

// beginDrag begins one by a pointer, or with nil by keys.
func (w *Widget) beginDrag(by *node.PointerEvent) (begun bool) {
	if w.game.drag != nil {
		return false
	}
	scene, scope, scale := w.Scene(), w.scope(), screenScale(w)
	d := w.take()
	if d == nil {
		return false
	}
	d.byKeys, d.focused, d.scope, d.sourceGone, w.game.drag = by == nil, w, scope, !works(&w.Node), d
	walk(scope, func(other *Widget) bool {
		if other.Enabled() && other.targetFor(d.value) != nil {
			d.targets = append(d.targets, other)
		}
		return !other.behavior.modal
	})
	d.showGhost(scene, scale)
	if by != nil {
		by.TakeOver()
		d.pointer = by.ID
		d.ghost.SetPosition(by.Position)
	}
	d.follow()
	d.repaint()
	return true
}

func (w *Widget) targetFor(value any) *dropTarget {
	for i := range w.targets {
		if w.targets[i].accepts(value) {
			return &w.targets[i]
		}
	}
	return nil
}

func (d *drag) showGhost(scene *node.Scene, scale float64) {
	w := d.source
	if d.picture == nil {
		d.picture = shape.NewRoundedRect(w.size, max(w.look.Radius, 0), shape.Style{Fill: w.look.highlight})
	}
	picture := d.picture.AsNode()
	picture.SetInputEnabled(false)
	d.ghost = node.New()
	d.ghost.SetInternal(true)
	d.ghost.SetLocalZ(math.MaxInt)
	d.ghost.SetOpacity(0.85)
	d.ghost.SetScale(scale)
	d.ghost.AddChild(d.picture)
	if inner := widgetOf(picture); inner != nil {
		inner.opener = w
	}
	d.ghost.OnKey(func(e *node.KeyEvent) {
		d.key(isEnter(e.Key) || e.Key == input.KeySpace, e.Pressed && !e.Repeat, e.Consume)
	})
	d.ghost.OnPad(func(e *node.PadEvent) {
		d.key(e.Button == input.PadSouth || e.Button == input.PadWest, e.Pressed, e.Consume)
	})
	d.ghost.OnDismiss(func() { d.end(nil) })
	ticking, pointing := w.game.in.OnTick(d.follow), w.game.in.Observe(d.point)
	d.ghost.OnExit(func() {
		ticking.Cancel()
		pointing.Cancel()
		d.end(nil)
	})
	scene.HUD().AddChild(d.ghost)
	w.look.place(picture, geom.Rect{}, middle)
}

func (d *drag) key(drops, pressed bool, consume func()) {
	if !drops || !d.byKeys {
		return
	}
	consume()
	d.follow()
	switch {
	case !pressed:
	case d.over != nil:
		d.end(d.over)
	case d.focused == d.source:
		d.end(nil)
	}
}

// follow keeps the ghost at a corner of the widget that has the focus, which a pointer ends.
func (d *drag) follow() {
	game := d.source.game
	focused := game.focused
	switch {
	case game.drag != d:
	case !d.ghost.Active() || !d.sourceGone && !d.source.Running():
		d.end(nil)
	case !d.byKeys:
		d.scrollAtEdges()
		d.pointAt(d.ghost.Position())
	case d.sourceGone && d.focused == d.source && (focused == nil || focused == d.source): // the focus has yet to move on
	case focused == nil || !works(&focused.Node) || focused.scope() != d.scope:
		d.end(nil)
	default:
		d.focused = focused
		d.moveTo(screenBounds(d.focused).At(0.85, 0.85), func(target *Widget) bool { return target == d.focused })
	}
}

// point follows the pointer itself, as the source may no longer hear of it.
func (d *drag) point(e input.Event) {
	p := e.Pointer
	switch {
	case d.byKeys:
	case e.Kind == input.KindFocusLost:
		d.end(nil)
	case e.Kind != input.KindPointer || p.ID != d.pointer || p.Phase != input.Move && p.Button != input.MouseLeft:
	case p.Phase == input.Cancel:
		d.end(nil)
	case p.Phase == input.Up:
		d.pointAt(p.Position)
		d.end(d.over)
	default:
		d.ghost.SetPosition(p.Position)
	}
}

func (d *drag) pointAt(p geom.Vec) {
	top := d.topmostAt(p, func(w *Widget) bool { return w.takesPresses || w.behavior.panel || w.behavior.modal })
	d.moveTo(p, func(target *Widget) bool { return top == target || top != nil && target.IsAncestorOf(top) })
}

// topmostAt returns the last widget of some kind that is drawn at a point of the screen, or nil.
func (d *drag) topmostAt(p geom.Vec, wanted func(*Widget) bool) (top *Widget) {
	walk(d.scope, func(w *Widget) bool {
		shown := w.Running() && usable(&w.Node, nil)
		if shown && wanted(w) && w.showsAt(p) {
			top = w
		}
		return shown
	})
	return top
}

// scrollAtEdges scrolls a view while the pointer rests near its edge, to reach what is out of sight.
func (d *drag) scrollAtEdges() {
	p := d.ghost.Position()
	w := d.topmostAt(p, func(w *Widget) bool {
		return w.behavior.scroller != nil && w.behavior.scroller.rest == nil && w.Enabled()
	})
	if w == nil {
		return
	}
	bounds, s := screenBounds(w), w.behavior.scroller
	inner := bounds.Inset(min(w.look.Height/2, bounds.W/4, bounds.H/4))
	beyond := p.Sub(inner.Clamp(p)).Mul(0.4)
	s.x.nudge(beyond.X)
	s.y.nudge(-beyond.Y)
}

// showsAt reports whether a point of the screen is on the widget, and in every view that it is in.
func (w *Widget) showsAt(p geom.Vec) bool {
	s := w.scrollerAbove()
	return screenBounds(w).Contains(p) && (s == nil || s.showsAt(p))
}

func (d *drag) moveTo(p geom.Vec, isOver func(*Widget) bool) {
	d.ghost.SetPosition(p)
	d.source.look.snap(d.ghost)
	before := d.over
	d.over = nil
	for _, target := range d.targets {
		if works(&target.Node) && isOver(target) {
			d.over = target
		}
	}
	for _, w := range [...]*Widget{before, d.over} {
		if w != nil && before != d.over {
			w.Repaint()
		}
	}
}

func (d *drag) repaint() {
	d.source.Repaint()
	for _, target := range d.targets {
		target.Repaint()
	}
}

// end drops the value on a widget, or with nil puts it back.
func (d *drag) end(on *Widget) {
	if d.source.game.drag != d {
		return
	}
	d.source.game.drag = nil
	d.ghost.RemoveFromParent()
	d.repaint()
	var target *dropTarget
	if on != nil {
		target = on.targetFor(d.value) // the game may have changed its mind
	}
	if target != nil {
		target.drop(d.value)
	}
	d.onEnd(target != nil)
}

// Dragged reports whether something is being dragged from the widget.
func (w *Widget) Dragged() bool {
	return w.game != nil && w.game.drag != nil && w.game.drag.source == w
}

func (w *Widget) paintDropTarget() {
	if w.game == nil || w.game.drag == nil || !slices.Contains(w.game.drag.targets, w) {
		return
	}
	state, usual := Normal, shape.Style{Stroke: w.look.highlight, Width: w.look.scaled(2)}
	if w.game.drag.over == w {
		state, usual.Fill = Hovered, w.look.highlight
	}
	if !w.drawing.part(PartDropTarget, state, w.size.Rect()) {
		w.drawing.RoundedRect(w.size.Rect().Inset(usual.Width/2), w.look.Radius, usual)
	}
}
