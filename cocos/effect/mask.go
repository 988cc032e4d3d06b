package effect

import (
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Mask is a node whose children show only where its stencil is opaque, and faintly where that
// is translucent. Masks nest. Hit tests take no notice of them; for a rectangle,
// [node.SetClip] is cheaper, and does stop presses.
type Mask struct {
	node.Node
	stencil node.Noder
	filter  *Filter
}

// NewMask returns a mask. The stencil is any node with no parent: a sprite, a shape, a label
// or a tree of them. It is placed as a child is, and runs actions as one does, from inside a
// hidden first child of the mask.
func NewMask(stencil node.Noder) *Mask {
	must.Have("effect: NewMask", stencil != nil, "stencil")
	m := &Mask{stencil: stencil, filter: NewFilter(maskShader())}
	m.filter.pass.Masks = true
	holder := node.New()
	holder.SetVisible(false)
	holder.AddChild(stencil)
	holder.SetInternal(true)
	m.AddChild(holder)
	node.AddEffect(m, (*masking)(m))
	return m
}

// Stencil returns the stencil.
func (m *Mask) Stencil() node.Noder { return m.stencil }

// Inverted reports what SetInverted set.
func (m *Mask) Inverted() bool { return m.filter.Value("Inverted") > 0 }

// SetInverted makes the stencil a hole: the children show only where it is not.
func (m *Mask) SetInverted(inverted bool) {
	m.filter.Set("Inverted", 0)
	if inverted {
		m.filter.Set("Inverted", 1)
	}
}

// SetThreshold makes the edge hard: the stencil counts as opaque where its alpha is at least
// this, and as clear elsewhere. Zero, as at first, keeps it soft.
func (m *Mask) SetThreshold(alpha float64) { m.filter.Set("Threshold", alpha) }

type masking Mask

func (m *masking) Apply(s node.Subtree) {
	c, plain := s.Canvas, s
	plain.At.Tint = render.ColorOf(nil)
	// A material from above is for what is seen, and must not change the stencil's shape.
	stencil := c.Layer(func() { render.Shade(c, render.Material{}, [4]float32{}, func() { plain.Paint(m.stencil) }) })
	content := c.Layer(func() {
		if !(*Mask)(m).Inverted() {
			within := c.Target()
			within.Clip = within.Clip.Intersect(stencil.Bounds)
			c.SetTarget(within)
		}
		s.Draw()
	})
	m.filter.pass.Second = stencil
	m.filter.draw(s, content, render.BlendNormal)
	m.filter.pass.Second = render.Layer{}
	c.Release(content)
	c.Release(stencil)
}
