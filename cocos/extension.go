package cocos

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/recording"
	"github.com/gocos/gocos/cocos/render"
)

// Extension joins a feature to the world outside a game, as package window does, so that a recorded
// play still repeats. Poll looks outside and reports what it finds, as text. Receive acts on that.
// A recording keeps the reports, and a replay gives them to Receive and never calls Poll.
//
// Any of the functions may be nil. They run on the game goroutine, also while the game stands still.
type Extension struct {
	_ grow.Room

	// Name tells its reports from those of others in a recording, so never change it.
	Name string
	// Poll runs during [Extend], and then before the ticks of each Update, or before each tick of
	// a headless game. It must change the game only by calling report, which calls Receive.
	Poll func(report func(text string))
	// Receive is given each report. A recording is a file that anyone can edit, so check the text.
	Receive func(text string)
	// VetoClose is asked when the player closes the window that [Run] opened, and reports whether
	// it is to stay open. To tell the game, report it from the Poll that follows.
	VetoClose func() (veto bool)
	// Draw draws over each frame, in the screen's pixels.
	Draw func(c *render.Canvas)
	// Close runs once the game has ended.
	Close func()
}

// Extend adds an extension to a game for good. It panics if the game has one of that name.
// Use [node.Shared] to keep one for each game.
func Extend(d *Director, e Extension) {
	x := &d.extensions
	if d.findExtension(e.Name) != nil {
		panic(fmt.Sprintf("cocos: Extend: the game already has an extension named %q; add it once, or choose another name", e.Name))
	}
	x.all = append(x.all, &addedExtension{Extension: e, director: d, report: func(text string) {
		d.syncScreen() // so that Receive sees the same screen in a replay
		d.deliverReport(e.Name, text)
	}})
	for _, r := range x.unclaimed {
		if r.Name == e.Name {
			d.deliverReport(r.Name, r.Text)
		}
	}
	x.unclaimed = slices.DeleteFunc(x.unclaimed, func(r recording.Entry) bool { return r.Name == e.Name })
	if e.Poll != nil && !x.replaying {
		e.Poll(func(text string) { d.deliverReport(e.Name, text) })
	}
}

// Environment is what an [Extension] may need to know of how a game is being run.
type Environment struct {
	_ grow.Room

	// Title is the one that [Run] gives the window.
	Title string
	// Window is the App's.
	Window Window
	// Headless says that the game must touch no window or device, as in a test or a replay.
	Headless bool
	// Halted says that the game is stopped or in the background, and keeps its last picture.
	Halted bool
}

// EnvironmentOf returns how a game is being run just now.
func EnvironmentOf(d *Director) Environment {
	return Environment{Title: cmp.Or(d.app.Title, defaultTitle), Window: d.app.Window, Headless: d.headless, Halted: d.halted()}
}

type extensions struct {
	all       []extension
	replaying bool
	// A recording has an extension's first reports before the tick that adds it.
	unclaimed []recording.Entry
}

// extension is an interface so that a game that adds none links none of this.
type extension interface {
	poll()
	vetoClose() (veto bool)
	draw(screen *ebiten.Image)
	close()
}

func (d *Director) pollExtensions() {
	for _, e := range d.extensions.all {
		e.poll()
	}
}

func (d *Director) closeUnlessVetoed() {
	for _, e := range d.extensions.all {
		if e.vetoClose() {
			return
		}
	}
	d.shutDown()
}

type addedExtension struct {
	Extension
	director *Director
	report   func(text string)
}

func (e *addedExtension) poll() {
	if d := e.director; e.Poll != nil && !d.extensions.replaying && !d.ending() {
		d.syncScreen()
		e.Poll(e.report)
	}
}

func (e *addedExtension) vetoClose() (veto bool) { return e.VetoClose != nil && e.VetoClose() }

func (e *addedExtension) draw(screen *ebiten.Image) {
	if d := e.director; e.Draw != nil {
		d.picture.canvas.SetTarget(render.Target{Image: screen, Clip: d.view.fitNow().frame})
		e.Draw(&d.picture.canvas)
	}
}

func (e *addedExtension) close() {
	if e.Close != nil {
		e.Close()
	}
}

func (d *Director) findExtension(name string) *addedExtension {
	for _, e := range d.extensions.all {
		if added, ok := e.(*addedExtension); ok && added.Name == name {
			return added
		}
	}
	return nil
}

func (d *Director) deliverReport(name, text string) {
	e, r := d.findExtension(name), recording.Entry{Kind: recording.Report, Name: name, Text: text}
	if e == nil {
		d.extensions.unclaimed = append(d.extensions.unclaimed, r)
		return
	}
	if d.recorder != nil {
		d.recorder.add(r)
	}
	if e.Receive != nil && !d.life.ended {
		e.Receive(text)
		d.markDirtyIf(true)
	}
}
