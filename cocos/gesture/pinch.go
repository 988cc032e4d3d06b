package gesture

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Fingers count as at least this many points apart, so that a scale is never 0 or infinite.
const narrowestPinch = 1

// Pinch is a step of two fingers moving together.
type Pinch struct {
	Phase Phase
	// Point is half way between the fingers.
	Point
	// Scale is their distance over what it was at first, and Factor over what it was at
	// the step before.
	Scale, Factor float64
	// Rotation is the degrees clockwise that they have turned in all, and Turn since the
	// step before.
	Rotation, Turn float64
	// Delta is the move of their middle on the screen since the step before.
	Delta geom.Vec
}

type pinching struct {
	last Pinch
	span geom.Vec // from the first finger to the second, at the last step
}

// OnPinch calls f for each step of a pinch, which lasts until either finger lifts.
func (r *Recognizer) OnPinch(f func(Pinch)) event.Handle {
	must.Have("gesture: OnPinch", f != nil, "function")
	return r.onPinch.Add(f)
}

func (r *Recognizer) pair() {
	r.stage = paired
	r.contacts[0].start = r.contacts[0].at
	middle, span := r.measure()
	r.pinch = pinching{Pinch{Point: Point{Position: middle}, Scale: 1}, span}
}

func (r *Recognizer) measure() (middle, span geom.Vec) {
	a, b := r.contacts[0].at.Position, r.contacts[1].at.Position
	return a.Lerp(b, 0.5), b.Sub(a)
}

func (r *Recognizer) movePinch(e *node.PointerEvent) {
	phase := Move
	if r.stage == paired {
		a, b := r.contacts[0], r.contacts[1]
		if a.at.Position.Dist(a.start.Position)+b.at.Position.Dist(b.start.Position) <= r.options.Slop {
			return
		}
		e.TakeOverAll()
		r.stage, phase = pinched, Begin
	}
	before := r.pinch
	middle, span := r.measure()
	world, local := e.Locate(middle)
	factor := max(span.Len(), narrowestPinch) / max(before.span.Len(), narrowestPinch)
	turn := math.Remainder(span.Angle()-before.span.Angle(), 360)
	r.pinch = pinching{span: span, last: Pinch{
		Phase: phase, Point: Point{middle, world, local},
		Scale: before.last.Scale * factor, Factor: factor,
		Rotation: before.last.Rotation + turn, Turn: turn,
		Delta: middle.Sub(before.last.Position),
	}}
	announceWhile(r, pinched, &r.onPinch, r.pinch.last)
}

func (r *Recognizer) endPinch(phase Phase) {
	last := r.pinch.last
	announce(&r.onPinch, Pinch{Phase: phase, Point: last.Point, Scale: last.Scale, Factor: 1, Rotation: last.Rotation})
}
