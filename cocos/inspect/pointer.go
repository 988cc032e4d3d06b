package inspect

import (
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// A press that strays this many device-independent pixels is a drag.
const dragSlop = 6

// press is one that the inspector has taken, until it ends.
type press struct {
	id     int
	button input.MouseButton
	start  image.Point
	slop   int
	click  func()            // nil once it has become a drag
	drag   func(image.Point) // nil if there is nothing to drag
}

func (in *Inspector) pixelAt(screen geom.Vec) image.Point {
	p := in.director.PointsToPixels().Apply(screen)
	whole := func(v float64) int { return int(math.Floor(min(max(v, math.MinInt32), math.MaxInt32))) }
	return image.Pt(whole(p.X), whole(p.Y))
}

func (in *Inspector) takePointer(p input.Pointer) (taken bool) {
	if !in.visible && len(in.presses) == 0 {
		return false
	}
	at := in.pixelAt(p.Position)
	i := slices.IndexFunc(in.presses, func(held press) bool {
		return held.id == p.ID && (p.Phase == input.Move || p.ID != input.Mouse || held.button == p.Button)
	})
	switch {
	case i >= 0 && p.Phase == input.Move:
		in.presses[i].move(at)
		return true
	case i >= 0:
		ended := in.presses[i]
		in.presses = slices.Delete(in.presses, i, i+1)
		if p.Phase == input.Down { // its Up was lost
			return in.takePointer(p)
		}
		ended.move(at)
		if p.Phase == input.Up && ended.click != nil && in.visible {
			ended.click()
		}
		return true
	case in.visible && p.Phase == input.Down:
		return in.beginPress(p, at)
	case in.picker.on && p.Phase == input.Move && p.ID == input.Mouse:
		in.picker.hover(p.Position, !at.In(in.measure().panel))
	}
	return false
}

func (in *Inspector) beginPress(p input.Pointer, at image.Point) (taken bool) {
	m := in.measure()
	begun := press{id: p.ID, button: p.Button, start: at, slop: m.px(dragSlop)}
	switch primary := p.ID != input.Mouse || p.Button == input.MouseLeft; {
	case at.In(m.panel) && primary:
		sheet := in.layOut(m)
		begun.click = sheet.clickAt(at)
		if pane := in.paneAt(at); pane != nil {
			begun.drag = pane.grab(at)
		}
	case at.In(m.panel):
	case in.picker.on && primary:
		in.pick(p.Position, at, begun.slop)
	default:
		return false
	}
	in.presses = append(in.presses, begun)
	return true
}

func (p *press) move(to image.Point) {
	if !near(p.start, to, p.slop) && (p.drag != nil || !near(p.start, to, 4*p.slop)) {
		p.click = nil
	}
	if p.drag != nil && p.click == nil {
		p.drag(to)
	}
}

func near(a, b image.Point, reach int) bool {
	return a.In(image.Rectangle{Min: b, Max: b.Add(image.Pt(1, 1))}.Inset(-reach))
}

func (in *Inspector) takeWheel(w input.Wheel) (taken bool) {
	if !in.visible {
		return false
	}
	at, m := in.pixelAt(w.Position), in.measure()
	if !at.In(m.panel) {
		return false
	}
	in.layOut(m)
	if pane := in.paneAt(at); pane != nil {
		const rowsPerNotch = 3
		pane.scrollTo(pane.top - rowsPerNotch*w.Delta.Y)
	}
	return true
}

func (in *Inspector) paneAt(at image.Point) *pane {
	panes := []*pane{&in.tree.pane, &in.details}
	if in.frames != nil {
		panes = []*pane{&in.frames.list}
	}
	for _, p := range panes {
		if at.In(p.area) {
			return p
		}
	}
	return nil
}
