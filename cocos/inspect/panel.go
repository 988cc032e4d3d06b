package inspect

import (
	"fmt"
	"image"
	"math"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/geom"
)

// measures are in the screen's pixels. They owe nothing to the game's design size.
type measures struct {
	scale          float64 // pixels to a device-independent one
	cell, row, pad int     // a character's width, a line's height, a margin
	panel          image.Rectangle
}

func (m measures) px(independent float64) int { return max(int(math.Round(independent*m.scale)), 1) }

// measure puts the panel down one side, or across one end of an upright screen.
func (in *Inspector) measure() measures {
	frame, scale := in.game.Frame()
	m := measures{scale: scale, panel: in.safePart(frame)}
	m.cell, m.row, m.pad = m.px(7), m.px(16), m.px(5)
	p, width := &m.panel, m.px(320)
	switch upright := p.Dy() > p.Dx() && p.Dx() < 2*width; {
	case upright && in.otherSide:
		p.Max.Y -= p.Dy() / 2
	case upright:
		p.Min.Y += p.Dy() / 2
	case in.otherSide:
		p.Max.X = p.Min.X + min(width, p.Dx()*2/3)
	default:
		p.Min.X = p.Max.X - min(width, p.Dx()*2/3)
	}
	return m
}

// safePart leaves out the sides of the frame where a notch or a system bar covers the game.
func (in *Inspector) safePart(frame image.Rectangle) image.Rectangle {
	d := in.director
	safe, visible := pixelsOf(d.SafeRect(), d.PointsToPixels()), pixelsOf(d.VisibleRect(), d.PointsToPixels())
	side := func(frame, safe, visible int) int {
		if safe != visible {
			return safe
		}
		return frame
	}
	return image.Rect(
		side(frame.Min.X, safe.Min.X, visible.Min.X), side(frame.Min.Y, safe.Min.Y, visible.Min.Y),
		side(frame.Max.X, safe.Max.X, visible.Max.X), side(frame.Max.Y, safe.Max.Y, visible.Max.Y))
}

func pixelsOf(screen geom.Rect, toPixels geom.Affine) image.Rectangle {
	r := toPixels.Bounds(screen)
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.W), round(r.Y+r.H))
}

func (in *Inspector) layOut(m measures) *sheet {
	s, stages := &sheet{measures: m}, in.game.Stages()
	s.add(patch{area: m.panel, fill: panelFill})
	rest := m.panel
	rest.Min.Y = in.layOutButtons(s)
	in.layOutStatus(s, cutTop(&rest, m.row+m.pad))
	if rest.Dy() > 16*m.row {
		keys := fmt.Sprintf("%v close  %v pick  %v pause  %v step", in.keys.toggle, pickKey, pauseKey, stepKey)
		rest.Max.Y -= m.row + m.pad
		s.write(image.Rect(rest.Min.X+m.pad, rest.Max.Y, rest.Max.X, m.panel.Max.Y), span{keys, faintInk})
	}

	rule := func() {
		s.add(patch{area: cutTop(&rest, m.px(1)), fill: buttonFill})
		cutTop(&rest, m.px(2))
	}
	rule()
	if in.frames != nil {
		in.layOutFrames(s, rest)
		return s
	}
	in.layOutTree(s, cutTop(&rest, rest.Dy()*9/20/m.row*m.row), stages)
	cutTop(&rest, m.px(2))
	rule()
	in.layOutDetails(s, rest, stages)
	return s
}

func cutTop(r *image.Rectangle, height int) image.Rectangle {
	top := *r
	top.Max.Y = min(top.Min.Y+height, top.Max.Y)
	r.Min.Y = top.Max.Y
	return top
}

// layOutButtons returns where the room beneath them begins.
func (in *Inspector) layOutButtons(s *sheet) (bottom int) {
	flip := func(setting *bool) func() { return func() { *setting = !*setting } }
	gap, height := s.px(3), s.px(26)
	at := s.panel.Min.Add(image.Pt(s.pad, s.pad))
	for _, b := range [...]struct {
		text  string
		lit   bool
		click func()
	}{
		{"Pause", in.paused, in.togglePause},
		{"Step", false, in.step},
		{"Pick", in.picker.on, in.picker.toggle},
		{"Bounds", in.showsBounds, flip(&in.showsBounds)},
		{"Shapes", in.showsShapes, flip(&in.showsShapes)},
		{"↔", false, flip(&in.otherSide)},
		{"×", false, func() { in.SetVisible(false) }},
	} {
		textWidth := utf8.RuneCountInString(b.text) * s.cell
		width := max(textWidth+2*s.px(6), height)
		if at.X+width > s.panel.Max.X && at.X > s.panel.Min.X+s.pad {
			at = image.Pt(s.panel.Min.X+s.pad, at.Y+height+gap)
		}
		button := patch{area: image.Rect(0, 0, width, height).Add(at), fill: buttonFill, click: b.click}
		if b.lit {
			button.fill = accentFill
		}
		s.add(button)
		s.write(button.area.Add(image.Pt((width-textWidth)/2, 0)), span{b.text, plainInk})
		at.X += width + gap
	}
	return min(at.Y+height, s.panel.Max.Y)
}

// layOutStatus ends the line with the button that swaps the tree for the graph of frames.
func (in *Inspector) layOutStatus(s *sheet, line image.Rectangle) {
	const text = "Frames"
	button := patch{area: line.Inset(s.px(2)), fill: buttonFill, click: func() { in.showFrames(in.frames == nil) }}
	button.area.Min.X = button.area.Max.X - (len(text)+2)*s.cell
	if in.frames != nil {
		button.fill = accentFill
	}
	s.add(button)
	s.write(button.area.Add(image.Pt(s.cell, 0)), span{text, plainInk})
	line.Min.X, line.Max.X = line.Min.X+s.pad, button.area.Min.X
	s.write(line, in.status()...)
}

func (in *Inspector) status() []span {
	d := in.director
	spans := []span{{fmt.Sprintf("tick %d, %d nodes", d.Scheduler().Ticks(), d.Stats().Nodes), faintInk}}
	if d.Paused() {
		spans = append(spans, span{"Director paused", warningInk})
	}
	return spans
}
