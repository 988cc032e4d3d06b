package game

import (
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
)

// These cannot be rebound, so that there is always a way out.
const (
	pauseKey    = input.KeyEscape
	pauseButton = input.PadStart
)

var pauseSources = []input.Source{input.FromKey(pauseKey), input.FromPad(pauseButton)}

// listenForPause does without OnDismiss, as the player may bind the pad's east button.
func (l *level) listenForPause() {
	l.OnKey(func(e *node.KeyEvent) {
		if e.Key == pauseKey && e.Pressed && !e.Repeat {
			l.pause()
		}
	})
	onPauseButton(l.Scene, l.pause)
	l.OnBack(func(e *node.BackEvent) {
		e.Consume()
		l.pause()
	})
	l.Listen(message.EnteredBackground.InFrame(message.FrameOptions{}, func(message.Message[message.Moment]) { l.pause() }))
	l.Listen(input.PadLinks.InFrame(message.FrameOptions{}, func(m message.Message[input.PadLink]) {
		if !m.Payload.Connected && l.game.Input().LastMeans() == input.ByPad {
			l.pause()
		}
	}))
}

// pause opens the pause menu, unless the level is over or on its way out.
func (l *level) pause() {
	g := l.game
	if !l.onTop() || l.result.Finished {
		return
	}
	menu := g.openPanel("pause", g.closePanel,
		title("Paused", 36),
		g.button("Resume", 220, g.closePanel),
		g.button("Restart", 220, func() { g.play(l.index) }),
		g.button("Satchel", 220, g.openSatchel),
		g.button("Settings", 220, g.openSettings),
		g.button("Levels", 220, g.showLevels))
	onPauseButton(menu, g.closePanel)
}

func onPauseButton(scene *node.Scene, f func()) {
	scene.OnPad(func(e *node.PadEvent) {
		if e.Button == pauseButton && e.Pressed {
			f()
		}
	})
}
