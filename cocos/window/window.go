package window

import (
	"image"
	"strings"
	"sync"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Window is a game's window, its page in a browser, or the screen of a phone. It belongs to the
// game goroutine. Its callbacks run between ticks, also while the game stands still.
type Window struct {
	director *cocos.Director
	backend  backend

	state       state
	aim         int // the monitor that the window is on, or has been sent to
	title       string
	icon        image.Image
	cursor      Cursor
	noVsync     bool
	frameCap    float64
	remembering bool

	onChange, onFullscreenChange, vetoes event.List[func()]
	onDrop                               event.List[func(Drop)]

	mu     sync.Mutex
	queued []string // reports for the next poll, from any goroutine
}

// backend is the real system, or a [Simulator]. It is given only values that are in range.
type backend interface {
	// look returns how things stand, given how they last did.
	look(last state) state
	resize(size geom.Size)
	move(position image.Point)
	moveToMonitor(index int)
	setVsync(on bool)
	limitFrames(perSecond float64)
	setTitle(title string)
	setIcon(icon *image.NRGBA)
	// mouse returns the screen's pixel that the mouse is on, if it is on any.
	mouse() (pixel geom.Vec, over bool)
	captureMouse(capture bool)
	guardClosing()
	rumble(r Rumble)
	vibrate(v Vibration)
	openLink(link string)
	close()
}

// The kinds of report, each of which is the first word of its text.
const (
	stateReport = "state"
	closeReport = "close"
	dropReport  = "drop"
)

// Of returns a game's window, which is the same one each time.
func Of(d *cocos.Director) *Window {
	w := node.Shared[Window](d)
	if w.director != nil {
		return w
	}
	environment := cocos.EnvironmentOf(d)
	w.director, w.title = d, environment.Title
	if environment.Headless {
		w.backend = &Simulator{window: w}
	} else {
		w.backend = newSystem(w)
	}
	cocos.Extend(d, cocos.Extension{
		Name: "window", Poll: w.poll, Receive: w.receive, VetoClose: w.vetoClose, Draw: w.draw, Close: w.backend.close,
	})
	return w
}

func (w *Window) queue(report string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queued = append(w.queued, report)
}

func (w *Window) poll(report func(string)) {
	now := w.backend.look(w.state)
	now.Fullscreen = w.director.Fullscreen()
	if !now.equal(w.state) {
		report(stateReport + " " + now.text())
	}
	w.mu.Lock()
	queued := w.queued
	w.queued = nil
	w.mu.Unlock()
	for _, text := range queued {
		report(text)
	}
}

func (w *Window) receive(report string) {
	var err error
	switch kind, text, _ := strings.Cut(report, " "); kind {
	case stateReport:
		err = w.receiveState(text)
	case dropReport:
		err = w.receiveDrop(text)
	case closeReport:
		callAll(&w.vetoes)
	default:
		err = errUnknownReport
	}
	if err != nil {
		w.director.Logger().Warn("window: a damaged line of the recording is skipped", "error", err)
	}
}

func (w *Window) ignore(call string, value any, fix string) {
	w.director.Logger().Warn("window: "+call+" is ignored; "+fix, "value", value)
}

func (w *Window) listen(call string, list *event.List[func()], f func()) event.Handle {
	if f == nil {
		w.ignore(call, nil, "pass a function")
		return event.Handle{}
	}
	return list.Add(f)
}

func callAll(list *event.List[func()]) {
	for f := range list.All() {
		f()
	}
}
