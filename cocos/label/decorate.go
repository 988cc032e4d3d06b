package label

import (
	"iter"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
)

func (s *Span) decorated() bool { return s.Bold || s.Wave || s.Shake }

// syncAnimation keeps the label's time only while some span needs it.
func (l *Label) syncAnimation() {
	moves := slices.ContainsFunc(l.spans, func(s Span) bool { return s.Wave || s.Shake })
	if running := l.animating != (event.Handle{}); moves && !running {
		l.animating = l.ScheduleUpdate(0, func(dt float64) { l.seconds += dt })
	} else if !moves && running {
		l.animating.Cancel()
		l.animating = event.Handle{}
	}
}

// drawDecorated draws a glyph of the character with an index, moved or thickened as its span asks.
func (p *pass) drawDecorated(glyph *glyphQuad, spanIndex, char int32, unit float32) {
	l := p.label
	span, em := &l.spans[spanIndex], float64(l.resolved[spanIndex].Size*unit)
	var by geom.Vec
	if span.Wave {
		by.Y = 0.12 * em * math.Sin(7*l.seconds-0.6*float64(char))
	}
	if span.Shake {
		// The golden angle keeps each jolt far from the one before, and from its neighbour's.
		const perSecond, goldenAngle = 24, 137.5
		turns := math.Floor(perSecond*l.seconds)*float64(char%5+1) + float64(char)
		by = by.Add(geom.V(max(0.05*em, 1), 0).Rotate(goldenAngle * turns))
	}
	if p.grid.aligned {
		by = geom.V(math.Round(by.X), math.Round(by.Y))
	}
	at := p.at
	if glyph.entry.Colored && p.filling {
		at.Tint = p.tint
	}
	at.Transform = geom.Translation(by).Then(at.Transform)
	p.canvas.Quad(&glyph.quad, &at)
	if span.Bold {
		at.Transform = geom.Translation(geom.V(max(math.Round(em/24), 1), 0)).Then(at.Transform)
		p.canvas.Quad(&glyph.quad, &at)
	}
}

// Link is a run of the text whose spans lead to one place.
type Link struct {
	// Name is the Link of its spans.
	Name string
	// From and To are byte offsets of the text, for [Label.Bounds].
	From, To int
}

// Links yields the label's links in reading order.
func (l *Label) Links() iter.Seq[Link] {
	return func(yield func(Link) bool) {
		var run Link
		for i := range l.spans {
			span := &l.spans[i]
			if span.Link != run.Name {
				if run.Name != "" && !yield(run) {
					return
				}
				run = Link{span.Link, run.To, run.To}
			}
			run.To += len(span.Text)
		}
		if run.Name != "" {
			yield(run)
		}
	}
}

// LinkAt returns the name of the link at a point of the label's space, or "".
func (l *Label) LinkAt(p geom.Vec) string {
	for link := range l.Links() {
		for area := range l.Bounds(link.From, link.To) {
			if area.Contains(p) {
				return link.Name
			}
		}
	}
	return ""
}
