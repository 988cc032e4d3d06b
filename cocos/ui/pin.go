package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Pinning says where on the screen a node stays. The zero Pinning is the middle.
type Pinning struct {
	_ grow.Room

	// To is the edges that it keeps to. It is stretched between two opposite ones, and
	// centred where it has neither.
	To Edges
	// Margin is the room left at those edges, in points.
	Margin geom.Insets
	// UnderNotch goes by the whole visible area, as a backdrop should, and not only by the
	// part that no notch or system bar covers.
	UnderNotch bool
}

// Edges is a set of edges of the screen.
type Edges uint8

// The edges.
const (
	Top Edges = 1 << iota
	Right
	Bottom
	Left
	AllEdges = Top | Right | Bottom | Left
)

// Pin keeps a node at edges of the visible area, whatever its anchor, as the screen or the
// node changes size, until the handle is cancelled. It takes no account of cameras, so
// where one moves, put the node under the scene's HUD.
func Pin(n node.Noder, pinning Pinning) event.Handle {
	must.Have("ui: Pin", n != nil, "node")
	p := &pin{Pinning: pinning, node: n.AsNode()}
	p.handles = [...]event.Handle{p.node.OnEnter(p.attach), p.node.OnExit(func() { p.area.Cancel() }), p.node.OnResize(p.apply)}
	if p.node.Running() {
		p.attach()
	}
	return event.NewHandle(p)
}

type pin struct {
	Pinning
	node    *node.Node
	handles [3]event.Handle
	area    event.Handle
}

func (p *pin) Cancel() {
	for _, h := range p.handles {
		h.Cancel()
	}
	p.area.Cancel()
}

func (p *pin) attach() {
	p.area.Cancel()
	p.area = p.node.Scene().OnAreaChange(p.apply)
	p.apply()
}

func (p *pin) apply() {
	scene, parent := p.node.Scene(), p.node.Parent()
	if scene == nil || parent == nil {
		return
	}
	screen, m := scene.SafeRect(), p.Margin
	if p.UnderNotch {
		screen = scene.VisibleRect()
	}
	toParent := scene.ToWorld().Then(inverse(parent.ToWorld()))
	area := toParent.Bounds(geom.R(screen.X+m.Left, screen.Y+m.Bottom, max(screen.W-m.Left-m.Right, 0), max(screen.H-m.Top-m.Bottom, 0)))

	at, size := middle, p.node.ContentSize()
	scale := p.node.ScaleXY()
	l := defaultLook
	if w := widgetOf(p.node); w != nil {
		l = w.look
	}
	room := geom.Size{W: area.W / math.Abs(scale.X), H: area.H / math.Abs(scale.Y)}
	if l.Pixelated { // or else the widget would round its size, and be stretched again for ever
		room = geom.Size{W: max(math.Round(room.W), 1), H: max(math.Round(room.H), 1)}
	}
	p.keep(Left, Right, &at.X, &size.W, room.W)
	p.keep(Bottom, Top, &at.Y, &size.H, room.H)
	if size != p.node.ContentSize() && !area.Empty() {
		p.node.SetContentSize(size)
	}
	l.place(p.node, area, at)
}

// keep settles one axis.
func (p *pin) keep(low, high Edges, at, length *float64, room float64) {
	switch p.To & (low | high) {
	case low:
		*at = 0
	case high:
		*at = 1
	case low | high:
		if room <= math.MaxFloat64 { // a node that is scaled to nothing keeps its size
			*length = room
		}
	}
}

func inverse(m geom.Affine) geom.Affine {
	back, _ := m.Inverse()
	return back
}
