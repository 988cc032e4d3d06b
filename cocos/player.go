package cocos

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/recording"
)

// player is a feed that gives the game what a recording holds, in place of what happens now.
type player struct {
	feed
	director      *Director
	finished      bool // the recording has run out, and the game is live
	path          string
	version       int
	build         recording.Build
	timed         bool // the recording says when loads arrive and sounds end
	interval      float64
	due           []recording.Entry
	screenChanged bool // the screen has changed, and the game is yet to hear
	length        int  // the ticks that it has
	ticks, agreed int
	lastSum       uint32 // of the nodes as the game ended
	diverged      error
}

func (p *player) play(e recording.Entry) error {
	d, v := p.director, &p.director.view
	switch e.Kind {
	case recording.Screen, recording.Region, recording.Insets, recording.Fullscreen:
		if e.Kind == recording.Screen && p.screenChanged { // the game heard of the last, with no tick between
			p.betweenTicks()
		}
		p.screenChanged = true
	case recording.Background, recording.Back, recording.LowMemory, recording.Report, recording.Check:
		p.betweenTicks()
	}
	switch e.Kind {
	case recording.Ticks:
		return p.playTicks(e)
	case recording.Interval:
		p.interval = e.Number
	case recording.Screen:
		v.screen, v.laidOut, v.deviceScale = e.Rect, e.Rect.Size(), e.Number
	case recording.Region:
		v.region = e.Rect
	case recording.Insets:
		d.SetSafeInsets(e.Insets)
	case recording.Fullscreen:
		v.fullscreen = e.On
	case recording.Background:
		d.SetInBackground(e.On)
	case recording.Back:
		d.Back()
	case recording.LowMemory:
		d.WarnLowMemory()
	case recording.Report:
		d.exclusively(func() { d.deliverReport(e.Name, e.Text) })
	case recording.Input, recording.LateInput, recording.Load, recording.SoundEnd, recording.SaveFailure:
		p.due = append(p.due, e)
	case recording.Check:
		sum := p.lastSum
		if !d.Ended() {
			sum = recording.Sum(p.version, d.Scenes())
		}
		if sum == e.Sum {
			p.agreed = p.ticks
		} else {
			p.diverge(e, "nodes were not where they had been")
		}
	}
	return nil
}

// betweenTicks does what a window's Director does then.
func (p *player) betweenTicks() {
	d := p.director
	d.exclusively(func() {
		if d.life.ended {
			return
		}
		if p.screenChanged {
			d.syncScreen()
		}
		p.screenChanged = false
		d.drainHaltedInput()
	})
}

func (p *player) playTicks(e recording.Entry) error {
	d := p.director
	for range e.Count {
		if d.Ended() {
			p.diverge(e, "the game ended early")
			return nil
		}
		p.ticks++
		if p.ticks == p.length && d.recorder != nil {
			d.recorder.holdFile = false // the game may end in this tick, which saves it
		}
		if err := d.Step(p.interval); err != nil {
			return err
		}
		p.due, p.screenChanged = p.due[:0], false
	}
	return nil
}

func (p *player) diverge(at recording.Entry, how string) {
	if p.diverged == nil {
		p.diverged = fmt.Errorf("cocos: Replay: %s:%d: %w: by tick %d %s, and at tick %d all was well; %s",
			p.path, at.Line, ErrDiverged, p.ticks, how, p.agreed, recording.Explain(p.build, recording.ThisBuild()))
	}
}

func (p *player) takeInput(queued []input.Event, late bool) []input.Event {
	if p.finished {
		return queued
	}
	events, kind := queued[:0], inputKind(late)
	p.due = slices.DeleteFunc(p.due, func(e recording.Entry) bool {
		if e.Kind == kind {
			events = append(events, e.Event)
		}
		return e.Kind == kind
	})
	return events
}

func (p *player) deliverLoads() {
	if p.finished || !p.timed {
		p.feed.deliverLoads()
		return
	}
	loader := p.director.Assets()
	loader.DeliverNext(0) // which lets go of the cancelled ones
	for _, e := range p.due {
		if e.Kind == recording.Load {
			loader.Driver(host.Key{}).Deliver(e.Name, e.Count)
		}
	}
}

func (p *player) soundEnded(path string, older int, ended bool) bool {
	if p.finished || !p.timed {
		return ended
	}
	return slices.ContainsFunc(p.due, func(e recording.Entry) bool {
		return e.Kind == recording.SoundEnd && e.Name == path && e.Count == older
	})
}

func (p *player) takeSaveFailure() (failure error) {
	if live := p.feed.takeSaveFailure(); p.finished {
		return live
	}
	for _, e := range p.due {
		if e.Kind == recording.SaveFailure {
			failure = errors.New(e.Text)
		}
	}
	return failure
}

func (p *player) end() { p.lastSum = recording.Sum(p.version, p.director.Scenes()) }
