package input

import (
	"errors"
	"log/slog"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/message"
)

// Host is what a [Driver] needs of a Director.
type Host struct {
	Bus    *message.Bus
	Logger *slog.Logger
	// Open reports whether scenes may have input now.
	Open func() bool
	// Area returns the part of the screen where a press is this game's.
	Area func() geom.Rect
	// Route gives an event to the nodes, and reports whether one consumed it.
	Route func(Event) bool
}

// Driver is the controls of a [State], which a Director works. Games have no use for it.
type Driver struct {
	state    State
	host     Host
	window   window
	releases releases

	busy        bool // listeners are being called
	interrupted bool // meanwhile
	halted      bool // no tick has read the bus since an interruption
	gateShut    bool // the event on its way is for bus listeners alone
	busFull     bool
}

// NewDriver returns a Driver whose State has seen nothing. Call it before anything else
// listens to the host's bus.
func NewDriver(host Host) *Driver {
	d := &Driver{host: host}
	d.state.open = host.Open

	gated := message.Types(Pointers.Type(), Wheels.Type(), Keys.Type(), Texts.Type(), PadButtons.Type(), PadMotions.Type())
	message.InFrame(gated, message.FrameOptions{Priority: message.RealTime}, func(m message.Any) {
		if d.gateShut {
			m.Consume()
		}
	}).Attach(host.Bus)

	d.listenToDevices()
	return d
}

// State returns the state that the Driver works.
func (d *Driver) State() *State { return &d.state }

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
	if d.Drain(); d.releases.sendLost(&d.state) {
		d.Drain()
	}
	d.state.delivering = false
	d.halted = d.halted && d.state.Suspended()
}

// Drain handles the queued events without a tick. It keeps the State up to date while
// the game stands still.
func (d *Driver) Drain() {
	s := &d.state
	count := len(s.queue)
	for i := range count {
		d.exclusively(func() { d.handle(s.queue[i]) })
	}
	s.queue = s.queue[:copy(s.queue, s.queue[count:])]
}

// Interrupt cancels all that is held, for a game that is about to stand still.
func (d *Driver) Interrupt() {
	if d.halted = true; d.busy {
		d.interrupted = true
		return
	}
	d.exclusively(func() {
		d.loseFocus()
		d.cancelAll()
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
	f()
	d.busy = false
	if d.interrupted {
		d.interrupted = false
		d.Interrupt()
	}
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
	switch bus := d.host.Bus; e.Kind {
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
		d.host.Logger.Warn("bus listeners are missing input", "error", err)
	}
	d.busFull = full
	return consumed && to == everyone
}

// offer gives an event to the bus and then to the nodes, and reports whether it was
// consumed.
func (d *Driver) offer(e Event, to audience) bool {
	return d.publish(&e, to) || (to == everyone && !d.state.Suspended() && d.host.Route(e))
}
