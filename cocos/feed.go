package cocos

import (
	"time"

	"github.com/gocos/gocos/cocos/input"
)

// feed is the one way by which anything reaches a game from outside, at a time that the game does
// not choose. Feeds wrap each other, and each passes on what it has no part in:
//
//	inspection → recorder → player → liveFeed
//
// A plain game has only the last.
type feed interface {
	// runTick calls the Director's tick, or leaves this one out.
	runTick(dt float64) error
	// interceptInput may take events out of the queue, before anything else knows of them.
	interceptInput()
	// takeInput is given the queued events, and returns those that the game is to have. Late ones
	// follow the tick's bus messages.
	takeInput(queued []input.Event, late bool) []input.Event
	// deliverLoads runs the callbacks of the loads that arrive in this tick.
	deliverLoads()
	// soundEnded has the last word on whether a voice has ended, which is identified by its file and the
	// number of older voices of that file.
	soundEnded(path string, older int, ended bool) bool
	// takeSaveFailure returns why saving has failed since the last call, or nil.
	takeSaveFailure() error
	// noteHost is told what the host has done, just before the game is.
	noteHost(what hostEvent)
	// end is called as the game ends, before it is taken apart.
	end()
}

// hostEvent is something that a window or a phone does to a game.
type hostEvent int

const (
	screenChecked hostEvent = iota // it may have changed
	wentToBackground
	cameToForeground
	backPressed
	memoryLow
)

const (
	// A tick spends about this long on finished loads, at most.
	loadBudget = 2 * time.Millisecond
	// A headless tick waits for this many loads instead.
	headlessLoadsPerTick = 4
)

// liveFeed lets everything through as it happens.
type liveFeed struct{ director *Director }

func (f liveFeed) runTick(dt float64) error { return f.director.tick(dt) }

func (liveFeed) interceptInput() {}

func (liveFeed) takeInput(queued []input.Event, _ bool) []input.Event { return queued }

func (f liveFeed) deliverLoads() {
	if f.director.headless {
		f.director.Assets().DeliverNext(headlessLoadsPerTick)
	} else {
		f.director.Assets().Deliver(loadBudget)
	}
}

func (liveFeed) soundEnded(_ string, _ int, ended bool) bool { return ended }

func (f liveFeed) takeSaveFailure() error {
	if failure := f.director.saveFailure.Swap(nil); failure != nil {
		return *failure
	}
	return nil
}

func (liveFeed) noteHost(hostEvent) {}

func (liveFeed) end() {}

// routeThroughFeed makes the services ask the feed, which a plain game is spared.
func (d *Director) routeThroughFeed() {
	d.input.FilterWith(func(queued []input.Event, late bool) []input.Event { return d.feed.takeInput(queued, late) })
	d.sound.TapEnds(func(path string, older int, ended bool) bool { return d.feed.soundEnded(path, older, ended) })
}
