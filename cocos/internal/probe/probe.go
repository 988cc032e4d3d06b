// Package probe is how a tool, such as the inspector, comes between a Director and its
// window. Both sides import it, so a game links no tool that it does not ask for.
package probe

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Tool lies over a game.
type Tool interface {
	// Sift sees events before the game, and returns those that it leaves, in the same array.
	Sift(events []input.Event) []input.Event
	// Admit reports whether the game may run the tick of dt seconds that is due.
	Admit(dt float64) bool
	// Showing reports whether the tool has anything to draw.
	Showing() bool
	// Draw draws in the screen's pixels, on a canvas that is clipped to the game's frame.
	Draw(c *render.Canvas)
}

// Game is what a tool sees of a Director, beyond its exported methods.
type Game interface {
	// Stages returns the scenes that are stacked or still running, top first.
	Stages() []Stage
	// Frame returns the Director's pixels, and how many make a device-independent one.
	Frame() (pixels image.Rectangle, deviceScale float64)
	// Screen returns what the host last said. The region is zero if it has set none.
	Screen() (pixels, region image.Rectangle, insets geom.Insets)
}

// Sight is told where a node is shown: see [Stage].
type Sight = func(n *node.Node, toScreen geom.Affine, view geom.Rect)

// Stage is what a tool sees of a scene. Package node describes the methods.
type Stage interface {
	Scene() *node.Scene
	HUD() *node.Node
	Survey(see Sight)
	Locate(n *node.Node, see Sight)
	Extent(n *node.Node, toScreen geom.Affine, view geom.Rect, counter *render.Canvas) geom.Rect
	NodesAt(screen geom.Vec) (drawn, empty []*node.Node)
	PaintDebug(c *render.Canvas, at render.Placement)
}

// Link joins a game and its tool.
type Link struct {
	Game Game
	Tool Tool // nil until one is attached
	// Aside makes the game run as if it had no tool.
	Aside bool
}

// Port holds a Link. A Director embeds it, and gains no exported name by that.
type Port struct{ link Link }

func (p *Port) port() *Port { return p }

// LinkOf returns the link of whatever embeds a Port.
func LinkOf(owner interface{ port() *Port }) *Link { return &owner.port().link }
