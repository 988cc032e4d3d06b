package cocos

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/message"
)

type lifecycle struct {
	launched, stopped, endAsked, ended bool
	launchUnannounced                  bool
	quitPending                        bool // OnLaunch has succeeded, and OnQuit has yet to run
	closing                            bool // the stack takes no more scenes

	background                   bool
	hiddenByHost, hiddenByWindow bool
	lastWatched                  time.Time
	stopWatching                 func() // nil until the page is watched
}

func (d *Director) launch() error {
	if d.life.launched {
		return nil
	}
	d.life.launched = true
	if err := d.app.OnLaunch(d); err != nil {
		return fmt.Errorf("cocos: OnLaunch: %w", err)
	}
	d.life.launchUnannounced, d.life.quitPending = true, true
	return nil
}

// announceLaunch waits for the first scene to enter, so that its listeners hear it.
func (d *Director) announceLaunch() {
	if d.life.launchUnannounced {
		d.life.launchUnannounced = false
		d.announce(message.Launched)
	}
}

func (d *Director) announce(topic message.Topic[message.Moment]) {
	d.reportUnposted(topic.Post(d.Bus(), message.Moment{Tick: d.Scheduler().Ticks()}))
}

func (d *Director) reportUnposted(err error) {
	if err != nil {
		d.Logger().Warn("an engine message was lost", "error", err)
	}
}

// Pause stops actions, updates and timers, on every clock. Input, loads, sound, changes
// of scene and drawing go on. For a pause menu that animates, set the time scale to 0
// instead, or push an overlay.
func (d *Director) Pause() { d.Scheduler().Pause() }

// Resume undoes [Director.Pause]. No game time has passed.
func (d *Director) Resume() { d.Scheduler().Resume() }

// Paused reports whether the Director is paused.
func (d *Director) Paused() bool { return d.Scheduler().Paused() }

// StopAnimation stops the ticks altogether, input included, and leaves the last picture
// on the screen. Only posted functions and the App's callbacks still run.
func (d *Director) StopAnimation() {
	d.life.stopped = true
	d.interruptInput()
}

// StartAnimation undoes [Director.StopAnimation]. No game time has passed.
func (d *Director) StartAnimation() { d.life.stopped = false }

// InBackground reports whether the game is in the background.
func (d *Director) InBackground() bool { return d.life.background }

// SetInBackground is for a host to say that the game has gone to the background, or come
// back, where the Director cannot see it for itself. The App's callback runs before it
// returns. Any goroutine may call it. From inside one of the game's own callbacks, it takes
// effect at the end of the tick.
func (d *Director) SetInBackground(background bool) {
	d.request(func() {
		d.life.hiddenByHost = background
		d.syncBackground()
	})
}

func (d *Director) watchWindow() {
	if d.life.stopWatching == nil {
		d.life.stopWatching = watchPage(d)
	}
	unfocused := d.app.BackgroundOnUnfocus && ebiten.MaxImageSize() != 0 && !ebiten.IsFocused()
	d.life.hiddenByWindow = unfocused || windowHidden()
	d.syncBackground()
}

func (d *Director) syncBackground() {
	life := &d.life
	// A game that starts hidden still launches, so that it has a state to be paused in.
	background := life.launched && (life.hiddenByHost || life.hiddenByWindow)
	if background == life.background || life.ended {
		return
	}
	life.background = background
	if background {
		d.feed.noteHost(wentToBackground)
		d.interruptInput()
		d.sound.Suspend()
		d.flushSaves()
		d.call(d.app.OnBackground)
		d.flushSaves()
		d.announce(message.EnteredBackground)
	} else {
		d.feed.noteHost(cameToForeground)
		d.sound.Resume()
		d.call(d.app.OnForeground)
		d.announce(message.EnteredForeground)
	}
}

func (d *Director) call(callback func(*Director)) {
	if callback != nil {
		callback(d)
		d.markDirtyIf(true)
	}
}

// End ends the game at the end of this tick, or the start of the next. [Run] then
// returns. A host game goes on: see [Director.Ended].
func (d *Director) End() { d.life.endAsked = true }

// Ended reports whether the game is over and the Director closed.
func (d *Director) Ended() bool { return d.life.ended }

// Close ends the game at once: OnQuit runs, the scenes exit, and every goroutine of the
// Director ends. From inside one of the game's callbacks it acts as [Director.End].
// Closing again does nothing.
func (d *Director) Close() {
	if d.lock.isHeld() {
		d.End()
		return
	}
	d.exclusively(d.shutDown)
}

func (d *Director) ending() bool { return d.life.endAsked || d.stack.emptied() }

// shutDown saves before each step that may be slow, as the system may not wait for the game.
func (d *Director) shutDown() {
	if d.life.ended {
		return
	}
	d.life.endAsked = true
	d.shuttingDown.Store(true)
	defer d.closeServices() // even if a callback panics
	d.flushSaves()
	d.feed.end()
	if d.life.quitPending {
		d.life.quitPending = false
		d.call(d.app.OnQuit)
		d.flushSaves()
		// The scenes' listeners must hear it before they exit.
		d.announceLaunch()
		d.announce(message.Quit)
		d.Bus().Flush()
		d.Bus().DeliverFrame()
	}
	d.dropAllScenes()
}

func (d *Director) closeServices() {
	d.life.closing, d.life.ended = true, true
	for _, e := range d.extensions.all {
		e.close()
	}
	s := &d.services
	s.Actions.Close()
	d.flushSaves()
	s.Bus.Close()
	d.flushSaves() // A bus listener may have had the last word.
	d.sound.Close()
	s.Assets.Close()
	s.Scheduler.Close()
	if d.life.stopWatching != nil {
		d.life.stopWatching()
	}
}
