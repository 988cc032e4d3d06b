package gesture

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

const (
	// Velocity is taken over this many seconds,
	velocityWindow = 0.1
	// and a younger press counts as having lasted this long.
	shortestPress = 1.0 / 60
	// A swipe covers at least this many slops.
	swipeLength = 3
)

// Drag is a step of one pointer moving while it is down.
type Drag struct {
	Phase Phase
	Point
	// Start is where the press began.
	Start Point
	// Delta is the move on the screen since the step before. The first includes the slop,
	// or is zero for a drag that begins at the press.
	Delta geom.Vec
	// Shift is that move in the space of the node's parent: add it to the node's position
	// to keep the node under the pointer.
	Shift geom.Vec
	// Velocity is in points a second on the screen, over the last tenth of a second.
	Velocity geom.Vec
}

// Swipe is a drag that was let go at speed.
type Swipe struct {
	// Direction is the nearest to the velocity's.
	Direction  input.Direction
	Start, End Point
	// Velocity is in points a second on the screen.
	Velocity geom.Vec
}

// OnDrag calls f for each step of a drag. If there is a pinch to look for, a second
// finger cancels the drag.
func (r *Recognizer) OnDrag(f func(Drag)) event.Handle {
	must.Have("gesture: OnDrag", f != nil, "function")
	return r.onDrag.Add(f)
}

// OnSwipe calls f at the release of a swipe, after the drag has ended.
func (r *Recognizer) OnSwipe(f func(Swipe)) event.Handle {
	must.Have("gesture: OnSwipe", f != nil, "function")
	return r.onSwipe.Add(f)
}

func (r *Recognizer) dragOnPress() {
	if r.options.DragOnPress && r.stage == still && r.contacts[0].direct && !r.dragOpen {
		r.stepDrag()
	}
}

func (r *Recognizer) moveDrag(e *node.PointerEvent) {
	c := r.contacts[0]
	r.trail.add(r.state.Time(), c.at.Position)
	if moved := c.at.Position.Sub(c.start.Position); r.stage != dragging && moved.Len() > r.options.Slop {
		if r.onDrag.Len()+r.onSwipe.Len() == 0 || !r.options.Axis.allows(directionOf(moved)) {
			r.stop(Cancel)
			return
		}
		e.TakeOver()
		r.stage = dragging
	}
	if r.stage == dragging || r.dragOpen {
		r.stepDrag()
	}
}

func (r *Recognizer) stepDrag() {
	c, phase := r.contacts[0], Move
	if !r.dragOpen {
		r.dragOpen, r.drag.Point, phase = true, c.start, Begin
	}
	before := r.drag.Point
	r.drag = Drag{
		Phase: phase, Point: c.at, Start: c.start,
		Delta:    c.at.Position.Sub(before.Position),
		Shift:    r.inParent(c.at.World).Sub(r.inParent(before.World)),
		Velocity: r.trail.velocity(r.state.Time()),
	}
	announceWhile(r, r.stage, &r.onDrag, r.drag)
}

func (r *Recognizer) inParent(world geom.Vec) geom.Vec {
	if parent := r.node.Parent(); parent != nil {
		fromWorld, _ := parent.ToWorld().Inverse()
		return fromWorld.Apply(world)
	}
	return world
}

func (r *Recognizer) endDrag(phase Phase) {
	r.dragOpen = false
	last := Drag{Phase: phase, Point: r.drag.Point, Start: r.drag.Start}
	if phase == End {
		last.Velocity = r.trail.velocity(r.state.Time())
	}
	announce(&r.onDrag, last)
}

func (r *Recognizer) swipe(c contact) {
	velocity := r.trail.velocity(r.state.Time())
	direction := directionOf(velocity)
	far := c.at.Position.Dist(c.start.Position) >= swipeLength*r.options.Slop
	if far && velocity.Len() >= r.options.SwipeSpeed && r.options.Axis.allows(direction) {
		announce(&r.onSwipe, Swipe{direction, c.start, c.at, velocity})
	}
}

func directionOf(v geom.Vec) input.Direction {
	switch sideways := math.Abs(v.X) >= math.Abs(v.Y); {
	case sideways && v.X < 0:
		return input.Leftward
	case sideways:
		return input.Rightward
	case v.Y < 0:
		return input.Downward
	}
	return input.Upward
}

func (a Axis) allows(d input.Direction) bool {
	return a == BothAxes || (a == Horizontal) == (d == input.Leftward || d == input.Rightward)
}

// trail is where a pointer has been within the velocity window, and where it was before.
type trail []step

type step struct {
	time     float64
	position geom.Vec
}

func (t *trail) begin(now float64, position geom.Vec) { *t = append((*t)[:0], step{now, position}) }

func (t *trail) add(now float64, position geom.Vec) {
	*t = append(slices.Delete(*t, 0, t.before(now)), step{now, position})
}

// before returns the index of the last step that is no later than the window's start.
func (t *trail) before(now float64) (i int) {
	for i+1 < len(*t) && (*t)[i+1].time <= now-velocityWindow+gametime.Tolerance {
		i++
	}
	return i
}

func (t *trail) velocity(now float64) geom.Vec {
	first, last := (*t)[t.before(now)], (*t)[len(*t)-1]
	return last.position.Sub(first.position).Mul(1 / min(max(now-first.time, shortestPress), velocityWindow))
}
