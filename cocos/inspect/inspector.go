package inspect

import (
	"cmp"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Options are the settings of an inspector. The zero Options suit most games.
type Options struct {
	_ grow.Room

	// Key opens and closes it. Zero, which would be the A key, means F2.
	Key input.Key
}

// Inspector lies over one game. Make one with [Attach]. It belongs to the game goroutine.
type Inspector struct {
	director *cocos.Director
	game     cocos.Internals

	visible, paused, stepDue bool
	showsBounds, showsShapes bool
	otherSide                bool

	selected *node.Node
	tree     tree
	details  pane
	picker   picker
	keys     keyboard
	presses  []press
	font     font
	frames   *frames // nil unless they are shown
	now      func() time.Time
	counter  render.Canvas // measures what nodes draw
}

// Attach gives a game an inspector, at first closed. It panics if the game has one.
func Attach(d *cocos.Director, options Options) *Inspector {
	must.Have("inspect: Attach", d != nil, "Director")
	in := &Inspector{director: d, game: d.Internals(host.Key{}), now: time.Now}
	in.keys.toggle = cmp.Or(options.Key, input.KeyF2)
	if !in.game.Attach(tool{in}) {
		panic("inspect: Attach: the game has an inspector already; keep what the first call returned")
	}
	return in
}

// Visible reports whether the inspector is open.
func (in *Inspector) Visible() bool { return in.visible }

// SetVisible opens or closes the inspector, as its key does: give a touch screen a button
// that calls it. Closing lets a game that it had paused go on.
func (in *Inspector) SetVisible(visible bool) {
	in.visible = visible
	if !visible {
		// Nor must it keep any node from being collected.
		in.paused, in.selected, in.tree, in.picker = false, nil, tree{}, picker{}
		in.showFrames(false)
	}
}

// Select opens the inspector on a node.
func (in *Inspector) Select(n node.Noder) {
	must.Have("inspect: Select", n != nil && n.AsNode() != nil, "node")
	in.visible, in.selected = true, n.AsNode()
	in.tree.reveal(in.selected)
	in.showFrames(false)
}

// Pause opens the inspector and holds the game once this tick is over, as a breakpoint
// would. Unlike [cocos.Director.Pause] it leaves out whole ticks, so the game cannot tell.
func (in *Inspector) Pause() { in.visible, in.paused = true, true }

// Resume lets the game go on, and leaves the inspector open.
func (in *Inspector) Resume() { in.paused = false }

// Paused reports whether the inspector holds the game.
func (in *Inspector) Paused() bool { return in.paused }

func (in *Inspector) togglePause() { in.paused, in.stepDue = !in.paused, false }

func (in *Inspector) step() { in.paused, in.stepDue = true, true }

// tool keeps the methods that the Director calls out of Inspector's own.
type tool struct{ *Inspector }

func (t tool) Showing() bool { return t.visible }

func (t tool) Admit(dt float64) bool {
	if t.keys.repeatsStep(dt) && t.visible {
		t.step()
	}
	admit := !t.paused || t.stepDue
	t.stepDue = false
	return admit
}
