package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Bone is one bone of one skeleton. Its places are in the space of the skeleton's node. If a reload
// removes the bone, it stays at the origin and moves nothing.
type Bone struct {
	skeleton *Skeleton
	name     string
	index    int
	offset   local
	pinned   bool
	place    geom.Vec
	node     *node.Node
}

// Bone returns the bone of a name, the same one each time.
func (s *Skeleton) Bone(name string) *Bone {
	s.refresh()
	s.model.boneNames.need("Bone", name)
	if s.boneHandles == nil {
		s.boneHandles = map[string]*Bone{}
	}
	b := s.boneHandles[name]
	if b == nil {
		b = &Bone{skeleton: s, name: name, offset: unchanged}
		s.boneHandles[name] = b
		b.bind()
	}
	return b
}

func (b *Bone) bind() {
	s := b.skeleton
	b.index = s.model.boneNames.lookUp(b.name)
	if b.index < 0 {
		return
	}
	if s.controls == nil {
		s.controls = make([]*Bone, len(s.model.bones))
	}
	s.controls[b.index] = b
}

// Transform returns the transform from the bone's space to the skeleton's, in the present pose.
func (b *Bone) Transform() geom.Affine {
	s := b.skeleton
	s.refresh()
	if b.index < 0 {
		return geom.Identity()
	}
	s.solvePose()
	return s.world[b.index].Then(s.facing())
}

// Position returns where the bone begins.
func (b *Bone) Position() geom.Vec { return b.Transform().Apply(geom.Vec{}) }

// MoveTo holds the bone at a point, whatever the animations do, until [Bone.Release]. Moving the
// target of an IK constraint is the way to aim a gun or plant a foot.
func (b *Bone) MoveTo(p geom.Vec) {
	must.Finite("skeleton: MoveTo", p.X, p.Y)
	b.pinned, b.place = true, p
	b.skeleton.markUnbounded()
	b.skeleton.settle()
}

// SetOffset moves, turns and scales the bone further than the animations do, in its parent's space,
// until [Bone.Release]. IK comes after it.
func (b *Bone) SetOffset(offset Transform) {
	l := offset.local()
	must.Finite("skeleton: SetOffset", l.position.X, l.position.Y, l.scale.X, l.scale.Y, l.rotation, l.skew)
	b.offset = l
	b.skeleton.markUnbounded()
	b.skeleton.settle()
}

// Release gives the bone back to the animations.
func (b *Bone) Release() {
	b.pinned, b.offset = false, unchanged
	b.skeleton.settle()
}

func (b *Bone) pin(m *geom.Affine) {
	if b.pinned {
		p := b.skeleton.facing().Apply(b.place)
		m.TX, m.TY = p.X, p.Y
	}
}

// Node returns a node that follows the bone, to hang others from. It is a child of the outermost
// skeleton, in front of all its slots, or behind them with a negative local Z. To put a picture
// between slots, use [Slot.SetFrame].
func (b *Bone) Node() *node.Node {
	top := b.skeleton.outermost()
	if b.node == nil {
		b.node = node.New()
		b.node.SetName(b.name)
		top.followed = append(top.followed, b)
	}
	if b.node.Parent() == nil {
		top.AddChild(b.node)
		b.moveNode()
	}
	return b.node
}

func (s *Skeleton) outermost() *Skeleton {
	for s.outer != nil {
		s = s.outer
	}
	return s
}

func (s *Skeleton) moveNodes() {
	for _, b := range s.followed {
		b.moveNode()
	}
}

func (b *Bone) moveNode() {
	m, shown := b.Transform(), true
	for inner := b.skeleton; inner.outer != nil && shown; inner = inner.outer {
		var toOuter geom.Affine
		toOuter, shown = inner.outer.placeOf(inner)
		m = m.Then(toOuter)
	}
	if b.skeleton.outer != nil {
		b.node.SetVisible(shown)
	}
	along := geom.V(m.A, m.B)
	if !shown || !usable(m.A, m.B, m.C, m.D, m.TX, m.TY) {
		return
	}
	rotation, length := along.Angle(), along.Len()
	up := geom.V(m.C, m.D).Rotate(-rotation)
	var skew geom.Vec
	if math.Abs(up.X) > rounding && length > 0 {
		skew.X = math.Atan(up.X/length) * 180 / math.Pi
	}
	b.node.SetPosition(origin(&m))
	b.node.SetRotation(rotation)
	b.node.SetScaleXY(geom.V(length, up.Y))
	if skew != b.node.Skew() {
		b.node.SetSkew(skew)
	}
	b.node.SkipInterpolation() // The bones are drawn as the last tick left them.
}

// placeOf returns the transform from a nested skeleton's space to this one's, and whether it shows.
func (s *Skeleton) placeOf(inner *Skeleton) (geom.Affine, bool) {
	for _, n := range s.nests {
		if n.Skeleton == inner && n.shown {
			s.solvePose()
			return s.placement(n.attachment).Then(s.facing()), true
		}
	}
	return geom.Affine{}, false
}

// facing returns the transform that mirrors the skeleton if it faces left.
func (s *Skeleton) facing() geom.Affine {
	if s.mirrored {
		return geom.Scaling(-1, 1)
	}
	return geom.Identity()
}

// SetIKWeight scales the weight that the data and the animations give a constraint, by a share that
// it holds between 0, which turns it off, and 1.
func (s *Skeleton) SetIKWeight(name string, share float64) {
	must.Finite("skeleton: SetIKWeight", share)
	s.refresh()
	s.model.ikNames.need("SetIKWeight", name)
	if s.ikHandles == nil {
		s.ikHandles = map[string]float64{}
	}
	s.ikHandles[name] = min(max(share, 0), 1)
	s.bindIKWeight(name, s.ikHandles[name])
	s.settle()
}

func (s *Skeleton) bindIKWeight(name string, share float64) {
	for len(s.ikWeights) < len(s.model.iks) {
		s.ikWeights = append(s.ikWeights, 1)
	}
	if i := s.model.ikNames.lookUp(name); i >= 0 {
		s.ikWeights[i] = share
	}
}
