package resolvspace

import (
	"math"
	"slices"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/process"
	"github.com/gocos/gocos/cocos/internal/sketch"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Options say how a resolv space lies in its owner's. With the zero Options the two are the same, y up.
type Options struct {
	_ grow.Room

	// YDown is for resolv code that counts down from the top, as Ebitengine does.
	YDown bool
	// Origin is where resolv's (0, 0) is. Nil means the owner's (0, 0), or with YDown the
	// point that is the space's height above that.
	Origin *geom.Vec
}

// Space keeps the shapes of a resolv space and their nodes together. Make one with [New].
type Space struct {
	owner             *node.Node
	space             *resolv.Space
	empty             *resolv.Space // has no cells
	toOwner, toResolv geom.Affine
	// ties holds those whose nodes are active, with nil where one has lately left.
	ties    []*tie
	nodes   map[resolv.IShape]*tie
	updates event.List[func(dt float64)]
}

// New runs a resolv space on the clock of a node, usually a scene, at priority 0 and after
// actions. The inspector draws every shape in the space, tied or not.
func New(owner node.Noder, space *resolv.Space, options Options) *Space {
	must.Have("resolvspace: New", owner != nil && owner.AsNode() != nil && space != nil, "node or space")
	s := &Space{owner: owner.AsNode(), space: space, toOwner: geom.Identity(), nodes: map[resolv.IShape]*tie{}}
	s.empty = resolv.NewSpace(0, 0, math.MaxInt32, math.MaxInt32)
	if options.YDown {
		s.toOwner.D, s.toOwner.TY = -1, float64(space.Height())
	}
	if origin := options.Origin; origin != nil {
		must.Finite("resolvspace: New", origin.X, origin.Y)
		s.toOwner.TX, s.toOwner.TY = origin.X, origin.Y
	}
	s.toResolv, _ = s.toOwner.Inverse()
	s.owner.ScheduleSystem(0, s.tick)
	// Shapes that the game moves in updates of its own must not show a tick late.
	s.owner.ScheduleSystem(math.MaxInt32, func(float64) { s.Sync() })
	s.owner.OnCleanup(s.release)
	node.AddDebugDrawer(owner, &sketch.Drawer{Lines: s.outlines, Color: render.Color{R: 1, G: 0.45, B: 0.9, A: 1}})
	return s
}

// OnUpdate calls f each tick, under the lock, with the shapes where their nodes are. The nodes
// then go where f has moved the shapes.
func (s *Space) OnUpdate(f func(dt float64)) event.Handle {
	must.Have("resolvspace: OnUpdate", f != nil, "function")
	return s.updates.Add(f)
}

// Do calls f while no other goroutine is in Do or [Space.OnUpdate]. Where games share a process, put in
// it any other code that makes shapes or tags, or tests shapes. It may be called from either.
func Do(f func()) {
	process.Resolv.Lock()
	defer process.Resolv.Unlock()
	f()
}

// ToOwner converts a point of the resolv space to the owner's.
func (s *Space) ToOwner(p resolv.Vector) geom.Vec { return s.toOwner.Apply(geom.Vec(p)) }

// ToResolv converts a point of the owner's space to resolv's.
func (s *Space) ToResolv(p geom.Vec) resolv.Vector { return resolv.Vector(s.toResolv.Apply(p)) }

// Node returns the node that a shape in the space is tied to, or nil.
func (s *Space) Node(shape resolv.IShape) node.Noder {
	if t := s.nodes[shape]; t != nil {
		return t.node.Self()
	}
	return nil
}

// Sync brings shapes and nodes together now, as each tick does. Whichever of the two has moved
// takes the other along, and if both have, the moves add up.
func (s *Space) Sync() {
	s.untieRemoved()
	for i := 0; i < len(s.ties); i++ { //nolint:intrange // moving a node may tie another
		if t := s.ties[i]; t != nil {
			t.moveNode()
		}
	}
	// A node that has moved takes along the shapes of those under it, so this is a pass of its own.
	for _, t := range s.ties {
		if t != nil {
			t.moveShape()
		}
	}
}

// untieRemoved lets go of the shapes that the game has taken out of the space by itself. resolv
// does not tell of that, and would half put such a shape back if it were moved.
func (s *Space) untieRemoved() {
	s.space.ForEachShape(func(shape resolv.IShape, _, _ int) bool {
		if t := s.nodes[shape]; t != nil {
			t.found = true
		}
		return true
	})
	for _, t := range s.ties {
		if t != nil && !t.found {
			t.Cancel()
		} else if t != nil {
			t.found = false
		}
	}
}

// release takes the tied shapes out, as the game may use its space in another scene.
func (s *Space) release() {
	for _, t := range s.ties {
		if t != nil {
			t.leave()
		}
	}
}

func (s *Space) tick(dt float64) {
	s.ties = slices.DeleteFunc(s.ties, func(t *tie) bool { return t == nil })
	for i, t := range s.ties {
		t.index = i
	}
	s.Sync()
	for f := range s.updates.All() {
		Do(func() { f(dt) })
		s.Sync()
	}
}
