package cocostest

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
)

// Dump returns [Dump] of every scene on the stack, bottom first, overlays included.
func (g *Game) Dump() string {
	var text strings.Builder
	for _, scene := range g.director.Scenes() {
		text.WriteString(Dump(scene))
	}
	return text.String()
}

// Dump returns a tree as text: a line for each node, in drawing order and indented by its
// depth, with its type, its name and the properties that are not as a new node has them.
// Numbers are exact, for comparing two runs. A frame is where it starts in its texture. A nil
// root gives no text.
//
//	*node.Scene "level" size=800x480
//	  *game.Hero "hero" position=(40,96.5) size=32x48 action=[JumpBy 0.5s at 0.2s]
//	  *node.Node hud
//	    *label.Label position=(8,470) size=92x24 text="Coins: 3"
func Dump(root node.Noder) string {
	// A failure's message may well ask for the scene of a game that has ended.
	if v := reflect.ValueOf(root); root == nil || (v.Kind() == reflect.Pointer && v.IsNil()) {
		return ""
	}
	switch root.(type) {
	case *node.Node, *node.Scene:
		root = root.AsNode().Self()
	}
	var d dump
	d.tree(root, 0)
	return d.String()
}

type dump struct{ strings.Builder }

func (d *dump) tree(n node.Noder, depth int) {
	fmt.Fprintf(d, "%*s%T", 2*depth, "", n)
	d.put(n.AsNode().Name() != "", "%q", n.AsNode().Name())
	d.place(n.AsNode())
	d.look(n)
	d.content(n)
	d.time(n.AsNode())
	if scene, ok := n.(node.Scener); ok {
		d.camera(scene.AsScene())
	}
	d.WriteByte('\n')
	for child := range n.AsNode().Children() {
		d.tree(child, depth+1)
	}
}

func (d *dump) put(differs bool, format string, args ...any) {
	if differs {
		fmt.Fprintf(d, " "+format, args...)
	}
}

func (d *dump) vec(name string, v, usual geom.Vec) { d.put(v != usual, "%s=(%v,%v)", name, v.X, v.Y) }

func (d *dump) number(name string, v, usual float64) { d.put(v != usual, "%s=%v", name, v) }

func (d *dump) place(n *node.Node) {
	hud := node.IsHUD(n)
	d.put(hud, "hud")
	d.put(n.Tag() != 0, "tag=%d", n.Tag())
	d.vec("position", n.Position(), geom.Vec{})
	size := n.ContentSize()
	d.put(size != geom.Size{}, "size=%vx%v", size.W, size.H)
	if _, scene := n.Self().(node.Scener); scene {
		d.vec("anchor", n.Anchor(), geom.V(0.5, 0.5))
	} else {
		d.vec("anchor", n.Anchor(), geom.Vec{})
	}
	d.number("rotation", n.Rotation(), 0)
	if scale := n.ScaleXY(); scale.X == scale.Y {
		d.number("scale", scale.X, 1)
	} else {
		d.vec("scale", scale, geom.V(1, 1))
	}
	d.vec("skew", n.Skew(), geom.Vec{})
	d.put(n.LocalZ() != 0 && !hud, "z=%d", n.LocalZ())
	d.number("global-z", n.GlobalZ(), 0)
}

func (d *dump) look(noder node.Noder) {
	n := noder.AsNode()
	d.put(!n.Visible(), "hidden")
	d.number("opacity", n.Opacity(), 1)
	if c := n.Color(); c.A != 1 {
		d.put(true, "color=(%v,%v,%v,%v)", c.R, c.G, c.B, c.A)
	} else {
		d.put(c.R != 1 || c.G != 1 || c.B != 1, "color=(%v,%v,%v)", c.R, c.G, c.B)
	}
	if s, ok := noder.(interface {
		FlippedX() bool
		FlippedY() bool
	}); ok {
		d.put(s.FlippedX(), "flipped-x")
		d.put(s.FlippedY(), "flipped-y")
	}
}

// content asks by method, which also finds a game's types that embed a label or a widget.
func (d *dump) content(n node.Noder) {
	if s, ok := n.(interface{ Frame() *texture.Frame }); ok && s.Frame() != nil {
		src := s.Frame().Quad().Src
		d.vec("frame", geom.V(float64(src.X0), float64(src.Y0)), geom.Vec{})
	}
	if l, ok := n.(interface{ Text() string }); ok {
		d.put(l.Text() != "", "text=%q", l.Text())
	}
	if w, ok := n.(interface{ Value() float64 }); ok {
		d.number("value", w.Value(), 0)
	}
	if w, ok := n.(interface{ Checked() bool }); ok {
		d.put(w.Checked(), "checked")
	}
	if e, ok := n.(interface{ Count() int }); ok {
		d.put(e.Count() != 0, "count=%d", e.Count())
	}
}

func (d *dump) time(n *node.Node) {
	for run := range n.Actions() {
		// The time is rounded, as what it does to the node is there exactly.
		d.put(true, "action=[%v at %.4gs]", run.Action(), run.Elapsed())
	}
	d.number("time-scale", n.TimeScale(), 1)
	d.put(n.Paused(), "paused")
	d.put(n.Parked(), "parked")
}

func (d *dump) camera(scene *node.Scene) {
	c := scene.Camera()
	d.vec("camera", c.Position(), scene.VisibleRect().Center())
	d.number("zoom", c.Zoom(), 1)
	d.number("camera-rotation", c.Rotation(), 0)
}
