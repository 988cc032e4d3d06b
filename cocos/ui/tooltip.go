package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

// These are in seconds.
const tooltipDelay, noticeTime = 0.5, 4

// tooltip is the bubble of text beside a widget.
type tooltip struct {
	owner  *Widget
	source string
	format func() string // in place of the source, or nil
	// notice is shown in its place for the seconds of noticeLeft, wherever the player points.
	notice     func() string
	noticeLeft float64

	waited float64
	// touched says that a finger rests on the owner, and held that it has for long enough.
	touched, held bool
	bubble        *Box
	text          *Text
}

// SetTooltip sets a text that appears beside the widget once the mouse, the focus or a finger has
// rested on it for half a second. It is translated. An empty one is no tooltip.
func (w *Widget) SetTooltip(text string) {
	t := w.ensureTooltip()
	t.source, t.format = text, nil
	t.refresh()
}

// SetTooltipFunc is [Widget.SetTooltip] for what format returns, untranslated, each time that it appears.
func (w *Widget) SetTooltipFunc(format func() string) {
	t := w.ensureTooltip()
	t.source, t.format = "", format
	t.refresh()
}

// ShownTooltip returns the text of the widget's tooltip while it is on the screen, and else "".
func (w *Widget) ShownTooltip() string {
	if t := w.tooltip; t != nil && t.shown() {
		return t.text.label.Text()
	}
	return ""
}

// showNotice shows a text beside the widget for a few seconds.
func (w *Widget) showNotice(format func() string) {
	t := w.ensureTooltip()
	t.notice, t.noticeLeft = format, noticeTime
	t.refresh()
}

func (w *Widget) ensureTooltip() *tooltip {
	if w.tooltip == nil {
		t := &tooltip{owner: w}
		w.tooltip = t
		w.watchHover()
		w.WatchPointer(t.watchFinger)
		w.everyTick(t.tick)
		w.OnActiveChange(func(bool) {
			t.noticeLeft = 0
			t.hide()
		})
	}
	return w.tooltip
}

func (t *tooltip) content() string {
	switch {
	case t.noticeLeft > 0:
		return t.notice()
	case t.format != nil:
		return t.format()
	}
	return t.owner.Translate(t.source)
}

func (t *tooltip) shown() bool { return t.bubble != nil && t.bubble.Parent() != nil }

func (t *tooltip) watchFinger(e *node.PointerEvent) {
	if e.ID == input.Mouse {
		e.Pass()
		return
	}
	t.touched = goesOn(e) && e.Position.Dist(e.Start) <= dragSlop
	t.held = t.held && goesOn(e)
}

// wanted reports whether the player's attention is on the owner.
func (t *tooltip) wanted() bool {
	w := t.owner
	pointedAt := w.hovered && !w.dimmed() && !w.pressed || t.hasFocus() || t.touched
	return pointedAt && w.game.drag == nil && usable(&w.Node, nil) && w.inSight()
}

// hasFocus reports whether the focus shows on the owner, or on a part of it that has no tooltip.
func (t *tooltip) hasFocus() bool {
	w := t.owner.game.focused
	if w == nil || !w.ShowsFocus() {
		return false
	}
	for w != nil && w.tooltip == nil {
		w = w.container()
	}
	return w == t.owner
}

// inSight reports whether any of the widget is within the scroll views that it is in.
func (w *Widget) inSight() bool {
	for s := w.scrollerAbove(); s != nil; s = s.scrollerAbove() {
		if !s.WorldBoundingBox().Overlaps(w.WorldBoundingBox()) {
			return false
		}
	}
	return true
}

func (t *tooltip) tick(dt float64) {
	if t.noticeLeft > 0 {
		t.tickNotice(dt)
		return
	}
	if !t.wanted() {
		t.hide()
		return
	}
	before := t.waited
	t.waited += dt
	if before < tooltipDelay && t.waited >= tooltipDelay {
		t.show()
		t.held = t.touched && t.shown()
	}
	t.place()
}

func (t *tooltip) tickNotice(dt float64) {
	t.noticeLeft -= dt
	if t.noticeLeft <= 0 || !usable(&t.owner.Node, nil) {
		t.noticeLeft = 0
		t.hide()
	}
	t.place()
}

func (t *tooltip) refresh() {
	if t.owner.Active() && (t.noticeLeft > 0 || t.waited >= tooltipDelay) {
		t.show()
		t.place()
	}
}

func (t *tooltip) show() {
	w := t.owner
	if t.content() == "" || !w.Active() { // which the game's function may have seen to
		t.remove()
		return
	}
	widest := min(16*w.look.FontSize, 0.8*w.Scene().SafeRect().W)
	if t.bubble == nil {
		t.text = NewText("").SetFunc(t.content)
		t.text.part = PartTooltip
		t.bubble = newInnerBox(1, Layout{Padding: sideInsets(10, 6), Panel: true}, t.text)
		t.bubble.part, t.bubble.opener = PartTooltip, w
		t.bubble.SetInputEnabled(false)
		t.bubble.SetLocalZ(math.MaxInt)
		t.text.SetInternal(true)
	}
	if !w.Active() {
		return
	}
	if !t.shown() {
		w.Scene().HUD().AddChild(t.bubble)
	}
	t.text.SetStyle(label.Style{})
	if t.text.size.W > widest {
		t.text.SetStyle(label.Style{Width: widest})
	}
}

func (t *tooltip) place() {
	if t.shown() {
		t.bubble.inherit(t.owner.look)
		placeBeside(&t.bubble.Node, t.owner, true, t.owner.look.scaled(6))
	}
}

func (t *tooltip) hide() {
	t.waited = 0
	t.remove()
}

func (t *tooltip) remove() {
	if t.shown() {
		t.bubble.Detach()
	}
}

// wasRead reports whether a press has been held to read the tooltip, and so is no click.
func (t *tooltip) wasRead(e *node.PointerEvent) bool {
	return t != nil && t.held && e.Phase == input.Up && e.ID != input.Mouse && e.Position.Dist(e.Start) <= dragSlop
}
