package skeleton

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Spec describes a skeleton for [Build]. Its parts refer to each other by name.
type Spec struct {
	_ grow.Room

	Name string
	// Bones may come in any order.
	Bones []BoneSpec
	// Slots are back to front.
	Slots []SlotSpec
	IKs   []IKSpec
	// Skins begins with the default one, which fills the slots that another leaves out.
	Skins      []SkinSpec
	Animations []AnimationSpec
	// Default is the animation that a new skeleton plays. Empty means the first.
	Default string
}

// Transform places something in its parent's space. The zero Transform changes nothing.
type Transform struct {
	_ grow.Room

	Position geom.Vec
	// Rotation turns both axes, and Skew turns the y axis further.
	Rotation, Skew float64
	// Scale is (1, 1) if it is nil.
	Scale *geom.Vec
}

// BoneSpec describes a bone in the setup pose. It points along its x axis.
type BoneSpec struct {
	_ grow.Room

	// Parent is empty for a root.
	Name, Parent string
	// Length is where its tip is, for IK.
	Length    float64
	Transform Transform
	// Ignores is what it does not inherit from its parent.
	Ignores Inheritance
}

// Inheritance is a set of the things that a bone takes from its parent.
type Inheritance uint8

const (
	// ParentPosition puts a bone's position in its parent's space, and not in the skeleton's.
	ParentPosition Inheritance = 1 << iota
	// ParentRotation turns it with its parent.
	ParentRotation
	// ParentScale scales, skews and mirrors it with its parent.
	ParentScale
	// ParentReflection mirrors it with its parent even though it ignores the scale.
	ParentReflection
)

// SlotSpec describes a place on a bone that shows one attachment at a time.
type SlotSpec struct {
	_ grow.Room

	Name, Bone string
	// Attachment is the index of the one shown in the setup pose, or -1 for none.
	Attachment int
	// Tint is none if it is nil.
	Tint  *Tint
	Blend render.Blend
}

// Tint colours a slot.
type Tint struct {
	// Color multiplies its picture, and Offset, from -1 to 1, is then added. A slot with an offset
	// takes a batch of its own.
	Color, Offset render.Color
}

// IKSpec describes inverse kinematics: a bone that turns to a target.
type IKSpec struct {
	_ grow.Room

	Name, Bone, Target string
	// WithParent turns the bone's parent too, so that the tip reaches the target, as a leg's does.
	WithParent bool
	// Clockwise is the way that the bone bends from its parent.
	Clockwise bool
	// Weight is how much of the turn is made, from 0 to 1. Nil means 1.
	Weight *float64

	// carriesOver starts a partial turn from where the setup pose left it, unless the animation
	// moves the bones. The runtime of DragonBones does so.
	carriesOver bool
}

// SkinSpec gives slots the attachments that they choose from.
type SkinSpec struct {
	_ grow.Room

	Name string
	// Attachments are by the name of the slot.
	Attachments map[string][]Attachment
}

// Attachment is a picture, a mesh, a hit box or a nested skeleton. The zero Attachment is nothing.
type Attachment struct {
	_ grow.Room

	// Transform places it on the slot's bone. A mesh with weights does not use it.
	Transform Transform
	// Frame is the picture, or the texture of the Mesh.
	Frame *texture.Frame
	// Anchor is the point of a picture that is placed, as a node's is. Nil means the frame's own.
	Anchor *geom.Vec
	// Mesh may be shared. Attachments of one slot that share it deform alike.
	Mesh *Mesh
	// HitBox is the corners of a polygon that is not drawn.
	HitBox []geom.Vec
	// Skeleton is nested in the slot. Whenever it appears it starts Play, or else its default.
	Skeleton *Data
	Play     string
}

// Mesh is triangles that a frame is stretched over.
type Mesh struct {
	_ grow.Room

	// Vertices are in the attachment's space, or with Weights in the skeleton's.
	Vertices []geom.Vec
	// UVs has a place in the frame for each vertex, from (0, 0) at the top left of the trimmed
	// picture to (1, 1).
	UVs []geom.Vec
	// Triangles holds three indices into Vertices for each.
	Triangles []int
	// Weights, unless it is nil, has the bones that move each vertex. Their amounts add up to 1.
	Weights [][]Weight
	// BindPoses has where bones were when the mesh was bound to them, if not in the setup pose.
	BindPoses map[string]geom.Affine
}

// Weight is how much a bone moves a vertex.
type Weight struct {
	Bone   string
	Amount float64
}
