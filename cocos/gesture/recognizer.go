package gesture

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Recognizer finds the gestures of one node. Taps and long presses are those that reach
// the node itself. Drags, swipes and pinches may begin on a descendant too, and once
// recognized take the press from every other node.
type Recognizer struct {
	node      *node.Node
	options   Options
	listening [2]event.Handle
	canceled  bool
	state     *input.State // of the latest press

	contacts []contact // oldest first
	stage    stage
	trail    trail
	waiting  event.Handle // for a long press
	lastTap  pastTap
	drag     Drag
	dragOpen bool // its Begin has been announced, and its end has not
	pinch    pinching

	onTap       event.List[func(Tap)]
	onLongPress event.List[func(Point)]
	onDrag      event.List[func(Drag)]
	onSwipe     event.List[func(Swipe)]
	onPinch     event.List[func(Pinch)]
}

// Options tunes a [Recognizer]. A zero field has its default.
type Options struct {
	_ grow.Room

	// Slop is how far a press may wobble and still be a tap; 10 points.
	Slop float64
	// LongPress is the seconds after which a press is long, and no tap; 0.5.
	LongPress float64
	// DoubleTap is the most seconds from one tap's release to the next one's press; 0.3.
	DoubleTap float64
	// SwipeSpeed is the least points a second that a swipe ends at; 300.
	SwipeSpeed float64
	// Axis leaves drags and swipes that set out along the other axis to other nodes.
	Axis Axis
	// DragOnPress begins a drag as soon as the node itself is pressed, and reports every
	// move, so that a piece can lift when it is touched. The slop still decides the rest:
	// within it a long press comes during the drag and a tap after its end, and past it
	// the press is taken from other nodes, or the drag is canceled for the wrong Axis.
	DragOnPress bool
}

// Axis is a way across the screen: [Horizontal], [Vertical] or [BothAxes].
type Axis uint8

// The axes.
const (
	BothAxes Axis = iota
	Horizontal
	Vertical
)

// Point is where a gesture is.
type Point struct {
	// Position is on the screen, World in the world, and Local in the node's space.
	Position, World, Local geom.Vec
}

// Phase is how far a drag or a pinch has got: [Begin], [Move], [End] or [Cancel].
type Phase uint8

// The phases. Every Begin is followed by one End or Cancel.
const (
	Begin Phase = iota
	Move
	End
	Cancel
)

// stage is what the contacts have turned out to be.
type stage uint8

const (
	still    stage = iota // one, within the slop
	held                  // and past being a tap
	dragging              // one, past the slop
	paired                // two, within the slop
	pinched               // two, past the slop
	finished              // nothing more will come of them
)

// contact is a pointer that is down.
type contact struct {
	id        int
	start, at Point
	since     float64
	direct    bool // no descendant swallowed it
}

// New starts to look for gestures on a node, which from now on swallows the presses that
// reach it. The node keeps the Recognizer alive.
func New(n node.Noder, options Options) *Recognizer {
	must.Have("gesture: New", n != nil && n.AsNode() != nil, "node")
	o := options
	must.Finite("gesture: New", o.Slop, o.LongPress, o.DoubleTap, o.SwipeSpeed)
	if min(o.Slop, o.LongPress, o.DoubleTap, o.SwipeSpeed) < 0 {
		panic("gesture: New: an option is negative; leave it at zero for its default")
	}
	r := &Recognizer{node: n.AsNode(), options: Options{
		Slop: cmp.Or(o.Slop, 10), LongPress: cmp.Or(o.LongPress, 0.5), DoubleTap: cmp.Or(o.DoubleTap, 0.3),
		SwipeSpeed: cmp.Or(o.SwipeSpeed, 300), Axis: o.Axis, DragOnPress: o.DragOnPress,
	}}
	// A press on the node itself is heard twice. The second time changes nothing.
	r.listening[0] = r.node.OnPointer(func(e *node.PointerEvent) { r.handle(e, true) })
	r.listening[1] = r.node.WatchPointer(func(e *node.PointerEvent) { r.handle(e, false) })
	return r
}

// Cancel stops the Recognizer for good. A drag or pinch under way is canceled.
func (r *Recognizer) Cancel() {
	for _, h := range r.listening {
		h.Cancel()
	}
	r.contacts, r.canceled = nil, true
	r.stop(Cancel)
}

func (r *Recognizer) handle(e *node.PointerEvent, direct bool) {
	if e.Button != input.MouseLeft {
		return
	}
	at := Point{e.Position, e.World, e.Local}
	switch i := r.find(e.ID); {
	case e.Phase == input.Down && i < 0:
		r.begin(contact{id: e.ID, start: at, at: at, direct: direct})
		r.dragOnPress()
	case i < 0:
	case e.Phase == input.Down:
		r.contacts[i].direct = r.contacts[i].direct || direct
		r.dragOnPress()
	case e.Phase == input.Cancel:
		r.end(e.ID, Cancel)
	default:
		if at.Position != r.contacts[i].at.Position {
			r.move(i, at, e)
		}
		if e.Phase == input.Up {
			r.end(e.ID, End)
		}
	}
}

func (r *Recognizer) find(id int) int {
	return slices.IndexFunc(r.contacts, func(c contact) bool { return c.id == id })
}

func (r *Recognizer) begin(c contact) {
	r.state = r.node.Scene().Services().Input
	c.since = r.state.Time()
	r.contacts = append(r.contacts, c)
	switch {
	case len(r.contacts) == 1:
		r.stage = still
		r.trail.begin(c.since, c.at.Position)
		r.awaitLongPress()
	case len(r.contacts) == 2 && r.onPinch.Len() > 0:
		r.stop(Cancel)
		if len(r.contacts) == 2 {
			r.pair()
		}
	case r.stage == still:
		r.stage = held
	}
}

func (r *Recognizer) move(i int, to Point, e *node.PointerEvent) {
	r.contacts[i].at = to
	switch {
	case i < 2 && (r.stage == paired || r.stage == pinched):
		r.movePinch(e)
	case i == 0 && r.stage != finished:
		r.moveDrag(e)
	}
}

// end lets a contact go. Callbacks may have done so already.
func (r *Recognizer) end(id int, phase Phase) {
	i := r.find(id)
	if i < 0 {
		return
	}
	c, was := r.contacts[i], r.stage
	r.contacts = slices.Delete(r.contacts, i, i+1)
	if i > 1 || (i == 1 && was != paired && was != pinched) {
		return
	}
	r.stop(phase)
	switch {
	case phase != End || r.canceled || r.state.Suspended(): // a drag's end may have seen to that
	case was == still:
		r.tap(c)
	case was == dragging:
		r.swipe(c)
	}
}

// stop ends whatever is under way.
func (r *Recognizer) stop(phase Phase) {
	was := r.stage
	r.stage = finished
	r.waiting.Cancel()
	switch {
	case r.dragOpen:
		r.endDrag(phase)
	case was == pinched:
		r.endPinch(phase)
	}
}

func announce[E any](callbacks *event.List[func(E)], e E) {
	for f := range callbacks.All() {
		f(e)
	}
}

// announceWhile is announce for a step of a gesture, which a callback may end.
func announceWhile[E any](r *Recognizer, during stage, callbacks *event.List[func(E)], e E) {
	for f := range callbacks.All() {
		if r.stage == during {
			f(e)
		}
	}
}
