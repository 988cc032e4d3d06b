package cocos

import (
	"github.com/gocos/gocos/cocos/input"
)

// inputOpen reports whether scenes get input. None does from when a change of scene is
// asked for until it is over, so that a second tap cannot ask again.
func (d *Director) inputOpen() bool {
	return !d.stack.changed && d.stack.change == nil && !d.halted() && !d.ending()
}

func (d *Director) halted() bool { return d.life.background || d.life.stopped }

func (d *Director) routeInput(e input.Event) (consumed bool) {
	shown := d.stack.shown
	return len(shown) > 0 && shown[len(shown)-1].stage.SendInput(e)
}

func (d *Director) pollInput() {
	toPoints, _ := d.view.fit.toPixels().Inverse()
	d.input.Poll(d.view.fit.frame, toPoints)
	d.drainHaltedInput()
}

// drainHaltedInput keeps what is pressed while the game stands still from arriving later.
func (d *Director) drainHaltedInput() {
	if d.halted() {
		d.feed.interceptInput()
		d.input.Drain()
	}
}

// deliverInput delivers the tick's input, and its share of the bus's messages.
func (d *Director) deliverInput(dt float64) {
	d.input.BeginTick(dt)
	d.updateHover()
	d.markDirtyIf(d.Bus().DeliverFrame())
	d.input.FinishTick()
}

func (d *Director) updateHover() {
	if shown := d.stack.shown; len(shown) > 0 {
		shown[len(shown)-1].stage.UpdateHover()
	}
}

// cancelInput ends every press and hover before the scene changes.
func (d *Director) cancelInput() {
	d.input.ChangeScene()
	d.updateHover()
}

// interruptInput ends every press and hover before the game stands still.
func (d *Director) interruptInput() {
	d.input.Interrupt()
	d.updateHover()
}
