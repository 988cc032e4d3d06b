package ui

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// Widget is what every widget embeds: a node with a theme, a state and a part in focus. To write
// one of your own, embed it and call [Widget.Init].
type Widget struct {
	node.Node
	look *look
	// own is what SetTheme set, or nil, and inherited is the look that fills its gaps.
	own       *Theme
	inherited *look
	// opener is the widget whose look a dialog or a tooltip takes, or nil.
	opener *Widget
	// game is nil until the widget has entered a scene, and asRoot lists it there if it is in no other.
	game     *shared
	asRoot   event.Handle
	behavior Behavior
	// drawing is what the widget draws, and the parent of its captions.
	drawing *art

	// Its size on each axis is the first of these that is not zero.
	stretched, given, natural geom.Size
	size                      geom.Size
	stretcher                 *Widget
	deferral

	measured                   bool
	disabled, hovered, pressed bool
	takesPresses               bool
	tooltip                    *tooltip
	dragging
	focus
	announced     State
	onStateChange event.List[func(State)]
}

// State is how a widget stands towards the player. Where several hold, the last does.
type State uint8

// The states.
const (
	Normal State = iota
	Focused
	Hovered
	Pressed
	Disabled
)

const disabledOpacity = 0.4

var middle = geom.V(0.5, 0.5)

// Init makes a new kind of widget ready. Call it once, first, and [Widget.Refit] when the widget's
// own parts are there, or else it has no size until it enters a scene.
func (w *Widget) Init(h Behavior) {
	if w.drawing != nil {
		panic("ui: Init: the widget is ready already; call it once, on a widget of your own")
	}
	if h.Paint == nil && h.Focusable != nil {
		h.Paint = func() {} // so that it has a focus ring
	}
	w.behavior, w.drawing = h, newArt()
	w.look, w.inherited = defaultLook, defaultLook
	w.SetAnchor(middle)
	w.SetCascadeColor(true)
	w.drawing.SetCascadeColor(true)
	if h.Paint != nil {
		w.drawing.SetLocalZ(math.MinInt)
		w.AddChild(w.drawing.Drawing)
	}
	w.OnResize(w.resized)
	w.OnEnter(w.enter)
	w.OnExit(func() { w.asRoot.Cancel() })
	if h.Focusable != nil {
		w.takePartInFocus()
	}
}

func (w *Widget) enter() {
	w.game = sharedOf(w.Scene())
	if w.container() == nil {
		w.asRoot = w.game.roots.Add(w)
	}
	w.inheritTheme()
	if !w.measured {
		w.Refit()
	}
	w.runDeferredRefits()
	w.Repaint()
}

func (w *Widget) widget() *Widget { return w }

func widgetOf(n node.Noder) *Widget {
	if w, ok := n.AsNode().Self().(interface{ widget() *Widget }); ok && &w.widget().Node == n.AsNode() && w.widget().drawing != nil {
		return w.widget()
	}
	return nil
}

// container returns the nearest widget above, or nil.
func (w *Widget) container() *Widget {
	for n := w.Parent(); n != nil; n = n.Parent() {
		if above := widgetOf(n); above != nil {
			return above
		}
	}
	return nil
}

// walk visits the widgets beneath a node in drawing order, and goes on beneath those for
// which visit returns true.
func walk(n *node.Node, visit func(*Widget) (deeper bool)) {
	for child := range n.Children() {
		if w := widgetOf(child); (w == nil || visit(w)) && child.AsNode().ChildCount() > 0 {
			walk(child.AsNode(), visit)
		}
	}
}

// Enabled reports whether the widget, and every one that it is in, is enabled.
func (w *Widget) Enabled() bool {
	for ; w != nil; w = w.container() {
		if w.disabled {
			return false
		}
	}
	return true
}

// SetEnabled enables or disables the widget and those in it. A disabled one is faint,
// does nothing, and still keeps presses from what lies behind it.
func (w *Widget) SetEnabled(enabled bool) {
	if enabled != w.disabled {
		return
	}
	w.disabled = !enabled
	if w.disabled {
		cancelPresses(&w.Node)
	}
	follow := func(w *Widget) bool {
		w.syncEngaged()
		w.Repaint()
		return true
	}
	follow(w)
	walk(&w.Node, follow)
}

// State returns the widget's state.
func (w *Widget) State() State {
	switch {
	case !w.Enabled():
		return Disabled
	case w.pressed:
		return Pressed
	case w.hovered && !w.dimmed():
		return Hovered
	case w.ShowsFocus():
		return Focused
	}
	return Normal
}

// OnStateChange calls f after each change of state: for a sound, or art of the game's own.
func (w *Widget) OnStateChange(f func(State)) event.Handle {
	must.Have("ui: OnStateChange", f != nil, "function")
	return w.onStateChange.Add(f)
}

// SetPressed sets whether the widget is in the state [Pressed].
func (w *Widget) SetPressed(pressed bool) {
	if pressed != w.pressed {
		w.pressed = pressed
		w.Repaint()
	}
}

// Repaint calls the behavior's Paint, after a change that leaves the size alone.
func (w *Widget) Repaint() {
	if w.placing {
		w.refitAgain = true
		return
	}
	w.beginPaint()
	defer w.endPaint()
	state := w.State()
	if w.behavior.Paint != nil {
		w.paint(state)
	}
	if state != w.announced {
		w.announce(state)
	}
	w.refitIfAsked()
}

func (w *Widget) paint(state State) {
	w.drawing.begin(w.look)
	w.behavior.Paint()
	w.paintDropTarget()
	if w.ShowsFocus() && !w.behavior.OwnFocusRing {
		w.ring(w.size.Rect(), w.look.Radius, 3)
	}
	w.drawing.SetOpacity(1)
	if state == Disabled && !w.drawing.looksDisabled {
		w.drawing.SetOpacity(disabledOpacity)
	}
}

func (w *Widget) announce(state State) {
	if sound := w.drawing.sound; sound != nil && w.announced != Pressed && w.Active() && w.game != nil {
		w.game.services.Audio.Play(sound)
	}
	w.announced = state
	for f := range w.onStateChange.All() {
		f(state)
	}
}

// ring shows the focus round a place, usually some way out from it.
func (w *Widget) ring(r geom.Rect, radius, gap float64) {
	if !w.DrawPart(PartFocus, r) {
		gap = w.look.scaled(gap)
		w.drawing.RoundedRect(r.Inset(-gap), radius+gap, shape.Style{Stroke: w.look.Focus, Width: w.look.scaled(2)})
	}
}

// plate draws a part over the whole widget, usually as a rounded rectangle.
func (w *Widget) plate(part Part, usual color.Color) {
	w.drawing.plate(part, w.State(), w.size.Rect(), w.look.Radius, usual)
}

// everyTick calls f in each tick that the widget is active, with real seconds.
func (w *Widget) everyTick(f func(dt float64)) {
	var ticking event.Handle
	follow := func(active bool) {
		ticking.Cancel()
		if !active {
			return
		}
		in := w.Scene().Services().Input
		last := in.Time()
		ticking = in.OnTick(func() {
			dt := in.Time() - last
			last = in.Time()
			f(dt)
		})
	}
	w.OnActiveChange(follow)
	follow(w.Active())
}

func call[T any](f func(T), value T) {
	if f != nil {
		f(value)
	}
}

func notify(f func()) {
	if f != nil {
		f()
	}
}

func always() bool { return true }
