package cocos

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/render"
)

// tool lies over a game, as the inspector does. A game links none that it does not ask for.
type tool interface {
	// Sift sees events before the game, and returns those that it leaves, in the same array.
	Sift(events []input.Event) []input.Event
	// Admit reports whether the game may run the tick of dt seconds that is due.
	Admit(dt float64) bool
	// Showing reports whether the tool has anything to draw.
	Showing() bool
	// Draw draws in the screen's pixels, on a canvas that is clipped to the game's frame.
	Draw(c *render.Canvas)
}

// inspection is the feed of a game that has a tool. It is the outermost, so neither the game nor
// its recording can tell what the tool has kept back.
type inspection struct {
	feed
	director *Director
	tool     tool // nil until one is attached
	aside    bool
}

func (i *inspection) active() bool { return i.tool != nil && !i.aside }

func (i *inspection) showing() bool { return i.active() && i.tool.Showing() }

func (i *inspection) runTick(dt float64) error {
	d := i.director
	d.pace.skipped = false
	if i.active() {
		if i.showing() {
			d.syncScreen()
		}
		i.interceptInput()
		d.pace.skipped = !i.tool.Admit(dt) && d.life.launched && !d.halted() && !d.ending()
	}
	if d.pace.skipped {
		return nil
	}
	return i.feed.runTick(dt)
}

func (i *inspection) interceptInput() {
	if i.active() {
		i.director.input.Sift(i.tool.Sift)
	}
}

func (i *inspection) draw(screen *ebiten.Image) {
	if i.showing() {
		c := &i.director.picture.canvas
		c.SetTarget(render.Target{Image: screen, Clip: i.director.view.fitNow().frame})
		i.tool.Draw(c)
	}
}
