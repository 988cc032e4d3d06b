package node

import (
	"image/color"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// Visible reports whether the node itself is shown. It may still have a hidden ancestor.
func (n *Node) Visible() bool { return !n.is(hidden) }

// SetVisible shows or hides the node and its subtree. Hidden nodes get no pointer
// events, but their actions and timers go on: see [Node.SetParked].
func (n *Node) SetVisible(visible bool) {
	n.flags &^= overridden
	n.show(visible)
}

// OverrideVisible shows or hides the node until the next SetVisible, as [action.Blink] does.
// Effects that overlap can so agree on what to go back to: see [Node.BaseVisible].
func (n *Node) OverrideVisible(visible bool) {
	n.set(overridden, visible != n.BaseVisible())
	n.show(visible)
}

// BaseVisible reports what SetVisible set, whatever OverrideVisible has done since.
func (n *Node) BaseVisible() bool { return n.Visible() != n.is(overridden) }

func (n *Node) show(visible bool) {
	n.invalidateQuad()
	n.set(hidden, !visible)
	if !visible && n.scene != nil {
		n.scene.input.cancelWithin(n)
	}
}

// Opacity returns the node's own opacity, from 0 to 1.
func (n *Node) Opacity() float64 { return n.opacity.value() }

// SetOpacity sets the opacity, which it holds between 0 and 1.
func (n *Node) SetOpacity(opacity float64) {
	if opacity-opacity != 0 {
		must.Finite("node: SetOpacity", opacity)
	}
	n.invalidateQuad()
	n.opacity = toUnit(min(max(opacity, 0), 1))
}

// CascadesOpacity reports whether the children fade with the node, as they do at first.
func (n *Node) CascadesOpacity() bool { return !n.is(opacityIsOwn) }

// SetCascadeOpacity sets whether the children fade with the node.
func (n *Node) SetCascadeOpacity(cascade bool) { n.set(opacityIsOwn, !cascade) }

// DisplayedOpacity returns the opacity times what cascades from above.
func (n *Node) DisplayedOpacity() float64 {
	opacity := n.Opacity()
	for above := n.parent; above != nil && above.CascadesOpacity(); above = above.parent {
		opacity *= above.Opacity()
	}
	return opacity
}

// Color returns the node's own colour, at first white.
func (n *Node) Color() render.Color {
	if !n.is(colored) {
		return render.Color{R: 1, G: 1, B: 1, A: 1}
	}
	return n.color
}

// SetColor sets the colour that multiplies what the node draws. Its alpha makes the
// node itself translucent, apart from its opacity, and never cascades.
func (n *Node) SetColor(c color.Color) { n.setColor(render.ColorOf(c)) }

// RGB returns the channels of the colour, from 0 to 1.
func (n *Node) RGB() (r, g, b float64) {
	c := n.Color()
	return float64(c.R), float64(c.G), float64(c.B)
}

// SetRGB sets the colour, but for its alpha, from channels that it holds between 0 and
// 1. Unlike a color.Color they cost no allocation, so it suits a change every tick.
func (n *Node) SetRGB(r, g, b float64) {
	n.setColor(render.Color{R: float32(r), G: float32(g), B: float32(b), A: n.Color().A})
}

func (n *Node) setColor(c render.Color) {
	n.invalidateQuad()
	n.color = c.Clamp()
	n.flags |= colored
}

// CascadesColor reports whether the node's colour tints its children. At first it does not.
func (n *Node) CascadesColor() bool { return n.is(colorCascades) }

// SetCascadeColor sets whether the node's colour tints its children.
func (n *Node) SetCascadeColor(cascade bool) { n.set(colorCascades, cascade) }

// DisplayedColor returns the colour times what cascades from above.
func (n *Node) DisplayedColor() render.Color {
	c := n.Color()
	for above := n.parent; above != nil && above.CascadesColor(); above = above.parent {
		tint := above.Color()
		tint.A = 1
		c = c.Mul(tint)
	}
	return c
}
