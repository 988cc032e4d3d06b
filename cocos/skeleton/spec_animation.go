package skeleton

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
)

// AnimationSpec describes an animation. What it has no track for stays in the setup pose, or as
// the layers below have it.
type AnimationSpec struct {
	_ grow.Room

	Name string
	// Seconds is the length of one loop.
	Seconds float64
	// Loops is how many times it plays as a state. Zero means for ever.
	Loops int
	// Fade is the seconds over which it takes over from another.
	Fade float64

	Bones   []BoneTrack
	Slots   []SlotTrack
	Deforms []DeformTrack
	IKs     []IKTrack
	// DrawOrder has the names of all the slots, back to front, or none for the setup order.
	DrawOrder []Key[[]string]
	Events    []Event
	Cues      []Cue
}

// Key is a value at a time. The keys of a track are in order of time. The last leads back to the
// first if another loop follows. Attachments, draw orders and bends change at once.
type Key[T any] struct {
	_ grow.Room

	Time  float64
	Value T
	// Ease shapes the way to the next key, as those of package ease do. Nil is linear.
	Ease func(float64) float64
	// Hold keeps the value until the next key.
	Hold bool
}

// BoneTrack moves a bone from its setup pose.
type BoneTrack struct {
	_ grow.Room

	Bone string
	// Position, Rotation and Skew are added. From 0 to 720 is two whole turns.
	Position       []Key[geom.Vec]
	Rotation, Skew []Key[float64]
	// Scale multiplies.
	Scale []Key[geom.Vec]
	// Lead is the seconds that the track runs ahead of its animation. Stretch multiplies its
	// length, and zero means 1.
	Lead, Stretch float64
}

// SlotTrack sets what a slot shows.
type SlotTrack struct {
	_ grow.Room

	Slot string
	// Attachment has indices among the slot's attachments, or -1 for none.
	Attachment []Key[int]
	Tint       []Key[Tint]
}

// DeformTrack moves the vertices of a mesh in a slot, before any weights do.
type DeformTrack struct {
	_ grow.Room

	Slot string
	Mesh *Mesh
	// Offsets has one for every vertex, or none at all, in each key.
	Offsets []Key[[]geom.Vec]
}

// IKTrack changes a constraint.
type IKTrack struct {
	_ grow.Room

	IK        string
	Weight    []Key[float64]
	Clockwise []Key[bool]
}

// Event is a moment of an animation that the game hears of, such as a footstep.
type Event struct {
	_ grow.Room

	Name string
	// Time is in seconds from the start of a loop.
	Time float64
	// Sound says that the name is that of a sound, for the game to play.
	Sound bool
	// Animation is the one that it is in. [Build] fills it in.
	Animation string
	// The rest is whatever the artist attached. Skeletons share the slices, so do not change them.
	Bone, Slot string
	Ints       []int
	Floats     []float64
	Strings    []string
}

// Cue starts another animation at a moment of this one.
type Cue struct {
	_ grow.Room

	Time float64
	Play string
	// Slot has the nested skeleton that plays it. With none, it takes the place of this animation
	// from the next tick.
	Slot string
}
