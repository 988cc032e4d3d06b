package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// scrollBar is the thumb that shows how far one axis has scrolled. The mouse can drag it.
type scrollBar struct {
	*art
	view  *ScrollView
	axis  *axis
	along geom.Vec
	last  geom.Vec
}

const barWidth, barInset, shortestBar = 5, 2, 24

func (s *ScrollView) addBar(a *axis, along geom.Vec) *scrollBar {
	b := &scrollBar{art: newArt(), view: s, axis: a, along: along}
	b.SetHitArea(func(p geom.Vec) bool { return b.ContentSize().Rect().Inset(-barInset - 1).Contains(p) })
	b.OnPointer(b.drag)
	s.AddChild(b.Drawing)
	return b
}

// lengths returns that of the thumb, and how far it can go.
func (b *scrollBar) lengths() (thumb, travel float64) {
	l, view := b.view.look, extent(b.view.size.Rect(), b.along)
	track := max(view-2*l.scaled(barInset), 0)
	thumb = min(max(track*view/(view+b.axis.most), l.scaled(shortestBar)), track)
	return thumb, track - thumb
}

func (b *scrollBar) follow() {
	if shown := b.axis.most > 0; shown != b.Visible() {
		b.SetVisible(shown)
	}
	if !b.Visible() {
		return
	}
	l, view := b.view.look, b.view.size
	margin, width := l.scaled(barInset), l.sizeOf(PartScrollBar, geom.Size{W: l.scaled(barWidth)}).W
	thumb, travel := b.lengths()
	from := margin + travel*clamp(b.axis.at/b.axis.most, 0, 1)
	r := geom.R(from, margin, thumb, width)
	if b.along == downward {
		r = b.view.mirrored(geom.R(view.W-margin-width, view.H-from-thumb, width, thumb))
	}
	r = l.snapRect(r)
	b.SetPosition(r.Min())
	if r.Size() != b.ContentSize() || l != b.look {
		b.SetContentSize(r.Size())
		b.begin(l)
		b.plate(PartScrollBar, Normal, r.Size().Rect(), width, l.quiet)
	}
}

func (b *scrollBar) drag(e *node.PointerEvent) {
	if e.ID != input.Mouse || !b.view.Enabled() {
		e.Pass()
		return
	}
	e.TakeOver()
	now := b.view.ConvertToNodeSpace(e.World)
	if _, travel := b.lengths(); e.Phase == input.Move && travel > 0 {
		b.axis.jump(b.axis.at + now.Sub(b.last).Dot(b.along)*b.axis.most/travel)
		b.view.moved()
	}
	b.last = now
}
