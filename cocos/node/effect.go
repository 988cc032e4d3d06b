package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// presentation is how a node's subtree is shown, for the few nodes that have a say in it.
type presentation struct {
	clips      bool
	hud        bool           // it was made as a scene's HUD
	effects    []*addedEffect // innermost first
	parallax   geom.Vec
	hiddenFrom []*Camera
	byY        sorterByY
	// sortByY is the method of byY. Called this way, it is linked only into games that sort.
	sortByY func([]*Node) []*Node

	debugDrawers event.List[Drawer]
}

func (n *Node) presented() *presentation {
	e := n.extras()
	if e.presentation == nil {
		e.presentation = &presentation{parallax: geom.V(1, 1)}
	}
	return e.presentation
}

// syncPresentation brings the flags into line with its presentation.
func (n *Node) syncPresentation() {
	n.invalidateBounds()
	s, before := n.presented(), n.countedGlobalZ()
	n.set(grouped, s.clips || len(s.effects) > 0 || s.hud)
	n.set(perCamera, s.parallax != geom.V(1, 1) || len(s.hiddenFrom) > 0 || s.hud)
	n.extra.soleEffect = nil
	if len(s.effects) == 1 && !s.clips && !s.hud {
		n.extra.soleEffect, _ = s.effects[0].Effect.(IdleEffect)
	}
	n.parent.countGlobalZ(n.countedGlobalZ() - before)
}

// SetClip sets whether n and its subtree are cut off at the edges of n's content size.
// What is cut off gets no presses. Clips may be turned and nested, and keep global Z
// inside: see [Node.SetGlobalZ].
func SetClip(n Noder, clip bool) {
	target := nodeOf("node: SetClip", n)
	target.presented().clips = clip
	target.syncPresentation()
}

// Clips reports what [SetClip] set.
func Clips(n Noder) bool { return nodeOf("node: Clips", n).clips() }

func (n *Node) clips() bool { return n.is(grouped) && n.extra.presentation.clips }

// Effect stands between a subtree and the screen, as a shader or a mask does. Package
// effect has those.
type Effect interface {
	// Apply shows the subtree, by calling its Draw any number of times. It must not change
	// the game's state.
	Apply(Subtree)
}

// IdleEffect is an [Effect] that at times does nothing, as a flash does between hits. A sprite
// with no other effect and no children then costs little more than a plain one.
type IdleEffect interface {
	Effect
	// Idle reports whether Apply would only call Draw once, so that it may be left out.
	Idle() bool
}

// idleSiblings knows which of a stretch of siblings have only an idle effect. It asks many
// in one loop, so that their waits for memory overlap.
type idleSiblings struct {
	end  int
	bits uint32 // the lowest is for the sibling before end
}

// has must be asked in order.
func (s *idleSiblings) has(siblings []*Node, index int) bool {
	if index >= s.end {
		s.end = min(index+32, len(siblings))
		for _, n := range siblings[index:s.end] {
			s.bits <<= 1
			if n != nil && n.is(grouped) && n.extra.soleEffect != nil && n.extra.soleEffect.Idle() {
				s.bits |= 1
			}
		}
	}
	return s.bits>>(s.end-1-index)&1 != 0
}

// AddEffect draws n and its subtree through e, until the handle is cancelled. It works on
// the result of n's clip and earlier effects. On a scene it takes in every camera and the
// HUD. Effects do not change hit tests, and keep global Z inside: see [Node.SetGlobalZ].
func AddEffect(n Noder, e Effect) event.Handle {
	target := nodeOf("node: AddEffect", n)
	must.Have("node: AddEffect", e != nil, "effect")
	added := &addedEffect{e, target}
	s := target.presented()
	s.effects = append(s.effects, added)
	target.syncPresentation()
	return event.NewHandle(added)
}

type addedEffect struct {
	Effect
	node *Node
}

func (e *addedEffect) Cancel() {
	s := e.node.presented()
	s.effects = slices.DeleteFunc(s.effects, func(other *addedEffect) bool { return other == e })
	e.node.syncPresentation()
}

// Subtree is a node and its descendants on their way to the screen. It is valid only
// until [Effect.Apply] returns.
type Subtree struct {
	_ grow.Room

	// Canvas is what Draw draws on.
	Canvas *render.Canvas
	// At places the node's own space, or the screen's design points for a scene.
	At render.Placement

	painter *Painter
	node    *Node
	scene   *Scene // if it is to be seen through its cameras
	applied int    // effects, from the outermost
}

// Draw draws the subtree.
func (s Subtree) Draw() {
	p, n := s.painter, s.node
	outer := p.canvas
	p.canvas = s.Canvas
	switch {
	case n.is(grouped) && s.applied < len(n.extra.presentation.effects):
		effects := n.extra.presentation.effects
		s.applied++
		effects[len(effects)-s.applied].Apply(s)
	case s.scene != nil:
		p.paintViews(s.scene, s.At)
	default:
		p.paintClipped(n, s.At)
	}
	p.canvas = outer
}

// Paint draws another subtree, as if it were a child of this one's root.
func (s Subtree) Paint(other Noder) { s.painter.Paint(s.Canvas, other, s.At) }

func (p *Painter) paintClipped(n *Node, own render.Placement) {
	if n.clips() {
		p.canvas.Clip(n.size.Rect(), &own, func() { p.paintInOrder(n, own) })
	} else {
		p.paintInOrder(n, own)
	}
}
