package node

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// HUD returns the child of the scene that cameras do not touch. What is added to it is
// placed in the screen's design points, is drawn once, over every camera's view, and is
// asked first about a press. The first call adds it, as does any after it was removed.
func (s *Scene) HUD() *Node {
	if s.hud == nil {
		s.hud = &Node{flags: internal, z: math.MaxInt}
		s.hud.presented().hud = true
		s.hud.syncPresentation()
	}
	if s.hud.parent == nil {
		s.AddChild(s.hud)
	}
	return s.hud
}

// IsHUD reports whether n is its scene's HUD, without making one.
func IsHUD(n Noder) bool { return nodeOf("node: IsHUD", n).isHUD() }

// isHUD is false for a HUD that was moved out of its scene, which makes it a plain node.
func (n *Node) isHUD() bool {
	if !n.is(perCamera) || n.parent == nil || !n.parent.is(isScene) {
		return false
	}
	return n.parent.Self().(Scener).AsScene().hud == n
}

func (n *Node) onHUD() bool {
	for n != nil && !n.isHUD() {
		n = n.parent
	}
	return n != nil
}

// SetParallax sets how much of a camera's movement n and its subtree show, on each axis:
// 1, as at first, is all, 0.5 seems twice as far away, and 0 stays put, like the sky. They
// lie where they were placed while the camera is at the middle of the screen. They zoom by
// the larger factor, up to 1, and always turn with the camera. Factors multiply downwards.
//
// Only drawing and hit tests are affected: positions and [Node.ToWorld] are not.
func SetParallax(n Noder, factor geom.Vec) {
	target := nodeOf("node: SetParallax", n)
	must.Finite("node: SetParallax", factor.X, factor.Y)
	target.presented().parallax = factor
	target.syncPresentation()
}

// Parallax returns what [SetParallax] set.
func Parallax(n Noder) geom.Vec { return nodeOf("node: Parallax", n).parallax() }

func (n *Node) parallax() geom.Vec {
	if !n.is(perCamera) {
		return geom.V(1, 1)
	}
	return n.extra.presentation.parallax
}

func (n *Node) totalParallax() geom.Vec {
	total := geom.V(1, 1)
	for ; n != nil; n = n.parent {
		own := n.parallax()
		total = geom.V(total.X*own.X, total.Y*own.Y)
	}
	return total
}

// shiftForParallax returns the transform of n's parent as n's own parallax changes it.
func (c *Camera) shiftForParallax(n *Node, parent geom.Affine) geom.Affine {
	if n.parallax() == geom.V(1, 1) {
		return parent
	}
	toWorld := geom.Identity()
	if n.parent != nil {
		toWorld = n.parent.ToWorld()
	}
	fromScreen, _ := toWorld.Then(c.layerToScreen(n.parent.totalParallax())).Inverse()
	return toWorld.Then(c.layerToScreen(n.totalParallax())).Then(fromScreen).Then(parent)
}
