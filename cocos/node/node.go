package node

import (
	"context"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/scheduler"
)

// Node is a place in the tree, with a transform, a colour and children. The zero Node
// is ready to use, but must not be copied afterwards.
type Node struct {
	_ grow.Room

	// What moving and drawing read comes first, to share cache lines.
	flags    flags
	prevPose int32 // in scene.interpolation, if interpolated
	position geom.Vec
	rotation float64
	scale    [2]unitFloat
	scene    *Scene // from just before enter until just after exit
	family   *family
	linear   [4]float64 // rotation, scale and skew as a matrix, if linearCached
	anchor   geom.Vec
	size     geom.Size
	opacity  unitFloat
	quad     render.Quad  // if hasQuad
	color    render.Color // if colored; else white

	parent  *Node
	index   int32 // in the parent's children
	slot    int32 // in cell
	z       int
	arrival uint64
	self    Noder
	owner   *scheduler.Owner
	runner  *action.Runner
	extra   *extra
	cell    *cell // if the parent has a grid
}

// extra is what few nodes have.
type extra struct {
	drawer       Drawer
	presentation *presentation
	soleEffect   IdleEffect // if that is all that makes the node a group
	skew         geom.Vec
	travel       travel
	globalZ      float64
	name         string
	tag          int

	clock    *scheduler.Clock
	unscaled bool
	ctx      context.Context
	cancel   context.CancelFunc

	callbacks         [callbackKinds]event.List[func()]
	onActiveChange    event.List[func(bool)]
	onTransformChange event.List[func()]
	input             *listener

	// These callbacks have yet to hear of the latest event.
	unannounced         event.Cursor[func()]
	unannouncedActivity event.Cursor[func(bool)]
}

// Noder is a node, or anything that embeds one.
type Noder interface {
	AsNode() *Node
}

// New returns a node at the origin, with no size and nothing to draw.
func New() *Node { return new(Node) }

// AsNode returns n. A type that embeds a node gains it, and so can be added to the tree.
func (n *Node) AsNode() *Node { return n }

// Self returns the value that n was added to the tree as: the sprite or game type that
// embeds it, or else n.
func (n *Node) Self() Noder {
	if n.self == nil {
		return n
	}
	return n.self
}

func (n *Node) setSelf(self Noder) {
	if _, bare := self.(*Node); bare {
		return
	}
	n.self = self
	if n.runner != nil {
		n.runner.SetOuter(self)
	}
}

func (n *Node) extras() *extra {
	if n.extra == nil {
		n.extra = new(extra)
	}
	return n.extra
}

// describe names a node in a panic.
func (n *Node) describe() string {
	if name := n.Name(); name != "" {
		return fmt.Sprintf("%q", name)
	}
	return fmt.Sprintf("the %T", n.Self())
}

type flags uint32

const (
	hidden     flags = 1 << iota
	overridden       // hidden is the opposite of what SetVisible set
	parked
	linearCached
	skewed
	anchorIgnored
	colored
	colorCascades
	opacityIsOwn
	hasQuad
	hasDrawer
	hasGlobalZ // it has a global Z
	orderDirty // its place among its siblings is out of date
	isScene
	grouped       // its subtree is drawn as one, for a clip or an effect
	perCamera     // cameras differ in where, or whether, they show it
	boundsCached  // its subtree has not changed shape since it was last measured
	watched       // its block of siblings must hear of any change to what it draws
	needsPrevPose // its next move is to be noted for interpolation
	interpolated  // it is drawn on its way from where it was
	sortsByY
	internal // it is a part of what an ancestor is made of
	tracked  // something follows its transform, or that of a descendant

	running                 // between enter and exit
	enterFinished           // it has heard that entering is finished
	exiting                 // it has heard that exiting has started
	announcingEnter         // its enter callbacks are being called
	announcingEnterFinished // its enter-finished callbacks are being called
	cleanupPending          // it has been removed, and not yet cleaned up
	covered                 // a scene under an overlay
	asleep                  // it or an ancestor is parked or covered
	active                  // running and not asleep, as last announced
)

func (n *Node) is(f flags) bool { return n.flags&f != 0 }

func (n *Node) set(f flags, on bool) {
	if on {
		n.flags |= f
	} else {
		n.flags &^= f
	}
}

// unitFloat is a float64 whose zero value is 1.
type unitFloat uint64

const bitsOfOne = 0x3ff0000000000000

func toUnit(v float64) unitFloat   { return unitFloat(math.Float64bits(v) ^ bitsOfOne) }
func (u unitFloat) value() float64 { return math.Float64frombits(uint64(u) ^ bitsOfOne) }
