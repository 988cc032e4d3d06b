package input

import (
	"errors"
	"log/slog"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/message"
)

// director is what a Driver needs of a Director.
type director struct {
	bus   *message.Bus
	area  func() geom.Rect // the part of the screen where a press is this game's
	route func(Event) bool // gives an event to the nodes, and reports whether one consumed it
}

// Driver is the engine's own: it is how a Director feeds a [State] and hands out its events.
type Driver struct {
	_         host.Key
	state     State
	director  director
	window    window
	releases  releases
	replay    func(events []Event, late bool) []Event
	record    func(e Event, late bool)
	concealer concealer
	sifted    int // of the queue's events

	busy        bool // listeners are being called
	interrupted bool // meanwhile
	halted      bool // no tick has read the bus since an interruption
	gateShut    bool // the event on its way is for bus listeners alone
	busFull     bool
}

// NewState is the engine's own: a game gets its State from the Director.
func NewState(
	_ host.Key, bus *message.Bus, logger *slog.Logger, open func() bool, area func() geom.Rect, route func(Event) bool,
) (*State, *Driver) {
	d := &Driver{director: director{bus, area, route}}
	d.state.open, d.state.logger, d.state.window = open, logger, &d.window

	// The gate must be the bus's first listener.
	gated := message.Types(Pointers.Type(), Wheels.Type(), Keys.Type(), Texts.Type(), PadButtons.Type(), PadMotions.Type())
	message.InFrame(gated, message.FrameOptions{Priority: message.RealTime}, func(m message.Any) {
		if d.gateShut {
			m.Consume()
		}
	}).Attach(bus)

	d.listenToDevices()
	return &d.state, d
}

// BeginTick starts a tick of dt seconds, and delivers the queued events.
func (d *Driver) BeginTick(dt float64) {
	s := &d.state
	s.time += dt
	s.wheel = geom.Vec{}
	s.edges, s.nextEdges = s.nextEdges, s.edges[:0]
	for _, c := range s.controls {
		c.edges, c.nextEdges = c.nextEdges, 0
	}
	s.delivering = true
	d.releases.age()
	d.Drain()
	d.exclusively(d.repeat)
	for f := range s.onTick.All() {
		f()
	}
}

// FinishTick delivers the device buttons that the bus's frame has just brought.
func (d *Driver) FinishTick() {
	d.drain(true)
	if d.releases.sendLost(&d.state) {
		d.drain(true)
	}
	d.state.delivering = false
	d.halted = d.halted && d.state.Suspended()
}

// FilterWith has filter given each batch of events, to return the batch to handle. A late one
// follows the tick's bus messages.
func (d *Driver) FilterWith(filter func(events []Event, late bool) []Event) { d.replay = filter }

// Tap has record given each event as it is handled, with any password concealed.
func (d *Driver) Tap(record func(e Event, late bool)) { d.record = record }

// Sift lets a tool take events out of the queue, before anything else can know of them.
// It is shown each one once.
func (d *Driver) Sift(sift func([]Event) []Event) {
	if s := &d.state; d.sifted < len(s.queue) {
		s.queue = append(s.queue[:d.sifted], sift(s.queue[d.sifted:])...)
		d.sifted = len(s.queue)
	}
}

// Drain handles the queued events without a tick. It keeps the State up to date while
// the game stands still.
func (d *Driver) Drain() { d.drain(false) }

func (d *Driver) drain(late bool) {
	s := &d.state
	if d.replay != nil {
		s.queue = d.replay(s.queue, late)
	}
	count := len(s.queue)
	d.sifted = 0
	next := 0
	// The events that follow a panic are handled too, or a key could stay down.
	finish.Resuming(func() {
		for next < count {
			e := s.queue[next]
			next++
			if concealed, recordable := d.concealer.conceal(e, s); recordable && d.record != nil {
				d.record(concealed, late)
			}
			d.exclusively(func() { d.handle(e) })
		}
		s.queue = s.queue[:copy(s.queue, s.queue[count:])]
	})
}

// Interrupt cancels all that is held, for a game that is about to stand still.
func (d *Driver) Interrupt() {
	d.halted = true
	if d.busy {
		d.interrupted = true
		return
	}
	d.exclusively(func() {
		finish.All(d.loseFocus, d.cancelAll)
	})
}

// ChangeScene cancels all that is held, and leaves no trace for the next scene to poll.
func (d *Driver) ChangeScene() {
	d.exclusively(d.cancelAll)
	s := &d.state
	s.edges, s.nextEdges, s.wheel = s.edges[:0], s.nextEdges[:0], geom.Vec{}
	s.capture = nil
	for _, c := range s.controls {
		c.edges, c.nextEdges, c.announced = 0, 0, false
	}
}

// exclusively makes an Interrupt from a listener wait until the event has been all the
// way round, so that nobody hears of a release before its press.
func (d *Driver) exclusively(f func()) {
	d.busy = true
	defer func() {
		d.busy, d.gateShut = false, false
		if d.interrupted {
			d.interrupted = false
			d.Interrupt()
		}
	}()
	f()
}

// audience returns who may hear of something new.
func (d *Driver) audience() audience {
	if d.state.Suspended() {
		return busOnly
	}
	return everyone
}

// publish gives an event to the bus, and reports whether a frame listener consumed it.
func (d *Driver) publish(e *Event, to audience) (consumed bool) {
	var err error
	d.gateShut = to != everyone
	switch bus := d.director.bus; e.Kind {
	case KindPointer:
		consumed, err = Pointers.Deliver(bus, e.Pointer)
	case KindWheel:
		consumed, err = Wheels.Deliver(bus, e.Wheel)
	case KindKey:
		consumed, err = Keys.Deliver(bus, e.Key)
	case KindText:
		consumed, err = Texts.Deliver(bus, e.Text)
	case KindPad:
		consumed, err = PadButtons.Deliver(bus, e.Pad)
	case KindMotion:
		consumed, err = PadMotions.Deliver(bus, e.Motion)
	case KindLink:
		consumed, err = PadLinks.Deliver(bus, e.Link)
	}
	d.gateShut = false
	full := errors.Is(err, message.ErrFull)
	if full && !d.busFull {
		d.state.logger.Warn("bus listeners are missing input", "error", err)
	}
	d.busFull = full
	return consumed && to == everyone
}

// offer gives an event to the bus and then to the nodes, and reports whether it was
// consumed.
func (d *Driver) offer(e Event, to audience) bool {
	return d.publish(&e, to) || (to == everyone && !d.state.Suspended() && d.director.route(e))
}
