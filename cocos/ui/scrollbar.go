package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// scrollBar is the thumb that shows how far one axis has scrolled. The mouse can drag it.
type scrollBar struct {
	*shape.Rounded
	view  *ScrollView
	axis  *axis
	along geom.Vec
	look  *look
	last  geom.Vec
}

const barWidth, barInset, shortestBar = 5, 2, 24

func (s *ScrollView) addBar(a *axis, along geom.Vec) *scrollBar {
	b := &scrollBar{Rounded: shape.NewRoundedRect(geom.Size{}, barWidth, shape.Style{}), view: s, axis: a, along: along}
	b.SetHitArea(func(p geom.Vec) bool { return b.ContentSize().Rect().Inset(-barInset - 1).Contains(p) })
	b.OnPointer(b.drag)
	b.SetInternal(true)
	s.AddChild(b)
	return b
}

// lengths returns that of the thumb, and how far it can go.
func (b *scrollBar) lengths() (thumb, travel float64) {
	view := extent(b.view.size.Rect(), b.along)
	track := max(view-2*barInset, 0)
	thumb = min(max(track*view/(view+b.axis.most), shortestBar), track)
	return thumb, track - thumb
}

func (b *scrollBar) follow() {
	if shown := b.axis.most > 0; shown != b.Visible() {
		b.SetVisible(shown)
	}
	if !b.Visible() {
		return
	}
	if b.look != b.view.look {
		b.look = b.view.look
		b.SetStyle(shape.Style{Fill: b.look.quiet})
	}
	thumb, travel := b.lengths()
	from, view := barInset+travel*clamp(b.axis.at/b.axis.most, 0, 1), b.view.size
	r := geom.R(from, barInset, thumb, barWidth)
	if b.along == downward {
		r = geom.R(view.W-barInset-barWidth, view.H-from-thumb, barWidth, thumb)
	}
	b.SetPosition(r.Min())
	b.SetContentSize(r.Size())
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
